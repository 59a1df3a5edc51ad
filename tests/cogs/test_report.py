"""The host's report, its two files, and each pupil's own results."""

import csv
import io
import re
from dataclasses import replace

import discord
import openpyxl
import pytest

from bot.i18n.catalogue import say
from cogs.messages.outgoing import MAX_CONTENT
from cogs.messages.play.report import files, scores, summaries
from cogs.messages.wording import Wording
from data.queries.reports import Tally, WrongAnswer
from data.stored import Display, Game
from game import rules
from game.board import Colour
from game.language import Language
from game.match import Finish, Mode
from game.tables.options import Options
from game.tables.table import REVEAL_SECONDS, Phase, Table
from game.turn import Question
from tests.support.lessons import lesson

PL, EN = Language.PL, Language.EN
ENGLISH = Wording(EN, PL)


def ended(rounds):
    match = replace(rules.begin(Colour, bytes(32), Mode.PARTY, Finish.REACH), turns=4 * rounds)
    table = Table(Options(Mode.PARTY), Phase.STOPPED, (), 1, 0, match=match)
    return scores.Lesson(Game(1, 1, 1, 1, table, Display()), {})


def counted(wording, rounds, tallies, names):
    lesson = ended(rounds)
    return scores.count(wording, lesson, tallies, [lesson], names)


def tally(user, subject="tomorrow", answered=1, missed=0, mistakes=()):
    return Tally(user, Colour.RED, subject, answered, missed, list(mistakes))


async def test_a_lesson_ends_in_a_report_for_the_host_and_results_for_each_pupil(server, room):
    names = ["=1+1", 'Żółw "Z", 2b', "a;=2", "left at once", "007"]
    server.people[:] = [server.member(f"pupil{number}", nick=nick) for number, nick in enumerate(names)]
    teacher, [erring, perfect, lazy, leaver] = await lesson(server, room)
    [first] = [each for each in room.game.table.match.open_draws if each.player == "red"]
    phrase = say(PL, f"card-{first.question.subject}")
    await room.slash(leaver, "dni leave")
    for pupil in (erring, perfect, lazy):
        await room.answer(pupil, right=pupil is not erring)
    await server.wait(REVEAL_SECONDS)
    await room.press(server.people[4], "team")
    for pupil in (erring, perfect, server.people[4]):
        await room.answer(pupil)
    await room.press(teacher, "close")
    await room.confirm(teacher, "dni finish")

    assert "Only the host" in await room.refused(room.press(erring, "report"))
    outcome = await room.press(teacher, "report")
    assert outcome.public == []
    assert f"- **{phrase}" in outcome.told
    assert "a;=2 · 1/2 · unanswered: 1" in outcome.told
    text, workbook = map(server.download, outcome.prompt.attachments)
    assert text.startswith(b"\xef\xbb\xbf")
    headings, *rows = csv.reader(io.StringIO(text.decode("utf-8-sig")))
    assert (headings[5], headings[-5]) == (f"Wrong: {phrase}", "Questions asked")
    assert [[row[0], *row[2:6], *row[-5:-3]] for row in rows] == [
        ["'=1+1", "2", "1", "50", "1", "2", "50"],
        ["'007", "1", "1", "100", "0", "1", "100"],
        ["a;'=2", "1", "1", "100", "0", "2", "50"],
        ['Żółw "Z", 2b', "2", "2", "100", "0", "2", "100"],
        ["Everyone", "6", "5", "83", "1", "7", "71"],
    ]
    people, phrases, _ = openpyxl.load_workbook(io.BytesIO(workbook))
    assert [*people.values][2:4] == [
        ("=1+1", "red", 2, 2, 1, 50, None, phrase),
        ("007", "blue", 1, 1, 1, 100, None, None),
    ]
    assert {cell.data_type for cell in (*people["A"], phrases["E3"])} == {"s"}
    assert (phrases["A3"].value.startswith(phrase), phrases["E3"].value) == (True, "=1+1")

    own = await room.press(erring, "results")
    right, said = (say(PL, f"day-{(first.question.right + off) % 7}") for off in (0, 1))
    assert own.public == []
    assert re.search(rf"(?s)\*\*1/2\*\*.*Round 1 .*{phrase}.*It was \*\*{right}\*\*, not {said}\.$", own.told)
    assert "no mistakes" in (await room.press(perfect, "results")).told
    assert (await room.press(lazy, "results")).told.endswith("You left 1 question unanswered.")
    assert "no question" in (await room.press(teacher, "results")).told


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("pl", ["Lucyna", "Łada", "łukasz", "Sylwia", "Ścibor", "Zofia", "Żaneta"]),
        ("uk", ["Гліб", "Ґалина", "Євген", "Іван", "Їжак", "Ярина", "Anna"]),
        ("es", ["Nuria", "Ñeco", "Óscar", "Otto"]),
        ("de", ["Adam", "Ärne", "Arno", "Özil", "Paul", "Strauß", "Strauta", "Ünal", "Uwe"]),
        ("fr", ["Eddy", "Élodie", "Emma", "Françoise", "Franz", "Œdipe", "Olga", "Євген", "Іван", "Ярина"]),
        ("en", ["Łukasz", "pupil 2", "pupil 10", "Zofia"]),
    ],
)
def test_people_come_in_the_order_of_the_readers_language(language, names):
    called = dict(enumerate(reversed(names)))
    report = counted(Wording(Language(language), PL), 1, [*map(tally, called)], called)
    assert [pupil.name for pupil in report.pupils] == names


def test_namesakes_are_told_apart_and_the_larger_share_of_mistakes_comes_first():
    tallies = [tally(8, "today", 6, 1), tally(7, "yesterday", 2, 1)]
    report = summaries.for_host(ENGLISH, counted(ENGLISH, 6, tallies, {7: "Ola", 8: "ola"}), [], "en-US")
    assert re.search(r"(?s)1 of 2 wrong.*1 of 6 wrong.*<@7> \(1\) · 1/6.*<@8> \(2\) · 5/6", report.content)
    assert report.addressed == (7, 8)
    assert re.search(r'"Ola \(1\)".*\n"ola \(2\)"', report.files[0].data.decode())


def test_the_delimiter_follows_the_clients_own_locale():
    report = counted(ENGLISH, 1, [tally(1)], {})
    found = {each.value: files.csv_file(ENGLISH, report, each.value)[9:10] for each in discord.Locale}
    assert [found[each] for each in ("it", "cs", "pl", "es-ES", "es-419", "en-GB")] == [b";"] * 4 + [b","] * 2


def test_results_word_a_choice_that_is_no_weekday_and_fit_one_message():
    question = Question("tomorrow", 1, ("w środa", "w środę"))
    mistakes = [WrongAnswer(number, 0, question, 0) for number in range(1, 61)]
    told = summaries.for_member(ENGLISH, ended(60), 1, [tally(1, "tomorrow", 60, 60, mistakes)]).content
    assert len(told) <= MAX_CONTENT
    assert told.endswith(f": {60 - told.count('**w środę**, not ~~w środa~~')}")


def test_results_stored_without_their_mistakes_name_the_phrases():
    told = summaries.for_member(ENGLISH, ended(2), 1, [tally(1, "tomorrow", 2, 1)]).content
    assert told.endswith("- **jutro (tomorrow)**: 1 of 2 wrong")


@pytest.mark.parametrize("left_first", [False, True])
async def test_a_kicked_pupil_is_asked_no_later_round_and_wins_no_honours(server, room, left_first):
    teacher, [kicked, idle, staying] = await lesson(server, room, 3)
    await room.answer(kicked)
    await room.slash(server.moderator, "dni kick", player=idle)
    await room.answer(staying, right=False)
    if left_first:
        await room.slash(kicked, "dni leave")
    await room.slash(server.moderator, "dni kick", player=kicked)
    await server.wait(REVEAL_SECONDS)
    await room.answer(staying, right=False)
    await room.confirm(teacher, "dni finish")
    assert "Most right answers" not in room.last.content
    report = (await room.press(teacher, "report")).told
    assert (re.findall(r"\d/\d", report), "unanswered" in report) == (["1/1", "0/2"], False)
    await room.confirm(kicked, "dni forget")
    assert str(kicked.id) not in server.dump()
