"""Everything that `dni run` checks and claims before it uses the network."""

import asyncio
import logging
import sys
from contextlib import ExitStack, suppress

from bot.cli.database_access import storage_faults
from bot.cli.run import back_off
from bot.config import proxies, settings
from bot.config.settings import RunSettings, SettingsError
from bot.runtime import logs, process_lock
from bot.runtime.exits import StopRequest
from bot.runtime.upkeep import Upkeep
from data import schema

OPEN_FILES = 65_536

log = logging.getLogger(__name__)


def start(stop: StopRequest) -> None:
    chosen = RunSettings.load()
    if chosen.token is None:
        raise SettingsError(settings.why_no_token())
    token = chosen.token.get_secret_value()
    logs.configure(chosen.log_level, token, proxies.secrets(chosen.proxy_url))
    for name, likely in settings.misspelt().items():
        log.warning("%s is not a setting. Did you mean %s?", name, likely)
    raise_open_file_limit()
    with ExitStack() as stack:
        upkeep = Upkeep(chosen.database, chosen.backup_policy)
        _claim_database(chosen, upkeep, stack)
        if chosen.back_off:
            back_off.wait_for_turn(chosen, stop)
        if not stop.made:
            from bot.cli.run import connection  # discord.py is slow to load; refusals need not wait

            asyncio.run(connection.serve(chosen, token, stop, upkeep))


def raise_open_file_limit() -> None:
    """Each reply in flight holds a socket, and a burst of turns passes the usual limit of 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):  # macOS may allow less than its hard limit says
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _claim_database(chosen: RunSettings, upkeep: Upkeep, stack: ExitStack) -> None:
    """An older database is not migrated yet: that waits until Discord has said whose token this is."""
    with storage_faults(chosen.database):
        upkeep.check()
        stack.enter_context(process_lock.hold(chosen.database, chosen.shard_count, chosen.shard_ids))
        if not schema.contents(chosen.database).format:
            schema.prepare(chosen.database)
