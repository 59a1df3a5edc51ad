"""Everything that `dni run` checks and claims before it uses the network."""

import asyncio
import logging
import sys
from contextlib import ExitStack, suppress

from bot.cli.run import back_off
from bot.cli.stop_request import StopRequest
from bot.config import settings
from bot.config.settings import RunSettings, SettingsError
from bot.runtime import logs, process_lock
from bot.runtime.exits import CommandError, Exit
from data import schema
from data.errors import StorageError

OPEN_FILES = 65_536

log = logging.getLogger(__name__)


def start(stop: StopRequest) -> None:
    chosen = RunSettings.load()
    if chosen.token is None:
        raise SettingsError(_no_token())
    token = chosen.token.get_secret_value()
    logs.configure(chosen.log_level, token)
    for name, likely in settings.misspelt().items():
        log.warning("%s is not a setting. Did you mean %s?", name, likely)
    raise_open_file_limit()
    with ExitStack() as stack:
        _claim_database(chosen, stack)
        if chosen.back_off:
            back_off.wait_for_turn(chosen, stop)
        if not stop.made:
            from bot.cli.run import connection  # discord.py is slow to load; refusals need not wait

            asyncio.run(connection.serve(chosen, token, stop))


def raise_open_file_limit() -> None:
    """Each reply in flight holds a socket, and a burst of turns passes the usual limit of 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):  # macOS may allow less than its hard limit says
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _no_token() -> str:
    if slips := [name for name, likely in settings.misspelt().items() if likely == "DISCORD_TOKEN"]:
        return f"DISCORD_TOKEN is not set, but {slips[0]} is. Correct its name."
    if settings.ENV_FILE.with_name(".env.txt").exists():
        return "DISCORD_TOKEN is not set, and .env.txt is not read. Rename it to .env."
    return (
        "DISCORD_TOKEN is not set. Copy your bot's token from https://discord.com/developers/applications "
        "and put DISCORD_TOKEN=<the token> in .env, or try `dni demo`."
    )


def _claim_database(chosen: RunSettings, stack: ExitStack) -> None:
    try:
        if chosen.database.is_dir():
            raise SettingsError(f"DNI_DATABASE must name a file, and {chosen.database} is a folder.")
        # The lock comes first, so that a refused process never migrates the running one's database.
        stack.enter_context(process_lock.hold(chosen.database, chosen.shard_count, chosen.shard_ids))
        schema.prepare(chosen.database)
    except process_lock.AlreadyRunningError as error:
        raise CommandError(str(error), Exit.TRY_AGAIN) from error
    except StorageError as error:
        raise CommandError(str(error), Exit.NEEDS_FIXING) from error
    except (OSError, RuntimeError) as error:  # before Python 3.13, a loop of symlinks is a RuntimeError
        raise SettingsError(f"DNI_DATABASE {chosen.database} cannot be used: {error}.") from error
