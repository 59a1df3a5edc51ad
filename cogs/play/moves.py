"""Actions at the channel's table. `game_id` is the game that a button was made for."""

import secrets

from bot.courses import library
from bot.i18n import languages
from bot.runtime.limits import Limit
from bot.tables.session import RNG, TableChange
from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator, require_playable, spend
from cogs.interactions.replies import ask
from cogs.messages.play.sides import narrator
from cogs.messages.wording import mention
from cogs.play.acting import act, amend
from data.queries import games
from game import chance
from game.board import Colour
from game.computer import Level
from game.match import Mode, Pace
from game.refusal import Reason, RefusedError
from game.tables import lobby, play, seating, sides
from game.tables.table import Table


async def join(caller: Caller, game_id: int | None = None, colour: Colour | None = None) -> None:
    if colour:
        spend(caller, Limit.REARRANGE)

    def change(table: Table, now: float) -> Table:
        return seating.join(_meant(table, game_id), caller.user, colour, now, RNG)

    await join_by(caller, change, game_id)


async def join_by(caller: Caller, change: TableChange, game_id: int | None) -> None:
    await amend(caller, change, game_id, lambda teller, before: teller.joined(before, caller.user))


async def leave(caller: Caller, game_id: int | None = None) -> None:
    """A host with no seat is asked first: they may have meant another button."""
    spend(caller, Limit.REARRANGE)
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    if game and game_id in (None, game.id) and seating.is_host_apart(game.table, caller.user):
        await ask(caller, narrator(game.table).host_leaving, game.id)
    else:
        await _leave(
            caller, lambda table, now: seating.leave(_meant(table, game_id), caller.user, now), game_id
        )


async def leave_as_host(caller: Caller, game_id: int) -> None:
    await _leave(caller, lambda table, now: seating.leave(table, caller.user, now), game_id)


async def _leave(caller: Caller, change: TableChange, game_id: int | None) -> None:
    await amend(caller, change, game_id, lambda teller, _: teller.left(caller.user))


async def computer(caller: Caller, game_id: int | None = None, level: Level = Level.NORMAL) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.seat_computer(table, caller.user, level, now, RNG), game_id)


async def guest(caller: Caller, game_id: int) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.seat_guest(table, caller.user, now, RNG), game_id)


async def dismiss(caller: Caller, game_id: int) -> None:
    await act(caller, lambda table, now: lobby.dismiss(table, caller.user, now), game_id)


async def change_mode(caller: Caller, game_id: int, mode: Mode) -> None:
    require_playable(caller, mode)
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.change_mode(table, caller.user, mode, now), game_id)


async def change_pace(caller: Caller, game_id: int, pace: Pace) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.change_pace(table, caller.user, pace, now), game_id)


async def change_cards_and_topics(caller: Caller, game_id: int, *chosen: str) -> None:
    """One menu has both, and gives all that is ticked in it."""
    spend(caller, Limit.REARRANGE)
    ticked = [each for each in languages.for_cards() if each in chosen]
    topics = set(chosen) - set(ticked)

    def change(table: Table, now: float) -> Table:
        options, units = table.options, library.unit_ids(table.options.cards)
        if not topics <= set(units):
            raise RefusedError(Reason.UNKNOWN_BUTTON)
        if topics != set(options.topics) or not ticked:
            table = lobby.change_topics(table, caller.user, [each for each in units if each in topics], now)
        if ticked:
            cards = next((each for each in ticked if each is not options.cards), options.cards)
            table = lobby.change_cards(table, caller.user, cards, now, library.unit_ids(cards))
        return table

    await act(caller, change, game_id)


async def change_teams(caller: Caller, game_id: int, count: int) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.change_teams(table, caller.user, count, now), game_id)


async def begin(caller: Caller, game_id: int | None = None) -> None:
    """It asks first if that would shut out someone whose seat is held."""
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    if game and game_id in (None, game.id) and (people := lobby.awaited(game.table, caller.bot.clock.now())):
        (await _beginning(caller))(game.table, caller.bot.clock.now())  # a refusal comes before the question
        await ask(caller, "begin", game.id, people=", ".join(map(mention, people)))
    else:
        await begin_anyway(caller, game_id)


async def begin_anyway(caller: Caller, game_id: int | None) -> None:
    await act(caller, await _beginning(caller), game_id)


async def _beginning(caller: Caller) -> TableChange:
    seed, moderator = secrets.token_bytes(chance.SEED_BYTES), await is_moderator(caller)
    return lambda table, now: lobby.begin(table, caller.user, seed, now, moderator)


async def roll(caller: Caller, game_id: int | None = None, move: int | None = None) -> None:
    try:
        await act(caller, lambda table, now: play.roll(table, caller.user, now, move), game_id)
    except RefusedError as refusal:
        if refusal.reason in (Reason.ANSWER_FIRST, Reason.PICK_FIRST, Reason.PLAY_FIRST):
            refusal.details["link"] = await _link_to_table(caller)
        raise


async def decide(caller: Caller, game_id: int, move: int, decision: int) -> None:
    """A player's decision is shown to all. A team member's is stored, and then confirmed in private."""
    await amend(
        caller,
        lambda table, now: play.decide(table, caller.user, move, decision, now, RNG),
        game_id,
        lambda teller, before: teller.decided(before, caller.user, move, decision),
    )


async def hurry(caller: Caller, game_id: int, move: int) -> None:
    moderator = await is_moderator(caller)
    await act(caller, lambda table, now: play.hurry(table, caller.user, move, now, RNG, moderator), game_id)


async def pause(caller: Caller) -> None:
    spend(caller, Limit.REARRANGE)
    moderator = await is_moderator(caller)
    await act(caller, lambda table, now: play.pause(table, caller.user, now, moderator), None)


async def resume(caller: Caller, game_id: int | None = None) -> None:
    moderator = await is_moderator(caller)
    await act(caller, lambda table, now: play.resume(table, caller.user, now, moderator), game_id)


async def board(caller: Caller) -> None:
    """A new version with no news, so that it is posted and folded like any other."""
    spend(caller, Limit.BOARD)
    await act(caller, lambda table, _: table, None)


async def _link_to_table(caller: Caller) -> str:
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    return caller.bot.link.url(caller.guild_id, caller.channel_id, game.display.message_id if game else None)


def _meant(table: Table, game_id: int | None) -> Table:
    """A late click on the lobby's Join or Leave must not take or give up a seat in play."""
    return table if game_id is None or sides.of(table).always_open else lobby.require_lobby(table)
