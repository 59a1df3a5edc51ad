"""Where discord.py is slow: it takes a minute to notice a silent gateway, and up to 17 to reconnect."""

import asyncio
import time
from collections import deque

import discord

from bot.discord_api import internals
from bot.discord_api.alarm import now
from bot.runtime.outages import Outages
from data.shards import shard_of

RECENT_SECONDS = 2  # also the least time between two heartbeats of ours
ANSWER_SECONDS = 3
POLL_SECONDS = 0.05
# Discord resets a token after 1,000 logins in a day. A refused connection costs none, so it is soon retried.
HASTY_LOGINS_AN_HOUR = 20
HASTY_DOUBLINGS, PATIENT_DOUBLINGS = 3, 10
HOUR = 3600


class GatewayWatch:
    def __init__(self, client: discord.AutoShardedClient, outages: Outages, share: float) -> None:
        """`share` is this process's part of the bot."""
        self._client = client
        self._outages = outages
        self._asking: dict[int, asyncio.Task[None]] = {}
        self._silent: dict[int, float] = {}  # shard: when it was last heard
        self._logins: deque[float] = deque(maxlen=max(int(HASTY_LOGINS_AN_HOUR * share), 1))

    def count_login(self) -> None:
        self._logins.append(time.monotonic())

    def pace_reconnections(self, shard_id: int) -> None:
        spent = len(self._logins) == self._logins.maxlen and time.monotonic() - self._logins[0] < HOUR
        if shard := self._client.get_shard(shard_id):
            internals.limit_reconnection_pause(shard, PATIENT_DOUBLINGS if spent else HASTY_DOUBLINGS)

    async def confirm(self, guild_id: int) -> None:
        """Make sure that this server's clicks would arrive. If they would not, an outage begins."""
        shard = self._client.get_shard(shard_of(guild_id, self._client.shard_count or 1))
        if shard and (quiet := internals.silence(shard)) and quiet.seconds > RECENT_SECONDS:
            if shard.id not in self._asking or self._asking[shard.id].done():
                self._asking[shard.id] = asyncio.create_task(self._ask(shard, quiet))
            await asyncio.shield(self._asking[shard.id])

    def listen(self) -> None:
        """End the outage of each silent shard that has been heard again."""
        for shard_id, heard_at in list(self._silent.items()):
            shard = self._client.get_shard(shard_id)
            if shard and not shard.is_closed() and _heard_since(shard, heard_at):
                del self._silent[shard_id]
                self._outages.end(shard_id)

    async def _ask(self, shard: discord.ShardInfo, quiet: internals.Silence) -> None:
        began_at = now() - quiet.seconds
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await internals.send_heartbeat(shard)
                while not _heard_since(shard, quiet.since):  # noqa: ASYNC110 - no event tells of it
                    await asyncio.sleep(POLL_SECONDS)
        except (OSError, discord.ConnectionClosed):
            self._silent[shard.id] = quiet.since
            self._outages.begin(shard.id, began_at)


def _heard_since(shard: discord.ShardInfo, moment: float) -> bool:
    quiet = internals.silence(shard)
    return quiet is not None and quiet.since > moment
