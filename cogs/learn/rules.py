"""`/dni rules`."""

from contextlib import suppress

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import deliver
from cogs.messages.learn import rules as rules_message
from cogs.messages.wording import Wording
from data import games, guilds
from data.errors import UnreadableGameError
from game.options import Options


async def rules(caller: Caller) -> None:
    """The rules of the game being played here, or else of the server's default."""
    spend(caller, Limit.READ)
    defaults = await caller.bot.database.read(guilds.settings, caller.guild_id)
    options = Options(defaults.mode, defaults.finish, cards=defaults.cards)
    with suppress(UnreadableGameError):
        if game := await caller.bot.database.read(games.in_channel, caller.channel_id):
            options = game.table.options
    example = await caller.bot.renderer.example(caller.language, options.cards)
    await deliver(caller, rules_message.message(Wording(caller.language, options.cards), options, example))
