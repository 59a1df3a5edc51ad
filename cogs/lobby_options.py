"""A lobby's private Options. Each choice changes the lobby, and then shows the same page again."""

from dataclasses import replace

from discord.ext import commands

from bot.courses import library
from bot.i18n import languages
from bot.runtime.limits import Limit
from bot.tables.session import RNG, TableChange
from cogs.interactions import choosing
from cogs.interactions.acting import act, wording_for
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import ask
from cogs.interactions.routes import button
from cogs.messages.buttons import ButtonAction, read_argument
from cogs.messages.play import lobby_options
from data.queries import games
from game.board import Colour
from game.refusal import Reason, RefusedError
from game.tables import lobby, seating, sides
from game.tables.options import Options
from game.tables.table import Table
from game.turn import Level
from game.word_list import LIST_PREFIX


class LobbyOptions(commands.Cog):
    @button(ButtonAction.SETUP)
    async def show(self, caller: Caller, game_id: int, page: int = 0) -> None:
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
        if not (game and game.is_meant_by(game_id)):
            raise RefusedError(Reason.OLD_GAME)
        if caller.user != lobby.require_lobby(game.table).host:
            sides.of(game.table).require_seat(game.table, caller.user)
        lists = await choosing.lists_here(caller)
        await caller.tell(lobby_options.message(wording_for(caller, game), game, caller.user, lists, page))

    @button(ButtonAction.SET, "colour")
    async def set_colour(self, caller: Caller, game_id: int, page: int, value: str) -> None:
        def change(table: Table, now: float) -> Table:
            if value == lobby_options.NO_SEAT:
                return lobby.step_back(table, caller.user, now)
            return seating.join(
                lobby.require_lobby(table), caller.user, read_argument(Colour, value), now, RNG
            )

        await self._change(caller, game_id, page, change)

    @button(ButtonAction.SET, "seat")
    async def set_seat(self, caller: Caller, game_id: int, page: int, colour: Colour, value: str) -> None:
        """The id names the seat, so a second tap removes nobody else."""

        def change(table: Table, now: float) -> Table:
            if value == lobby_options.REMOVE:
                return lobby.dismiss(table, caller.user, now, colour)
            wanted = Level(value) if value in list(Level) else read_argument(Colour, value)
            return lobby.change_added(table, caller.user, colour, wanted, now)

        await self._change(caller, game_id, page, change)

    @button(ButtonAction.SET, "option")
    async def set_option(self, caller: Caller, game_id: int, page: int, name: str, value: str) -> None:
        longest = (await caller.settings()).max_turn_seconds

        def change(table: Table, now: float) -> Table:
            return lobby.change_options(table, caller.user, _with_option(table, longest, name, value), now)

        await self._change(caller, game_id, page, change)

    @button(ButtonAction.SET, "topics")
    async def set_topics(self, caller: Caller, game_id: int, page: int, menu: str, *ticked: str) -> None:
        """What the other menu of topics has ticked stays."""
        lists = await choosing.lists_here(caller)

        def change(table: Table, now: float) -> Table:
            options = table.options
            menus = lobby_options.topics(options, lists)
            if menu not in menus:
                raise RefusedError(Reason.NO_TOPICS_IN_MODE)
            if not set(ticked) <= menus[menu].keys():
                raise RefusedError(Reason.NO_SUCH_TOPIC)
            wanted = {*ticked, *(options.topics - menus[menu].keys())}
            topics = [topic for titles in menus.values() for topic in titles if topic in wanted]
            return lobby.change_options(table, caller.user, options.with_topics(topics, lists), now)

        await self._change(caller, game_id, page, change)

    @button(ButtonAction.CLOSE_LOBBY)
    async def ask_to_close(self, caller: Caller, game_id: int) -> None:
        await ask(caller, "close", game_id)

    # Lobbies that an earlier version posted have these controls themselves.

    @button(ButtonAction.DISMISS)
    async def dismiss(self, caller: Caller, game_id: int) -> None:
        await act(caller, lambda table, now: lobby.dismiss(table, caller.user, now), game_id)

    @button(ButtonAction.PACE)
    async def set_pace(self, caller: Caller, game_id: int, pace: str) -> None:
        await self.set_option(caller, game_id, 0, "pace", pace)

    @button(ButtonAction.TEAMS)
    async def set_teams(self, caller: Caller, game_id: int, count: str) -> None:
        await self.set_option(caller, game_id, 0, "teams", count)

    @button(ButtonAction.CARDS)
    async def set_cards_and_units(self, caller: Caller, game_id: int, *ticked: str) -> None:
        cards = [each for each in ticked if each in languages.for_cards()]
        units = [each for each in ticked if each not in cards]
        if units or not cards:
            await self.set_topics(caller, game_id, 0, "units", *units)
        if cards:
            await self.set_option(caller, game_id, 0, "cards", cards[0])

    async def _change(self, caller: Caller, game_id: int, page: int, change: TableChange) -> None:
        spend(caller, Limit.REARRANGE)
        await act(caller, change, game_id)
        if caller.clicked_in_private:
            await self.show(caller, game_id, page)


def _with_option(table: Table, longest_clock: int | None, name: str, text: str) -> Options:
    """Only what the menus offer can be chosen."""
    offered = lobby_options.offered(table, longest_clock).get(name, ())
    if (value := next((each for each in offered if str(each) == text), None)) is None:
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    options = replace(table.options, **{"chosen_pace" if name == "pace" else name: value})
    options = replace(options, timed=options.timed or name in lobby_options.CLOCKS)
    # The cards' language may have changed, and the course with it.
    units = library.unit_ids(options.cards)
    return options.with_topics([t for t in options.chosen_topics if t in units or t.startswith(LIST_PREFIX)])
