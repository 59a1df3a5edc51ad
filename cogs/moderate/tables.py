"""What moderators may do to a table."""

from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator, require_moderator
from cogs.interactions.replies import ask_to_confirm, publish
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import mention
from cogs.play.acting import act, presenting
from data import games
from data.errors import UnreadableGameError
from game import seating
from game.refusal import Reason, RefusedError


async def ask_to_reset(caller: Caller) -> None:
    await require_moderator(caller)
    try:
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    except UnreadableGameError as error:
        await ask_to_confirm(caller, "reset", error.game_id)
        return
    if not game:
        raise RefusedError(Reason.NO_GAME)
    await ask_to_confirm(caller, "reset", game.id)


async def reset(caller: Caller, game_id: int) -> None:
    await require_moderator(caller)
    async with presenting(caller) as presenter:
        announced = await caller.bot.tables.reset(presenter, caller.channel_id, game_id, caller.user)
    if not announced:
        await publish(caller, OutgoingMessage(caller.say("news-reset", by=mention(caller.user))))


async def kick(caller: Caller, target: int) -> None:
    moderator = await is_moderator(caller)
    await act(caller, lambda table, now: seating.kick(table, target, caller.user, moderator, now), None)
