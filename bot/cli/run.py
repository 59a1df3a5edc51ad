"""`dni run`: everything that is checked and claimed before the bot uses the network."""

import asyncio
import stat
import sys
from contextlib import ExitStack, suppress

from bot.runtime.exits import StopRequest

OPEN_FILES = 65_536


def main(stop: StopRequest | None = None) -> None:
    stop = stop or StopRequest()
    # These are slow to load, so they come after the signals are caught.
    from bot import settings
    from bot.cli.storage import storage_faults
    from bot.runtime import logs, process_lock
    from bot.runtime.upkeep import Upkeep
    from data import schema

    chosen = settings.load()
    chosen.require_token()
    logs.configure(chosen.log_level, chosen.secrets)
    with suppress(OSError):  # there may be no file, or it may be another user's
        if settings.ENV_FILE.is_file() and settings.ENV_FILE.stat().st_mode & stat.S_IROTH:
            settings.ENV_FILE.chmod(0o600)
    raise_open_file_limit()
    upkeep = Upkeep(chosen.database, chosen.backup_policy)
    with storage_faults(), ExitStack() as stack:
        with schema.explained(chosen.database):
            upkeep.check()
            stack.enter_context(process_lock.hold(chosen.database, chosen.shard_count, chosen.shard_ids))
            # An older database is not migrated yet: that waits until Discord has said whose token this is.
            if not schema.contents(chosen.database).format:
                schema.prepare(chosen.database)
        from bot.cli import connection  # discord.py is the slowest, and a refusal need not wait for it

        if not stop.made:
            asyncio.run(connection.serve(chosen, stop, upkeep))


def raise_open_file_limit() -> None:
    """Each reply in flight holds a socket, and a burst of turns passes the usual limit of 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):  # macOS may allow less than its hard limit says
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
