"""Notices a gateway connection that is open but silent, which discord.py takes a minute to do."""

import asyncio

import discord

from bot.discord_api import internals
from bot.runtime.now import now
from bot.runtime.outages import Outages

RECENT_SECONDS = 2  # also the least time between two heartbeats of ours
ANSWER_SECONDS = 3
POLL_SECONDS = 0.05


class GatewayWatch:
    def __init__(self, client: discord.AutoShardedClient, outages: Outages) -> None:
        self._client = client
        self._outages = outages
        self._asking: dict[int, asyncio.Task[None]] = {}
        self._silent: dict[int, float] = {}  # shard: when it was last heard

    async def confirm(self, guild_id: int) -> None:
        """Make sure that this server's clicks would arrive. If they would not, an outage begins."""
        shard = self._client.get_shard((guild_id >> 22) % (self._client.shard_count or 1))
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
