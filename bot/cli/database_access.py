"""How a command gets the database to itself, and how it ends when it can't."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bot.runtime import process_lock
from bot.runtime.exits import CommandError, Exit
from data.backups import restoring
from data.errors import LockedError, StorageError


@contextmanager
def storage_faults(database: Path) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise ending_for(error) from error
    except (OSError, RuntimeError) as error:  # before Python 3.13, a loop of symlinks is a RuntimeError
        raise CommandError(f"DNI_DATABASE {database} cannot be used: {error}.", Exit.NEEDS_FIXING) from error


def ending_for(error: StorageError) -> CommandError:
    return CommandError(str(error), Exit.TRY_AGAIN if isinstance(error, LockedError) else Exit.NEEDS_FIXING)


@contextmanager
def stopped_bot(database: Path) -> Iterator[None]:
    """Refuses while any process hosts from the database, and lets none start until the end."""
    with storage_faults(database), ExitStack() as stack:
        try:
            stack.enter_context(process_lock.hold(database, shard_count=None, shard_ids=None))
        except LockedError:
            line = f"The bot is running on {database}. Stop it first; nothing was changed."
            raise CommandError(line, Exit.TRY_AGAIN) from None
        locks = process_lock.folder(database)
        for made in (locks, *locks.iterdir()):
            restoring.give_to_owner(made, database)
        yield
