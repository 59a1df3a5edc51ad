"""Taking and leaving seats, choosing the mode, and beginning the game."""

import secrets
from dataclasses import replace

from discord.ext import commands

from bot.runtime.limits import Limit
from bot.tables.session import RNG, TableChange
from cogs.interactions import choosing
from cogs.interactions.acting import act, amend
from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator, require_playable, spend
from cogs.interactions.options import ColourOption, LevelOption
from cogs.interactions.replies import ask
from cogs.interactions.routes import button, slash_command
from cogs.messages.buttons import ButtonAction
from cogs.messages.play.sides import narrator
from cogs.messages.wording import mention
from data.queries import games
from game import chance
from game.board import Colour
from game.computer import Level
from game.match import Mode
from game.tables import lobby, seating, sides
from game.tables.table import Table


class Lobby(commands.Cog):
    @slash_command
    async def join(self, caller: Caller, colour: ColourOption | None = None) -> None:
        await self.sit_down(caller, None, colour)

    @button(ButtonAction.JOIN)
    @button(ButtonAction.TEAM)
    @button(ButtonAction.COLOUR)
    async def sit_down(self, caller: Caller, game_id: int | None, colour: Colour | None = None) -> None:
        if colour:
            spend(caller, Limit.REARRANGE)

        def change(table: Table, now: float) -> Table:
            return seating.join(_meant(table, game_id), caller.user, colour, now, RNG)

        await amend(caller, change, game_id, lambda teller, before: teller.joined(before, caller.user))

    @slash_command
    async def leave(self, caller: Caller) -> None:
        await self.stand_up(caller, None)

    @button(ButtonAction.LEAVE)
    async def stand_up(self, caller: Caller, game_id: int | None) -> None:
        """A host with no seat is asked first: they may have meant another button."""
        spend(caller, Limit.REARRANGE)
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
        if game and game.is_meant_by(game_id) and seating.is_host_apart(game.table, caller.user):
            await ask(caller, narrator(game.table).host_leaving, game.id)
        else:
            await _leave(
                caller, lambda table, now: seating.leave(_meant(table, game_id), caller.user, now), game_id
            )

    @button(ButtonAction.CONFIRM, "hand-over")
    @button(ButtonAction.CONFIRM, "leave-teams")
    async def leave_as_host(self, caller: Caller, game_id: int) -> None:
        await _leave(caller, lambda table, now: seating.leave(table, caller.user, now), game_id)

    @slash_command
    async def computer(self, caller: Caller, level: LevelOption | None = None) -> None:
        await self.seat_computer(caller, None, level or Level.NORMAL)

    @button(ButtonAction.COMPUTER)
    async def seat_computer(self, caller: Caller, game_id: int | None, level: Level = Level.NORMAL) -> None:
        spend(caller, Limit.REARRANGE)
        await act(
            caller, lambda table, now: lobby.seat_computer(table, caller.user, level, now, RNG), game_id
        )

    @button(ButtonAction.GUEST)
    async def seat_guest(self, caller: Caller, game_id: int) -> None:
        spend(caller, Limit.REARRANGE)
        await act(caller, lambda table, now: lobby.seat_guest(table, caller.user, now, RNG), game_id)

    @button(ButtonAction.MODE)
    async def change_mode(self, caller: Caller, game_id: int, mode: Mode) -> None:
        require_playable(caller, mode)
        spend(caller, Limit.REARRANGE)
        await act(caller, lambda table, now: lobby.change_mode(table, caller.user, mode, now), game_id)

    @slash_command
    async def begin(self, caller: Caller) -> None:
        await self.begin_game(caller, None)

    @button(ButtonAction.BEGIN)
    async def begin_game(self, caller: Caller, game_id: int | None) -> None:
        """It asks first if that would shut out someone whose seat is held."""
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
        now = caller.bot.clock.now()
        if game and game.is_meant_by(game_id) and (people := lobby.awaited(game.table, now)):
            begin = await _beginning(caller)
            begin(game.table, now)  # a refusal comes before the question
            await ask(caller, "begin", game.id, people=", ".join(map(mention, people)))
        else:
            await self.begin_anyway(caller, game_id)

    @button(ButtonAction.CONFIRM, "begin")
    async def begin_anyway(self, caller: Caller, game_id: int | None) -> None:
        await act(caller, await _beginning(caller), game_id)


async def _leave(caller: Caller, change: TableChange, game_id: int | None) -> None:
    await amend(caller, change, game_id, lambda teller, _: teller.left(caller.user))


async def _beginning(caller: Caller) -> TableChange:
    seed, moderator = secrets.token_bytes(chance.SEED_BYTES), await is_moderator(caller)
    lists = await choosing.lists_here(caller)

    def begin(table: Table, now: float) -> Table:
        options = table.options.with_topics(table.options.chosen_topics, lists)  # a list may have been mended
        return lobby.begin(replace(table, options=options), caller.user, seed, now, moderator)

    return begin


def _meant(table: Table, game_id: int | None) -> Table:
    """A late click on the lobby's Join or Leave must not take or give up a seat in play."""
    return table if game_id is None or sides.of(table).always_open else lobby.require_lobby(table)
