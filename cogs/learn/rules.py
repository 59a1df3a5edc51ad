"""`/dni rules`."""

from contextlib import suppress

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import deliver
from cogs.messages.learn import rules as rules_message
from cogs.messages.wording import Wording
from data.errors import UnreadableGameError
from data.queries import games


async def rules(caller: Caller) -> None:
    """The rules of the game being played here, or else of the server's default."""
    spend(caller, Limit.READ)
    options = (await caller.settings()).options()
    with suppress(UnreadableGameError):
        if game := await caller.database.read(games.in_channel, caller.channel_id):
            options = game.table.options
    wording = Wording.of(options).read_in(caller.language)
    example = await caller.renderer.example(wording.language, wording.cards)
    await deliver(caller, rules_message.message(wording, options, example))
