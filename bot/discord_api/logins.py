"""Discord resets a token after 1,000 gateway logins in a day, so the bot goes by Discord's own count."""

import asyncio
import logging

import discord

RESERVE = 50  # never spent, since other processes may be logging in at the same moment
ASK_AGAIN_SECONDS = 600

log = logging.getLogger(__name__)


async def wait_for_spare(client: discord.AutoShardedClient, seconds: float) -> discord.SessionStartLimits:
    """Return once a login would leave the reserve untouched. Each question may take `seconds`."""
    while True:
        limits = await asyncio.wait_for(client.fetch_session_start_limits(), seconds)
        if limits.remaining > RESERVE:
            return limits
        renewal = limits.reset_after / 1000
        log.warning("Only %d of today's logins are left: waiting %.0f s for more.", limits.remaining, renewal)
        await asyncio.sleep(min(renewal + 1, ASK_AGAIN_SECONDS))


async def wait_to_start(client: discord.AutoShardedClient, seconds: float) -> None:
    """Once half the day's logins are gone, the rest are spread out.

    So a bot that keeps being restarted does not run out, and is back within minutes of being mended.
    """
    limits = await wait_for_spare(client, seconds)
    if limits.remaining < limits.total / 2:
        shards = len(client.shard_ids or ()) or client.shard_count or 1
        pause = limits.reset_after / 1000 * min(shards / (limits.remaining - RESERVE), 1)
        log.warning("Only %d of today's logins are left: waiting %.0f s.", limits.remaining, pause)
        await asyncio.sleep(pause)
