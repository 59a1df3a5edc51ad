"""Simulated learners, on the rules and a database alone. `make bench` has them go through the cog."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from data import schema
from data.queries import practice
from game.practice.course import Task
from game.practice.memory import DAY, REST_DAYS, Mastery, Memory
from game.practice.planning import Standing, counted_units, current_unit, for_practice
from tests.support import study
from tests.support.study import CORE, COURSE, Alone


@pytest.fixture
def connection(tmp_path):
    schema.prepare(tmp_path / "dni.db")
    with closing(sqlite3.connect(tmp_path / "dni.db")) as opened:
        opened.execute("BEGIN")
        yield opened


@pytest.fixture
def student(connection):
    return Alone(connection)


@pytest.mark.parametrize("share_right", [0.7, 0.8, 0.95])
@pytest.mark.parametrize("apart", [DAY, 10], ids=["daily", "back to back"])
async def test_the_first_sessions_bring_typing_useful_language_and_every_mistake(
    connection, share_right, apart
):
    for seed in range(2):
        journal = await study.study(Alone(connection, user_id=seed), 6, share_right, seed, apart)
        assert [len(entry.items) for entry in journal] == [10] * 6
        assert journal[-1].known > 0 and study.known_but_never_typed(journal) == 0
        assert min(study.typed_shares(journal)) >= 0.2
        assert study.listed_but_not_asked(journal) == 0
        assert study.session_that_asks(journal, study.ON_WEDNESDAY) <= 6


async def test_a_good_learner_is_taught_the_whole_course_in_order_and_is_not_kept_on_what_is_known(student):
    chance, journal = Random(0), []

    def right(question):
        assert question.item in student.lessons
        return chance.random() < 0.95

    for _ in range(45):
        journal.append(await student.practise(right))
        await student.wait(DAY)
    assert list(dict.fromkeys(student.lessons)) == list(COURSE.items)
    assert list(dict.fromkeys(item for entry in journal for item in entry.items)) == list(COURSE.items)
    assert list(COURSE.items)[: len(CORE)] == CORE != list(COURSE.items)
    ways = {
        (each.question.task, bool(each.question.choices))
        for entry in journal
        for each in entry.session.answers
    }
    assert ways == {(task, chosen) for task in Task for chosen in (True, False)} - {(Task.MEANING, False)}
    assert sum(len(entry.listed) for entry in journal) > 10 and study.listed_but_not_asked(journal) == 0
    assert study.sessions_between_reviews(journal) > 4


@pytest.mark.parametrize("stubborn", [CORE[:5], Random(0).sample(CORE, 5)], ids=["the first", "any"])
async def test_five_items_that_are_always_missed_do_not_hold_up_the_rest(student, stubborn):
    journal = await study.study(student, 60, 0.95, always_missed=stubborn)
    assert study.share_known(journal, leaving_out=stubborn) >= 0.9
    assert study.share_of_questions(journal, stubborn) < 0.15


async def test_an_item_that_keeps_being_missed_is_taught_again_and_rests_longer_each_time(student):
    asked_on = []
    for day in range(28):
        entry = await student.practise(lambda question: question.item != "day-mon")
        asked_on += [day] if "day-mon" in entry.items else []
        if day == 2:
            (planned,) = (
                each for each in for_practice(COURSE, entry.memories, student.now) if each.item == "day-mon"
            )
            assert planned.new and planned.stubborn
        await student.wait(DAY)
    assert asked_on == [0, 1, 2, 3, 3 + REST_DAYS[0], 3 + REST_DAYS[0] + REST_DAYS[1]]


@pytest.mark.parametrize("right", [True, False])
async def test_answers_in_games_neither_lengthen_a_rest_nor_begin_another(connection, student, right):
    for _ in range(4):
        entry = await student.practise(lambda question: question.item != "day-mon")
    promised = entry.memories["day-mon"].rests_until(student.now)
    assert promised
    for student.now in (promised - DAY, promised + DAY):
        practice.add_game_answer(connection, 1, COURSE.language, "day-mon", right, student.now)
    assert "day-mon" in (await student.practise(lambda _: True)).items


async def test_after_a_long_break_nothing_is_new_while_reviews_fill_the_session(student):
    before = (await study.study(student, 14, 0.95))[-1].memories
    await student.wait(90 * DAY)
    due = {item for item, memory in before.items() if memory.due(student.now)}
    assert len(due) > 30
    while len(due) >= 10:
        asked = set((await student.practise(lambda _: True)).items)
        assert asked <= before.keys() and len(asked & due) >= 7
        due -= asked
    assert set((await student.practise(lambda _: True)).items) - before.keys()


async def test_a_session_under_a_wrong_date_puts_nothing_off(student):
    await student.practise(lambda _: True)
    await student.wait(3650 * DAY)
    misdated = await student.practise(lambda _: True)
    await student.wait(-3649 * DAY)
    assert Standing.of(COURSE.units, misdated.memories, student.now).due == len(misdated.memories)
    again = await student.practise(lambda _: True)
    assert set(again.items) == set(misdated.items)
    assert max(memory.due_at for memory in again.memories.values()) < student.now + 7 * DAY


async def test_cards_missed_in_a_game_wait_for_the_days_and_right_clicks_make_nothing_known(
    connection, student
):
    for item, right in [("card-in-six", False), *[("card-tomorrow", True)] * 3]:
        practice.add_game_answer(connection, 1, COURSE.language, item, right, student.now)
    journal = await study.study(student, 3, 1)
    asked = list(dict.fromkeys(item for entry in journal for item in entry.items))
    assert asked[:7] == CORE[:7] and "card-in-six" in journal[2].items
    assert journal[0].known == 0 and study.known_but_never_typed(journal) == 0


def test_the_course_is_complete_without_the_riddles():
    memories = dict.fromkeys(CORE, Memory(Mastery.TYPE, taught=True, known=True))
    assert current_unit(COURSE, memories).optional
    standing = Standing.of(counted_units(COURSE, memories), memories, 0)
    assert standing.known == standing.total == len(CORE)
