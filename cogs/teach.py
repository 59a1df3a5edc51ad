"""What follows a party: the host's report, each member's own results, and the homework."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import TypeVar

from discord.ext import commands

from bot.i18n.languages import MOST_CHOICES
from bot.runtime.limits import Limit
from cogs.interactions import choosing
from cogs.interactions.acting import ended_game, wording_for
from cogs.interactions.caller import Caller
from cogs.interactions.guards import require_server, spend
from cogs.interactions.replies import deliver, publish
from cogs.interactions.routes import button, slash_command
from cogs.messages.buttons import ButtonAction
from cogs.messages.learn.practice_buttons import OF_PARTY, Verb
from cogs.messages.play.report import scores, summaries
from cogs.messages.play.report.scores import Lesson
from cogs.messages.wording import Wording
from data.errors import UnreadableGameError
from data.queries import games, reports
from game.refusal import Reason, RefusedError

T = TypeVar("T")

LESSONS_IN_A_WORKBOOK = 100


class Teach(commands.Cog):
    @slash_command
    async def report(self, caller: Caller) -> None:
        require_server(caller)
        await _report(caller, None)

    @button(ButtonAction.REPORT)
    @button(ButtonAction.REPORT, summaries.OTHER_LESSON)
    async def report_on(self, caller: Caller, game_id: int) -> None:
        await _report(caller, game_id)

    @button(ButtonAction.RESULTS)
    async def own_results(self, caller: Caller, game_id: int) -> None:
        spend(caller, Limit.READ)
        game = await ended_game(caller, game_id)
        tallies = await caller.bot.database.read(reports.of_person, caller.guild_id, caller.user, game_id)
        wording = wording_for(caller, game)
        await caller.tell(summaries.for_member(wording, Lesson(game, {}), caller.user, tallies))

    @button(ButtonAction.RESULTS, summaries.POST)
    async def post_homework(self, caller: Caller, game_id: int) -> None:
        caller.keep_clicked()
        spend(caller, Limit.SHARE_SCORE)
        game = await ended_game(caller, game_id)
        await publish(caller, summaries.posted_homework(Wording.of(game.table.options), Lesson(game, {})))

    @button(ButtonAction.PRACTICE, Verb.HOMEWORK, OF_PARTY)
    async def homework(self, caller: Caller, game_id: int) -> None:
        spend(caller, Limit.READ)
        game = await ended_game(caller, game_id)
        lesson = Lesson(game, await caller.bot.database.read(reports.homework, game_id))
        wording = Wording.of(game.table.options)
        language = await choosing.chosen_language(caller) or wording.language
        await caller.tell(summaries.homework(wording.read_in(language), lesson, caller.user))


async def _report(caller: Caller, game_id: int | None) -> None:
    """On one of the caller's own parties in this server, or on their latest."""
    spend(caller, Limit.READ)
    term = await caller.bot.database.scan(_term, caller.guild_id, caller.user, game_id)
    lesson = next((each for each in term if game_id in (None, each.game.id)), None)
    if not lesson and game_id is not None:
        await ended_game(caller, game_id)  # it may be gone, and not another host's
        raise RefusedError(Reason.NOT_YOUR_REPORT)
    if not lesson:
        await caller.tell(caller.say("report-none"))
        return
    tallies = await caller.bot.database.scan(reports.of_game, lesson.game.id)
    names = await caller.bot.names.of(caller.guild_id, scores.users_in(term, tallies))
    wording, locale = wording_for(caller, lesson.game), caller.interaction.locale.value
    report = await asyncio.to_thread(scores.count, wording, lesson, tallies, term[::-1], names)
    offered = _around(term, term.index(lesson), MOST_CHOICES)
    await deliver(caller, await asyncio.to_thread(summaries.for_host, wording, report, offered, locale))


def _term(connection: Connection, guild_id: int, host: int, game_id: int | None) -> list[Lesson]:
    """The host's lessons around that game, the latest first. One that can't be read is left out."""
    ids, term = reports.lessons_of(connection, guild_id, host), []
    for each in _around(ids, ids.index(game_id) if game_id in ids else 0, LESSONS_IN_A_WORKBOOK):
        with suppress(UnreadableGameError):
            if game := games.by_id(connection, each):
                term.append(Lesson(game, reports.homework(connection, each)))
    return term


def _around(items: Sequence[T], place: int, most: int) -> Sequence[T]:
    """With that place in the middle, so that choosing the last of a menu brings more into it."""
    first = max(min(place - most // 2, len(items) - most), 0)
    return items[first : first + most]
