"""For the commands that must have the database to themselves."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bot.cli.storage_faults import storage_faults
from bot.runtime import process_lock
from bot.runtime.exits import CommandError, Exit
from data.upkeep import restoring


@contextmanager
def stopped_bot(database: Path) -> Iterator[None]:
    """Refuses while any process hosts from the database, and lets none start until the end."""
    with storage_faults(database), ExitStack() as stack:
        try:
            stack.enter_context(process_lock.hold(database, shard_count=None, shard_ids=None))
        except process_lock.AlreadyRunningError:
            line = f"The bot is running on {database}. Stop it first; nothing was changed."
            raise CommandError(line, Exit.TRY_AGAIN) from None
        locks = process_lock.folder(database)
        for made in (locks, *locks.iterdir()):
            restoring.give_to_owner(made, database)
        yield
