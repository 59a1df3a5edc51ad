"""Gateway events: clicks, and changes to the places where games are played."""

import discord
from discord.ext import commands

from bot.client import DniBot
from bot.runtime.now import now
from cogs import clicks
from cogs.delivery.live_message import DiscordPresenter
from cogs.interactions.caller import Interaction
from data import games, guilds

# Permissions are edited in runs; one retry after the run is enough.
SETTLE_SECONDS = 2


class Events(commands.Cog):
    def __init__(self, bot: DniBot) -> None:
        self._bot = bot
        self._presenter = DiscordPresenter(bot)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        # One listener rather than views: it also answers ids that no version of ours ever made.
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await clicks.receive(interaction)

    @commands.Cog.listener("on_connect")
    @commands.Cog.listener("on_ready")
    async def start_clock(self) -> None:
        self._bot.scheduler.start(self._bot.tables, self._presenter)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with removals. A server in an outage is still listed, so it does not count as one."""
        for guild_id in await self._bot.database.scan(guilds.present, self._bot.own_shards):
            if self._bot.get_guild(guild_id) is None:
                await self._bot.tables.server_gone(self._presenter, guild_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def guild_present(self, guild: discord.Guild) -> None:
        await self._bot.database.note(guilds.mark_present, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._bot.tables.server_gone(self._presenter, guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._bot.tables.channel_gone(self._presenter, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._bot.tables.channel_gone(self._presenter, event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, _before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self._retry_unshown(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await self._retry_unshown(event.guild_id)

    async def _retry_unshown(self, guild_id: int) -> None:
        moment = now() + SETTLE_SECONDS
        if await self._bot.database.note(games.wake_unshown, self._bot.own_shards, moment, guild_id):
            self._bot.scheduler.wake_at(moment)


async def setup(bot: DniBot) -> None:
    await bot.add_cog(Events(bot))
