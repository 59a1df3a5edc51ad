"""Commands that name another person."""

import discord

from cogs.interactions.boundary import Handler
from cogs.interactions.caller import Caller


def naming(player: discord.User | None, handler: Handler) -> Handler:
    """The handler, with the player's name at hand for its messages: the option brings it along."""

    async def named(caller: Caller) -> None:
        if player:
            await caller.bot.names.seen(caller.guild_id, player.id, player.display_name)
        await handler(caller)

    return named
