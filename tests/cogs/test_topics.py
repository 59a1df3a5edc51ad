"""Quiz and party with topics, from the lobby to the homework."""

import re
from dataclasses import replace

import pytest

from bot.courses import library
from cogs.messages import option_codes
from data.queries import practice
from game.language import Language
from game.match import Finish, Mode, Pace
from game.tables.options import MAX_MINUTES, MAX_TURN_SECONDS, Options
from game.tables.replacing import KEPT_SECONDS
from game.tables.table import REVEAL_SECONDS
from game.turn import phrase_in
from game.verify import verify
from tests.support.lessons import lesson
from tests.support.server import all_text, button_ids

POLISH = library.course(Language.PL)


def question(room):
    return room.game.table.match.open_draws[0].question


def controls(message, action):
    children = [child for row in message.components for child in row.children]
    return [child for child in children if child.custom_id.startswith(f"dni:{action}:")]


def explains(text, asked, said):
    reason = re.sub("[*~]|↔️ ", "", asked.teaching.faults[said])
    return f"~~{asked.choices[said]}~~" in text and len(reason) > 10 and reason in re.sub("[*~]", "", text)


async def test_a_topic_with_another_mode_is_refused(server, room):
    outcome = await room.slash(server.people[0], "dni start", mode="classic", topic="on")
    assert "Only quiz and party" in outcome.told
    assert room.game is None


async def test_a_topic_that_the_cards_course_lacks_is_refused(server, room, monkeypatch):
    monkeypatch.setattr(library, "course", lambda _: replace(POLISH, units=POLISH.units[:2]))
    assert "doesn't have that topic" in (await room.slash(server.people[0], "dni start", topic="on")).told
    assert room.game is None


def test_the_longest_options_with_a_topic_fit_a_button():
    clock = MAX_TURN_SECONDS
    longest = Options(Mode.PARTY, Finish.EXACT, turn_seconds=clock, round_seconds=clock, minutes=MAX_MINUTES)
    for paces in ({"usual_pace": Pace.QUICK}, {"chosen_pace": Pace.QUICK}):
        options = replace(longest, chosen_topics=(POLISH.units[-1].id,), **paces)
        codes = option_codes.encode(options)
        assert len(":".join(["dni:confirm:replace", "9" * 11, *codes])) <= 100
        assert option_codes.decode(codes) == options


async def test_a_table_that_replaces_an_abandoned_one_keeps_its_topic(server, room):
    await room.begin(turn_seconds=0)
    await server.wait(KEPT_SECONDS + 1)
    await room.confirm(server.people[2], "dni start", topic="questions")
    assert room.game.table.options.topics == ("questions",)


@pytest.mark.parametrize("layout", ["compact", "full"])
async def test_a_quiz_asks_reveals_and_remembers(server, room, layout):
    await room.slash(server.manager, "dni settings", layout=layout)
    await room.begin(topic="on", language="en")
    pupil = room.actor
    await room.move()
    asked, first_ids = question(room), button_ids(room.last, "option")
    phrase, meaning = phrase_in(asked.subject)
    assert [button.label for button in controls(room.last, "option")] == list(asked.choices)
    assert f"How do you say this?\n**{meaning}**\n-# As in: " in room.last.content
    assert phrase not in all_text(room.last)
    assert not any("option" in child.custom_id for child in room.last.components[-1].children)
    assert button_ids(room.last, "words") == []
    assert "question on the topic" in (await room.press(pupil, "rules")).told

    await server.restart()
    await room.answer(pupil, right=False)
    said = (asked.right + 1) % 4
    assert f"The right answer: **{phrase}**\n-# {meaning}\n-# " in room.last.content
    assert "w środę" in all_text((await room.press(pupil, "words")).prompt)
    assert explains(room.last.content, asked, said)
    assert f"**{phrase}** ({meaning}) · missed 1 of 1" in (await room.slash(pupil, "dni stats")).told
    assert list(await server.bot.database.read(practice.memories, pupil.id, Language.PL)) == [asked.item]

    await room.move()
    assert set(first_ids).isdisjoint(button_ids(room.last, "option"))
    await room.move()
    wrong, right = server.records()[0]["turns"]
    assert (wrong["right"], wrong["piece"], right["right"]) == (False, None, True)
    assert right["piece"] is not None


async def test_computers_and_the_clock_get_real_questions_and_the_record_verifies(server, room):
    await room.begin(people=1, computers=["easy"], topic="tenses", language="en", pace="quick")
    for _ in range(2):
        table = room.game.table
        await server.wait(table.deadline - server.env.now().timestamp())
        [turn] = room.game.table.match.latest
        assert POLISH.items[turn.posed.item].unit == "tenses"
        right = turn.answer == turn.posed.right
        assert (f"**{turn.posed.choices[turn.posed.right]}**" in room.last.content) != right
    assert None in [turn["right"] for turn in server.records()[0]["turns"]]
    await room.finish()
    [record] = server.records()
    assert (record["topics"], verify(record).status) == (["tenses"], "won")
    replay = await room.press(server.people[0], "replay")
    assert replay.prompt.attachments[0].filename.endswith(".gif")


async def test_a_lesson_on_a_topic_from_its_first_round_to_the_homework(server, room):
    teacher, pupils = await lesson(server, room, topic="on", language="en")
    asked = question(room)
    phrase, meaning = phrase_in(asked.subject)
    rare, common = (asked.right + 1) % 4, (asked.right + 2) % 4
    assert phrase not in all_text(room.last)
    noted = await room.say(pupils[0], rare)
    assert f"**{meaning}**\nYour answer: **{asked.choices[rare]}**" in noted.told
    for pupil, said in zip(pupils[1:], (common, common, asked.right), strict=True):
        await room.say(pupil, said)
    reveal = room.last.content
    assert f"**{phrase}**\n-# {meaning}\n" in reveal
    assert ("Right answers: 1 of 4." in reveal, "(2 of you chose it.)" in reveal) == (True, True)
    assert explains(reveal, asked, common)
    assert re.search("Red team is wrong.\n.*Blue team is right", reveal)

    items = []
    for _ in range(3):
        await server.wait(REVEAL_SECONDS)
        items.append(question(room).item)
        await room.move()
    assert [item == asked.item for item in items] == [False, False, True]

    await room.confirm(teacher, "dni finish")
    report = await room.press(teacher, "report")
    assert f"- **{phrase} ({meaning})**: 3 of 8 wrong" in report.told
    assert f"Wrong: {phrase}" in server.download(report.prompt.attachments[0]).decode()
    assert f"**{phrase}**, not ~~{asked.choices[rare]}~~" in (await room.press(pupils[0], "results")).told
    assert verify(server.records()[0]).turns == 8
    homework = await room.press(pupils[0], "practice:homework")
    assert (homework.public, "On which day?" in homework.told) == ([], True)
    await room.press(teacher, "rematch")
    assert "On which day?" in room.last.content


@pytest.mark.parametrize("left", [None, replace(POLISH, units=POLISH.units[:2])])
async def test_a_game_goes_on_when_its_course_loses_the_topic(server, room, monkeypatch, left):
    teacher, _ = await lesson(server, room, pupils=2, topic="on", language="en")
    phrase, meaning = phrase_in(question(room).subject)
    english = library.course(Language.EN)
    monkeypatch.setattr(library, "course", {Language.PL: left, Language.EN: english}.get)
    await room.slash(teacher, "dni board")
    await room.move(right=False)
    assert f"**{phrase}**\n-# {meaning}" in room.last.content
    await server.wait(REVEAL_SECONDS)
    item = (left or english).items[question(room).item]
    assert item.unit == ("days" if left else "on")
    assert question(room).choices[question(room).right] in item.texts
    await room.move(right=False)
    assert any(f"**{text}**" in room.last.content for text in item.texts)
    await room.confirm(teacher, "dni finish")
    assert f"**{phrase} ({meaning})**" in (await room.press(teacher, "report")).told
