"""The bot's life on Discord: log in, stay connected until told to stop, and say plainly why if it can't."""

import asyncio
import gc
import logging
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.cli.stop_request import StopRequest
from bot.client import DniBot
from bot.config.settings import RunSettings
from bot.runtime import logs, metrics, monitoring
from bot.runtime.exits import CommandError, Exit

REFUSED_TOKEN = (
    "Discord refused DISCORD_TOKEN. Choose Reset Token on your application's Bot page at "
    "https://discord.com/developers/applications and use the new one."
)
YOUNG_OBJECTS = 10_000
DISALLOWED_INTENTS = 4014
INCURABLE_CLOSE_CODES = {
    4004: REFUSED_TOKEN,
    4010: "Discord refused these shards. Check DNI_SHARD_COUNT and DNI_SHARD_IDS.",
    4011: "Discord needs more shards for this many servers. Raise DNI_SHARD_COUNT, or unset it.",
    4012: "Discord no longer accepts this version of its API. Upgrade the bot.",
    4013: "Discord refused the bot's intents as invalid. Upgrade the bot.",
    DISALLOWED_INTENTS: "Discord does not allow the bot's intents. Check the application's Bot page.",
}
_CONNECTION_FAULTS = (
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.PrivilegedIntentsRequired,
    discord.GatewayNotFound,
    discord.HTTPException,
    aiohttp.ClientError,
    OSError,
)

log = logging.getLogger(__name__)


async def serve(settings: RunSettings, token: str, stop: StopRequest) -> None:
    # The game has no voice, so the libraries for it are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = DniBot(settings.database, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    try:
        async with bot, AsyncExitStack() as stack:
            if settings.metrics_port:
                await _monitor(bot, settings.metrics_host, settings.metrics_port, stack)
            await _until_stopped(bot.login(token), stop)
            if stop.made:
                return
            print(f"Add the bot to a server: {bot.invite_url}")
            _calm_the_collector()
            await _until_stopped(bot.connect(), stop, wind_down=bot)
    except _CONNECTION_FAULTS as error:
        line, code = _explain(error)
        raise CommandError(logs.masked(line, token), code) from None
    if not stop.made:
        raise CommandError("Discord closed the connection.", Exit.TRY_AGAIN)


def _calm_the_collector() -> None:
    """A collection stops every turn. Spare it the libraries, which never go, and let turns end before it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


async def _monitor(bot: DniBot, host: str, port: int, stack: AsyncExitStack) -> None:
    try:
        await stack.enter_async_context(monitoring.serve(bot, metrics.REGISTRY, host, port))
    except (OSError, UnicodeError) as error:
        line = f"Cannot listen on DNI_METRICS_HOST {host}, DNI_METRICS_PORT {port}: {error}."
        raise CommandError(line, Exit.TRY_AGAIN) from error


async def _until_stopped(
    work: Coroutine[Any, Any, None], stop: StopRequest, wind_down: DniBot | None = None
) -> None:
    """Await `work`. If a stop is requested first, let `wind_down` finish its turns, then abandon it."""
    task = asyncio.create_task(work)
    while not stop.made and not task.done():
        await asyncio.wait([task], timeout=stop.POLL_SECONDS)
    if not stop.made:
        return task.result()
    try:
        if wind_down:
            log.info("Stopping: finishing the turns in flight.")
            await wind_down.close()
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    return None


def _explain(error: Exception) -> tuple[str, Exit]:
    match error:
        case discord.LoginFailure() | discord.HTTPException(status=HTTPStatus.UNAUTHORIZED):
            return REFUSED_TOKEN, Exit.NEEDS_FIXING
        case discord.PrivilegedIntentsRequired():
            return _closed(DISALLOWED_INTENTS)
        case discord.ConnectionClosed():
            return _closed(error.code)
        case discord.HTTPException():
            # A proxy or an outage answers with a whole page of HTML.
            return f"Discord answered with HTTP {error.status}: {error.text[:200]}", Exit.TRY_AGAIN
        case _:
            reason = str(error) or type(error).__name__
            return f"Cannot reach Discord; check the network. ({reason})", Exit.TRY_AGAIN


def _closed(code: int) -> tuple[str, Exit]:
    if code in INCURABLE_CLOSE_CODES:
        return f"{INCURABLE_CLOSE_CODES[code]} (gateway code {code})", Exit.NEEDS_FIXING
    return f"Discord closed the connection (gateway code {code}).", Exit.TRY_AGAIN
