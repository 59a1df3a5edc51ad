"""Opening a lobby: `/dni start`, a rematch, and replacing an abandoned game."""

import dataclasses
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.courses import library
from bot.i18n import languages
from bot.runtime.limits import Limit
from bot.tables.service import AbandonedGameError
from bot.tables.session import RNG
from cogs.interactions import choosing
from cogs.interactions.acting import amend, open_table, wants_thread
from cogs.interactions.caller import Caller
from cogs.interactions.choosing import TopicOption
from cogs.interactions.guards import is_moderator, require_playable, spend
from cogs.interactions.options import (
    CardsOption,
    FinishOption,
    LanguageOption,
    ModeOption,
    PaceOption,
    Seconds,
)
from cogs.interactions.replies import ask
from cogs.interactions.routes import button, slash_command
from cogs.messages import option_codes
from cogs.messages.buttons import ButtonAction, read_argument
from data.errors import UnreadableGameError
from data.queries import archive, games
from game.match import Mode
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.tables import lobby, seating
from game.tables.options import MAX_MINUTES, Options, require_valid
from game.tables.table import Phase, Table

# Where each (server, host) is opening a game just now, which the database can't yet count.
_opening: dict[tuple[int, int], list[int]] = {}


class Start(commands.Cog):
    @slash_command
    async def start(
        self,
        caller: Caller,
        mode: ModeOption | None = None,
        finish: FinishOption | None = None,
        language: LanguageOption | None = None,
        cards: CardsOption | None = None,
        turn_seconds: Seconds | None = None,
        minutes: app_commands.Range[int, 1, MAX_MINUTES] | None = None,
        seat: bool = True,
        pace: PaceOption | None = None,
        topic: TopicOption | None = None,
    ) -> None:
        settings = await caller.settings()
        local = languages.of_table(caller.interaction.guild_locale, caller.interaction.locale)
        if topic and not (mode or rules_of(settings.options().mode).takes_topics):
            mode = Mode.QUIZ
        topic, word_list = await choosing.topic(caller, topic) if topic else (None, None)
        chosen = {
            "mode": mode,
            "finish": finish,
            "language": language or settings.language or local,
            "cards": cards or (word_list.cards if word_list else None),
            "turn_seconds": turn_seconds,
            "round_seconds": turn_seconds,
            "timed": None if turn_seconds is None else True,
            "minutes": minutes,
            "seat": seat,
            "chosen_pace": pace,
            "chosen_topics": (topic,) if topic else None,
            "word_lists": (word_list,) if word_list else None,
        }
        given: dict[str, Any] = {name: value for name, value in chosen.items() if value is not None}
        await _open_lobby(caller, dataclasses.replace(settings.options(), **given))

    @button(ButtonAction.REMATCH)
    async def rematch(self, caller: Caller, game_id: int) -> None:
        await _rematch(caller, game_id)

    @button(ButtonAction.RIVALS)
    async def rematch_as_rivals(self, caller: Caller, game_id: int) -> None:
        await _rematch(caller, game_id, Mode.RIVALS)

    @button(ButtonAction.CONFIRM, "replace")
    async def replace(self, caller: Caller, abandoned: int, *successor: str) -> None:
        """`successor` is the game to rematch and its mode, or the new table's options."""
        if len(successor) in (1, 2):
            mode = read_argument(Mode, successor[1]) if successor[1:] else None
            await _rematch(caller, read_argument(int, successor[0]), mode, replacing=abandoned)
        else:
            options = option_codes.decode(successor, await choosing.lists_here(caller))
            await _open_lobby(caller, options, replacing=abandoned)


async def _rematch(
    caller: Caller, game_id: int, mode: Mode | None = None, replacing: int | None = None
) -> None:
    """Open the rematch, or sit down at it if someone else was quicker."""
    database = caller.bot.database
    earlier = await database.read(games.by_id, game_id)
    if not earlier:
        raise RefusedError(Reason.GAME_GONE)
    if earlier.channel_id != caller.channel_id or not lobby.can_be_rematched(earlier.table):
        raise RefusedError(Reason.OLD_GAME)

    def join(table: Table, moment: float) -> Table:
        if table.rematch_of != game_id or (caller.user == table.host and not table.options.seat):
            raise RefusedError(Reason.LOBBY_OPEN)
        return seating.join(table, caller.user, None, moment, RNG)

    if not await _has_lobby(caller):
        # From an older game, the series would lose the wins since.
        if await database.scan(archive.last_finished, caller.guild_id, caller.channel_id) != game_id:
            raise RefusedError(Reason.NEWER_GAME)
        options, now = earlier.table.options.within(earlier.settings.max_turn_seconds), caller.bot.clock.now()
        table = lobby.open_rematch(
            dataclasses.replace(earlier.table, options=options), game_id, caller.user, now, RNG, mode
        )
        try:
            await _open(caller, table, replacing)
            return
        except RefusedError as refusal:
            if refusal.reason is not Reason.LOBBY_OPEN:
                raise
    await amend(caller, join, None, lambda teller, before: teller.joined(before, caller.user))


async def _open_lobby(caller: Caller, options: Options, replacing: int | None = None) -> None:
    require_playable(caller, options.mode)
    require_valid(options)
    if set(options.topics) - {*library.unit_ids(options.cards), *(each.topic for each in options.word_lists)}:
        raise RefusedError(Reason.NO_SUCH_TOPIC)
    most = (await caller.settings()).max_turn_seconds
    if most and options.within(most).clock != options.clock:
        raise RefusedError(Reason.CLOCK_TOO_LONG, most=str(most))
    await _open(
        caller, lobby.open_table(options.within(most), caller.user, caller.bot.clock.now(), RNG), replacing
    )


async def _has_lobby(caller: Caller) -> bool:
    try:
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    except UnreadableGameError:
        return False
    return game is not None and game.table.phase is Phase.LOBBY


async def _open(caller: Caller, table: Table, replacing: int | None) -> None:
    spend(caller, Limit.LOBBY)
    try:
        async with _within_allowance(caller, table, replacing):
            await open_table(caller, table, replacing)
    except AbandonedGameError as abandoned:
        rematch = (table.rematch_of, table.options.mode) if table.rematch_of else None
        successor = rematch or option_codes.encode(table.options)
        await ask(caller, "replace", abandoned.game_id, *successor)


@asynccontextmanager
async def _within_allowance(caller: Caller, table: Table, replacing: int | None) -> AsyncIterator[None]:
    """Refuse a table whose host has as many games as the server allows, however many open at once."""
    settings, host = await caller.settings(), table.host or caller.user
    # A game that opens here takes the place of any other here. A new thread has no id yet.
    threaded = wants_thread(settings, table, replacing) and not caller.in_thread
    key, place = (caller.guild_id, host), caller.interaction.id if threaded else caller.channel_id
    under_way = set(_opening.setdefault(key, []))
    _opening[key].append(place)
    try:
        others = (under_way | set(await caller.bot.database.read(games.channels_hosted, *key))) - {place}
        if 0 < settings.games_per_member <= len(others) and not await is_moderator(caller):
            reason = Reason.TOO_MANY_GAMES if host == caller.user else Reason.HOST_HAS_TOO_MANY
            raise RefusedError(reason, most=settings.games_per_member, host=str(host))
        yield
    finally:
        _opening[key].remove(place)
        if not _opening[key]:
            del _opening[key]
