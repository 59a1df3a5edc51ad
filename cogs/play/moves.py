"""Actions at the channel's table. `game_id` is the game that a button was made for."""

import secrets

from bot.runtime.limits import Limit
from bot.tables.session import LOTS
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.play.acting import act
from data import games
from game import chance, lobby, play, seating
from game.board import Colour
from game.computer import Level
from game.match import Mode
from game.refusal import Reason, RefusedError
from game.table import Table


async def join(caller: Caller, game_id: int | None = None, colour: Colour | None = None) -> None:
    if colour:
        spend(caller, Limit.REARRANGE)  # hopping between colours reposts the lobby

    def change(table: Table, now: float) -> Table:
        return seating.join(_meant(table, game_id), caller.user, colour, now, LOTS)

    await act(caller, change, game_id)


async def leave(caller: Caller, game_id: int | None = None) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: seating.leave(_meant(table, game_id), caller.user, now), game_id)


async def computer(caller: Caller, game_id: int | None = None, level: Level = Level.NORMAL) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.seat_computer(table, caller.user, level, now, LOTS), game_id)


async def dismiss(caller: Caller, game_id: int) -> None:
    await act(caller, lambda table, now: lobby.dismiss_computer(table, caller.user, now), game_id)


async def change_mode(caller: Caller, game_id: int, mode: Mode) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: lobby.change_mode(table, caller.user, mode, now), game_id)


async def begin(caller: Caller, game_id: int | None = None) -> None:
    seed = secrets.token_bytes(chance.SEED_BYTES)
    await act(caller, lambda table, now: lobby.begin(table, caller.user, seed, now), game_id)


async def roll(caller: Caller, game_id: int | None = None, move: int | None = None) -> None:
    try:
        await act(caller, lambda table, now: play.roll(table, caller.user, now, move), game_id)
    except RefusedError as refusal:
        if refusal.reason in (Reason.ANSWER_FIRST, Reason.PICK_FIRST):
            refusal.details["link"] = await _link_to_table(caller)
        raise


async def decide(caller: Caller, game_id: int, move: int, decision: int) -> None:
    await act(caller, lambda table, now: play.decide(table, caller.user, move, decision, now), game_id)


async def pause(caller: Caller) -> None:
    spend(caller, Limit.REARRANGE)
    await act(caller, lambda table, now: play.pause(table, caller.user, now), None)


async def resume(caller: Caller, game_id: int | None = None) -> None:
    await act(caller, lambda table, now: play.resume(table, caller.user, now), game_id)


async def board(caller: Caller) -> None:
    """A new version with no news, so that it is posted and folded like any other."""
    spend(caller, Limit.BOARD)
    await act(caller, lambda table, _: table, None)


async def _link_to_table(caller: Caller) -> str:
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    channel = caller.bot.get_partial_messageable(caller.channel_id, guild_id=caller.guild_id)
    message_id = game and game.display.message_id
    return channel.get_partial_message(message_id).jump_url if message_id else channel.jump_url


def _meant(table: Table, game_id: int | None) -> Table:
    """The Join and Leave buttons are the lobby's: a late click must not act on the game that followed."""
    return table if game_id is None else lobby.require_lobby(table)
