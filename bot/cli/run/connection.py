"""The bot's life on Discord: log in, stay connected until told to stop, and say plainly why if it can't."""

import asyncio
import gc
import logging
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any

import discord

from bot.cli import connection_faults, database_access
from bot.client import DniBot
from bot.config import proxies
from bot.config.settings import RunSettings
from bot.runtime import logs, metrics, monitoring
from bot.runtime.exits import CommandError, Exit, StopRequest
from bot.runtime.process_lock import AlreadyRunningError
from bot.runtime.upkeep import Upkeep
from data.errors import StorageError
from data.upkeep import inspection

YOUNG_OBJECTS = 10_000

log = logging.getLogger(__name__)


async def serve(
    settings: RunSettings,
    token: str,
    stop: StopRequest,
    upkeep: Upkeep | None = None,
    renew_claim: Callable[[], None] = lambda: None,
) -> None:
    # The game has no voice, so the libraries for it are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = DniBot(
        settings.database,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
        proxy=settings.proxy_url,
        request_seconds=settings.request_seconds,
        upkeep=upkeep or Upkeep(settings.database, settings.backup_policy),
    )

    def require_database() -> None:
        if bot.database.lost:
            raise bot.database.lost
        renew_claim()

    try:
        async with bot, AsyncExitStack() as stack:
            if settings.metrics_port:
                await _monitor(bot, settings.metrics_host, settings.metrics_port, stack)
            patience = 2 * settings.request_seconds  # logging in takes two requests
            await _until_stopped(
                _timely(bot.login(token), patience, lambda: bot.application), stop, require_database
            )
            if stop.made:
                return
            _log_surroundings(settings)
            print(f"Add the bot to a server: {bot.invite_url}")
            _tune_garbage_collector()
            connected = _timely(bot.connect(), patience, lambda: bot.shard_count)
            await _until_stopped(connected, stop, require_database, bot)
        if bot.database.lost:  # found only on closing
            raise bot.database.lost
    except (StorageError, AlreadyRunningError) as error:
        raise database_access.ending_for(error) from error
    except connection_faults.ALL as error:
        line, code = connection_faults.explain(error, settings.proxy_url)
        raise CommandError(logs.masked(line, token, proxies.secrets(settings.proxy_url)), code) from None
    if not stop.made:
        raise CommandError("Discord closed the connection.", Exit.TRY_AGAIN)


def _log_surroundings(settings: RunSettings) -> None:
    if settings.proxy_url:
        log.info("reaching Discord through the proxy %s", proxies.without_login(settings.proxy_url))
    if settings.shares_database and (risk := inspection.risk_of_sharing()):
        log.warning("%s", risk)
    if inspection.is_mounted_alone(settings.database):
        log.warning("%s", inspection.MOUNTED_ALONE)


def _tune_garbage_collector() -> None:
    """A collection holds up every turn, so it skips the libraries' objects and runs less often."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


async def _monitor(bot: DniBot, host: str, port: int, stack: AsyncExitStack) -> None:
    try:
        await stack.enter_async_context(monitoring.serve(bot, metrics.REGISTRY, host, port))
    except (OSError, UnicodeError) as error:
        line = f"Cannot listen on DNI_METRICS_HOST {host}, DNI_METRICS_PORT {port}: {error}."
        raise CommandError(line, Exit.TRY_AGAIN) from error


async def _timely(work: Coroutine[Any, Any, None], seconds: float, answer: Callable[[], object]) -> None:
    """Await `work`, which may take long, but raise `TimeoutError` if Discord's first answer to it is late."""
    async with asyncio.timeout(None) as limit:

        def expire_if_unanswered() -> None:
            if not answer():
                limit.reschedule(0)

        check = asyncio.get_running_loop().call_later(seconds, expire_if_unanswered)
        try:
            await work
        finally:
            check.cancel()


async def _until_stopped(
    work: Coroutine[Any, Any, None],
    stop: StopRequest,
    check: Callable[[], None],
    wind_down: DniBot | None = None,
) -> None:
    """Await `work`. If a stop is requested or `check` raises, let `wind_down` finish its turns first."""
    task = asyncio.create_task(work)
    try:
        while not stop.made:
            if task.done():
                return task.result()
            check()
            await asyncio.wait([task], timeout=stop.POLL_SECONDS)
    finally:
        try:
            if wind_down and not task.done():
                log.info("Stopping: finishing the turns in flight.")
                await wind_down.close()
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
    return None
