"""The bot's life on Discord: log in, stay connected until told to stop, and say plainly why if it can't."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any

from bot.cli import connection_faults
from bot.client import DniBot
from bot.discord_api import logins
from bot.runtime import logs, metrics
from bot.runtime.exits import CommandError, Exit, StopRequest
from bot.runtime.upkeep import Upkeep
from bot.settings import Settings

YOUNG_OBJECTS = 50_000

log = logging.getLogger(__name__)


async def serve(settings: Settings, stop: StopRequest, upkeep: Upkeep) -> None:
    bot = DniBot(
        settings.database,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
        proxy=settings.proxy_url,
        request_seconds=settings.request_seconds,
        upkeep=upkeep,
    )

    async def supervise(work: Coroutine[Any, Any, None], answered: Callable[[], object]) -> None:
        """Await `work` until a stop is requested, the database is lost or Discord's first answer is late."""
        task = asyncio.create_task(work)
        give_up_at = time.monotonic() + 2 * settings.request_seconds  # logging in takes two requests
        try:
            while not stop.made:
                if task.done():
                    return task.result()
                if bot.database.lost:
                    raise bot.database.lost
                if not answered() and time.monotonic() > give_up_at:
                    raise TimeoutError
                await asyncio.wait([task], timeout=stop.POLL_SECONDS)
        finally:
            await _wind_down(bot, task)

    try:
        async with bot, AsyncExitStack() as stack:
            if settings.metrics_port:
                await _monitor(bot, settings.metrics_host, settings.metrics_port, stack)
            await supervise(bot.login(settings.require_token()), answered=lambda: bot.application)
            if stop.made:
                return
            if settings.proxy_url:
                log.info("reaching Discord through the proxy %s", settings.proxy_address)
            print(f"Add the bot to a server: {bot.invite_url}")
            _tune_garbage_collector()
            await supervise(logins.wait_to_start(bot, settings.request_seconds), answered=lambda: True)
            if stop.made:
                return
            await supervise(bot.connect(), answered=lambda: bot.shard_count)
        if bot.database.lost:  # found only on closing
            raise bot.database.lost
    except connection_faults.ALL as error:
        line, code = connection_faults.explain(error, settings.proxy_address)
        raise CommandError(logs.masked(line, settings.secrets), code) from None
    if not stop.made:
        raise CommandError("Discord closed the connection.", Exit.TRY_AGAIN)


def _tune_garbage_collector() -> None:
    """A collection holds up every turn, so it skips the libraries' objects and runs less often."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


async def _monitor(bot: DniBot, host: str, port: int, stack: AsyncExitStack) -> None:
    try:
        await stack.enter_async_context(metrics.serve(bot, host, port))
    except (OSError, UnicodeError) as error:
        line = f"Cannot listen on DNI_METRICS_HOST {host}, DNI_METRICS_PORT {port}: {error}."
        raise CommandError(line, Exit.TRY_AGAIN) from error


async def _wind_down(bot: DniBot, task: asyncio.Task[None]) -> None:
    """The turns in flight need the connection, so they finish before its task is cancelled."""
    try:
        if bot.shards and not task.done():
            log.info("Stopping: finishing the turns in flight.")
            await bot.close()
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
