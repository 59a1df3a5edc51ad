"""A term of lessons: homework that comes back, and a report that outlives its message."""

import csv
import io
import math
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from bot.courses import library
from cogs import teach
from data import schema
from data.queries import erasure
from game.language import Language
from game.practice.memory import DAY, card_item
from game.tables.table import REVEAL_SECONDS
from game.turn import phrase_in
from tests.support.learners import Learner
from tests.support.lessons import lesson
from tests.support.server import button_ids
from tests.support.word_lists import FRUIT, paste

FORMATS = Path(__file__).parents[1] / "data" / "formats"


async def taught(server, room, teacher=None, **options):
    """One round, which only the first of three pupils misses. Gives the teacher, pupils and question."""
    teacher, pupils = await lesson(server, room, 3, teacher=teacher, **options)
    asked = room.game.table.match.open_draws[0].question
    for pupil in pupils:
        await room.answer(pupil, right=pupil is not pupils[0])
    await room.confirm(teacher, "dni finish")
    return teacher, pupils, asked


async def at_homework(server, room, pupil):
    learner = Learner(server, room, member=pupil)
    learner.look_at((await room.press(pupil, "practice:homework")).prompt)
    await learner.press("next")
    return learner


def scoring(points):
    answers = iter(range(10))
    return lambda _: next(answers) < points


def sheets(server, report):
    book = openpyxl.load_workbook(io.BytesIO(server.download(report.prompt.attachments[1])))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n"}
    return [[*sheet.values] for sheet in book]


async def test_a_pupil_is_told_who_sees_the_score_and_the_host_sees_only_the_best(server, room):
    teacher, [keen, quitter, private], _ = await taught(server, room, topic="on", language="en")
    note = await room.press(keen, "practice:homework")
    assert (note.public, server.sql("SELECT * FROM practice_sessions")) == ([], [])
    assert "The host, teacher, will see your best score" in note.told
    learner = await at_homework(server, room, keen)
    for points in (6, 9, 7):
        await learner.finish(scoring(points))
        assert "the host sees your best score" in learner.text
        assert learner.over
        await learner.press("practice:again")
    assert "best score so far is **9/10**" in (await room.press(keen, "practice:homework")).told
    await (await at_homework(server, room, quitter)).answer()
    learner = Learner(server, room, member=private)
    await learner.slash("dni practice", topic="on")
    await learner.finish()

    report = await room.press(teacher, "report")
    assert "Homework done so far: 1 of 3" in report.told
    assert re.findall(r"(player\d).*homework: (\S+)", report.told) == [(keen.name, "9/10")]


async def test_homework_with_no_topic_is_on_the_cards_and_begins_with_what_was_missed(server, room):
    teacher, pupils = await lesson(server, room, 2)
    cards = []
    while not cards or cards[-1] in ("today", "tomorrow", "yesterday"):  # which the course begins with anyway
        await server.wait(REVEAL_SECONDS * bool(cards))
        cards.append(room.game.table.match.open_draws[0].question.subject)
        await room.move(right=cards[-1] in ("today", "tomorrow", "yesterday"))
    await room.confirm(teacher, "dni finish")
    asked = await (await at_homework(server, room, pupils[0])).finish()
    assert asked[0].item == card_item(cards[-1])
    assert all(question.item.startswith("card-") for question in asked)


async def test_what_was_missed_comes_first_even_if_the_pupil_had_known_it(server, room):
    learner = Learner(server, room, member=server.people[0])
    for _ in range(4):
        await learner.slash("dni practice", topic="on")
        await learner.finish()
    _, pupils, missed = await taught(server, room, topic="on")
    for _ in range(4):  # the item has several phrases, and it is this one each time
        first = await (await at_homework(server, room, pupils[0])).to_question()
        assert (first.item, first.phrase(library.course(Language.PL)).text) == (
            missed.item,
            phrase_in(missed.subject)[0],
        )
    assert len(library.course(Language.PL).items[missed.item].phrases) > 1


async def test_homework_is_explained_in_the_lessons_language_unless_the_pupil_has_chosen_one(server, room):
    teacher, [new, chooser, changer], _ = await taught(server, room, cards="en", language="uk")
    assert "Домашнє завдання" in (await room.press(new, "practice:homework")).told
    learner = await at_homework(server, room, new)
    assert (learner.session.cards, learner.session.language) == ("en", "uk")
    await learner.slash("dni practice", cards="de")
    await learner.slash("dni practice")
    assert not learner.session.language_chosen

    await Learner(server, room, member=chooser).slash("dni practice", cards="de", language="fr")
    assert (await at_homework(server, room, chooser)).session.language == "fr"

    learner = await at_homework(server, room, changer)
    await learner.press("practice:languages")
    await learner.choose("practice:from", "de")
    assert learner.session.language == "de"
    await learner.finish()
    assert "homework: 10/10" in (await room.press(teacher, "report")).told


async def test_an_earlier_releases_homework_button_works_and_shares_nothing(server, room):
    teacher, [pupil, *_], _ = await taught(server, room, topic="on")
    learner = Learner(server, room, member=pupil)
    learner.look_at((await room.click_stale(pupil, room.last, "dni:practice:homework:pl:on")).prompt)
    units = {library.course(Language.PL).items[each.item].unit for each in await learner.finish()}
    assert (units, "host" in learner.text) == ({"on"}, False)
    assert "so far: 0 of 3" in (await room.press(teacher, "report")).told


async def test_the_workbook_has_a_term_and_outlives_the_messages_and_the_list(server, room):
    teacher, absentee = server.moderator, server.member("absentee", nick="=cmd")
    await paste(room, teacher, FRUIT.replace("= ", "= +*"), name="=Fruit, *2b*")
    _, pupils, _ = await taught(server, room, teacher, topic="=Fruit, *2b*")
    server.sql("DELETE FROM word_lists")
    for pupil, points in ((pupils[0], 8), (absentee, 0), (teacher, 10)):
        await (await at_homework(server, room, pupil)).finish(scoring(points))
    first = server.env.now().astimezone()
    await server.wait(7 * DAY)
    await taught(server, room, teacher)
    second = server.env.now().astimezone()
    await room.last.delete()
    await server.restart()

    elsewhere = server.room()
    latest = await elsewhere.slash(teacher, "dni report")
    assert (latest.public, "Report: Days of the week" in latest.told) == ([], True)
    dates, topics, headings, *rows = sheets(server, latest)[2]
    assert [dates[1][:10], dates[3][:10]] == [f"{first:%Y-%m-%d}", f"{second:%Y-%m-%d}"]
    assert (topics[1::2], headings[2]) == (("=Fruit, *2b*", "Days of the week"), "Homework (out of 10)")
    assert rows == [
        ("=cmd", None, 0, None, None),
        ("player1", 0, 8, 0, None),
        ("player2", 100, None, 100, None),
        ("player3", 100, None, 100, None),
    ]

    [menu] = latest.prompt.components[0].children
    earlier = await elsewhere.choose(teacher, "report", menu.options[1].value, latest.prompt)
    assert "Report: =Fruit, \\*2b\\*" in earlier.told
    assert "=cmd · not in class · homework: 0/10" in earlier.told
    assert "(+\\*" in earlier.told
    for file in earlier.prompt.attachments:
        assert re.fullmatch(rf"report-{first:%Y-%m-%d}-\d{{4}}-fruit-2b\.(csv|xlsx)", file.filename)
    assert sheets(server, earlier)[0][0][0] == f"{dates[1]} · =Fruit, *2b*"
    _, row, *_ = csv.reader(io.StringIO(server.download(earlier.prompt.attachments[0]).decode("utf-8-sig")))
    assert row[-3:] == ["0", dates[1], "'=Fruit, *2b*"]


async def test_the_host_posts_the_homework_again_in_any_channel(server, room):
    teacher, [pupil, *_], _ = await taught(server, room, topic="on", language="de")
    await room.last.delete()
    elsewhere = server.room()
    report = (await elsewhere.slash(teacher, "dni report")).prompt
    [posted] = (await elsewhere.press(teacher, "results:post", report)).public
    assert "Hausaufgabe" in posted.content and "player" not in posted.content
    assert len(elsewhere.message(report.id).attachments) == 2
    assert "**0/1**" in (await elsewhere.press(pupil, "results")).told
    await (await at_homework(server, elsewhere, pupil)).finish()
    assert "homework: 10/10" in (await room.slash(teacher, "dni report")).told


async def test_a_lists_words_stay_text_in_the_workbook_and_the_csv_file(server, room):
    pairs = {"=1+1": "@SUM(A1)", '+a,=b;-c "d"': "-2+3", "<r>&</r>": "https://x.org", "007": "{=A1}"}
    await paste(room, server.moderator, "\n".join(map("\t".join, pairs.items())))
    teacher, _ = await lesson(server, room, 2, topic="Fruit", language="en")
    for _ in range(2):
        await room.move(right=False)
        await room.move()  # to the next round
        await room.move()
        await room.move()
    await room.confirm(teacher, "dni finish")
    report = await room.press(teacher, "report")
    people, phrases, _ = sheets(server, report)
    assert {row[0] for row in phrases[2:]} <= {f"{word} ({meaning})" for word, meaning in pairs.items()}
    assert len(phrases[2:]) >= 3 and any(word in people[2][-1] for word in pairs)
    text = server.download(report.prompt.attachments[0]).decode("utf-8-sig")
    for delimiter in ",;\t":  # a spreadsheet may guess another than ours
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
    assert "Wrong: =1+1" in text or "Wrong: +a,'=b;'-c" in text


async def test_a_report_gives_a_lists_meanings_where_the_board_is_in_the_teachers_language(server, room):
    await paste(room, server.moderator, FRUIT, cards="en")
    teacher, _, missed = await taught(server, room, topic="Fruit")
    assert "**{} ({})**".format(*phrase_in(missed.subject)) in (await room.press(teacher, "report")).told


async def test_homework_on_a_list_leaves_a_pupils_own_course_as_it_was(server, room):
    await paste(room, server.moderator, FRUIT)
    learner = Learner(server, room, member=server.people[0])
    await learner.slash("dni practice", cards="de")
    _, [pupil, *_], _ = await taught(server, room, topic="Fruit")
    await (await at_homework(server, room, pupil)).finish()
    assert "Montag" in await learner.slash("dni practice")


async def test_every_lesson_can_be_reached_through_the_menu(server, room, monkeypatch):
    monkeypatch.setattr(teach, "MOST_CHOICES", 3)
    teacher = server.member("teacher")
    for _ in range(5):
        await lesson(server, room, 2, teacher=teacher)
        await room.confirm(teacher, "dni finish")
        await server.wait(3600)
    report, offered = (await room.slash(teacher, "dni report")).prompt, set()
    for _ in range(3):
        values = [option.value for option in report.components[0].children[0].options]
        offered.update(values)
        report = (await room.choose(teacher, "report", values[-1], report)).prompt
    assert offered == {record["id"] for record in server.records()}


async def test_a_report_is_its_hosts_alone_and_stays_in_its_server(server, room):
    teacher, [pupil, *_], _ = await taught(server, room)
    [report] = button_ids(room.last, "report")
    for other in (pupil, server.moderator, server.manager):
        assert "No party of yours" in await room.refused(room.slash(other, "dni report"))
        forged = report.replace("report:", "report:lesson:")
        assert "Only the host" in await room.refused(room.click_stale(other, room.last, forged))
    guild = server.env.create_guild()
    visitor = guild.add_member(teacher.user)
    elsewhere = server.room(guild.create_text_channel("other"))
    assert "No party of yours" in (await elsewhere.slash(visitor, "dni report")).told


@pytest.mark.parametrize("erased", ["pupil", "host", "server"])
async def test_erasing_reaches_the_lessons_and_the_homework(server, room, erased):
    teacher, [pupil, slow, _], _ = await taught(server, room, language="en")
    await (await at_homework(server, room, pupil)).finish()
    unfinished = await at_homework(server, room, slow)
    assert len(server.sql("SELECT * FROM homework")) == 1
    if erased == "server":
        server.sql("UPDATE guilds SET purge_at = 1")
        await server.bot.database.commit(erasure.purge_some, server.guild.id, math.inf)
    else:
        person = pupil if erased == "pupil" else teacher
        await room.confirm(person, "dni forget")
        assert str(person.id) not in server.dump()
    if erased != "pupil":
        await unfinished.finish()
    assert server.sql("SELECT * FROM homework") == []
    assert len(server.sql("SELECT * FROM lessons")) == (erased == "pupil")
    if erased == "host":
        assert "will see" not in (await room.press(slow, "practice:homework")).told


async def test_a_teacher_who_joined_by_mistake_has_no_row(server, room):
    teacher, _ = await lesson(server, room, 2)
    await room.press(teacher, "team")
    for pupil in server.people[:2]:
        await room.answer(pupil)
    await server.wait(20)
    await room.slash(teacher, "dni leave")
    await room.confirm(teacher, "dni finish")
    report = await room.press(teacher, "report")
    assert "teacher" not in f"{report.told} {sheets(server, report)}"


@pytest.mark.parametrize("number", [2, 3])
@pytest.mark.parametrize(
    ("change", "found"),
    [
        ("phase = 'stopped'", True),
        ("phase = 'playing'", False),
        ("phase = 'stopped', state = json_set(state, '$.host', NULL)", False),
        ("phase = 'stopped', state = 'damaged'", False),
    ],
)
def test_the_upgrade_finds_each_finished_party_that_has_a_host(number, change, found, tmp_path):
    path, parties = tmp_path / "dni.db", "id IN (SELECT game_id FROM matches WHERE mode = 'party')"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text("utf-8"))
        hosted = connection.execute(
            f"SELECT guild_id, state ->> 'host', id FROM games WHERE {parties}"
        ).fetchall()
        connection.executescript(f"UPDATE games SET {change} WHERE {parties}")
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection:
        assert hosted
        assert connection.execute("SELECT * FROM lessons").fetchall() == hosted * found
