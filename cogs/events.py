"""Gateway events: the connection, and changes to the places where games are played."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import commands

from bot.client import DniBot
from bot.tables.service import ChannelBusyError
from cogs.delivery.presenter import ChannelPresenter
from data.errors import StorageError
from data.places import Shards
from data.queries import games, guilds

log = logging.getLogger(__name__)

# Permissions are edited in runs; one retry after the run is enough.
SETTLE_SECONDS = 2


class Events(commands.Cog):
    def __init__(self, bot: DniBot) -> None:
        self._bot = bot
        self._presenter = ChannelPresenter(bot)
        self._announced: dict[int, discord.Guild] = {}

    @commands.Cog.listener("on_connect")
    @commands.Cog.listener("on_ready")
    async def start_clock(self) -> None:
        self._bot.scheduler.start(self._bot.tables, self._presenter)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._bot.clock.connected(shard_id, self._bot.shard_count or 1)
        # discord.py makes a new object for each server that a new session lists, and keeps the others too.
        earlier = [guild for guild in self._announced.values() if guild.shard_id == shard_id]
        for guild in [guild for guild in earlier if self._bot.get_guild(guild.id) is guild]:
            await self.on_guild_remove(guild)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._bot.clock.end_outage(shard_id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._bot.clock.begin_outage(shard_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        await self._storing(partial(self._catch_up_with_removals, shard_id))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        user = self._bot.user
        log.info("Connected as %s (%s); servers: %d", user, user and user.id, len(self._bot.guilds))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d; servers: %d", guild.id, len(self._bot.guilds))
        await self.guild_present(guild)
        await self._storing(partial(self._retry_unshown, guild.id))

    @commands.Cog.listener("on_guild_available")
    async def guild_present(self, guild: discord.Guild) -> None:
        self._announced[guild.id] = guild
        await self._storing(partial(self._bot.database.commit_unsynced, guilds.mark_present, guild.id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._announced.pop(guild.id, None)
        await self._storing(partial(self._left, guild.id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._storing(partial(self._bot.tables.channel_gone, self._presenter, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._storing(partial(self._bot.tables.channel_gone, self._presenter, event.thread_id))

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, _before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self._storing(partial(self._retry_unshown, after.guild.id))

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._storing(partial(self._retry_unshown, thread.guild.id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await self._storing(partial(self._retry_unshown, event.guild_id))

    async def _catch_up_with_removals(self, shard_id: int) -> None:
        """A server in an outage is still listed, so it does not count as one."""
        shard = Shards(self._bot.shard_count or 1, frozenset({shard_id}))
        for guild_id in await self._bot.database.scan(guilds.present, shard):
            if self._bot.get_guild(guild_id) is None:
                await self._left(guild_id)

    async def _left(self, guild_id: int) -> None:
        log.info("Left server %d", guild_id)
        await self._bot.tables.server_gone(self._presenter, guild_id)

    async def _retry_unshown(self, guild_id: int) -> None:
        moment = self._bot.clock.now() + SETTLE_SECONDS
        if await self._bot.database.commit_unsynced(
            games.wake_unshown, self._bot.own_shards, moment, guild_id
        ):
            self._bot.scheduler.wake_at(moment)

    async def _storing(self, work: Callable[[], Awaitable[None]]) -> None:
        """What is missed here is made up at the next start, or when a post is refused."""
        if not self._bot.admission.closing:
            with self._bot.admission.working():
                try:
                    await work()
                except (StorageError, ChannelBusyError) as error:
                    log.warning("a change on Discord could not be stored: %r", error)


async def setup(bot: DniBot) -> None:
    await bot.add_cog(Events(bot))
