"""What a learner puts aside stays away."""

from random import Random
from unittest import mock

import pytest

from bot.courses import library, steps
from game.language import Language
from game.practice.memory import Mastery
from game.practice.questions import ask

COURSE = library.course(Language.PL)


async def test_an_item_is_put_aside_at_its_lesson_and_brought_back_from_the_score(learner):
    await learner.slash("dni practice")
    await learner.press("practice:aside")
    assert "put aside: **poniedziałek**\n" in learner.text and "## wtorek" in learner.text
    assert "you will still meet it" in learner.text
    for _ in range(2):
        asked = [question.item for question in await learner.finish()]
        assert len(asked) == 10 and "day-mon" not in asked
        await learner.press("practice:again")
    await learner.finish()
    assert "will be in your next session" in await learner.choose("practice:back", "day-mon")
    assert not learner.ids("practice:back")
    await learner.press("practice:again")
    assert "## poniedziałek" in learner.text


async def test_an_item_put_aside_at_its_correction_is_neither_retried_nor_listed(learner):
    await learner.slash("dni practice")
    missed = await learner.answer(right=False)
    await learner.press("practice:aside")
    rest = [question.item for question in await learner.finish()]
    assert len(rest) == 9 and missed.item not in rest
    assert "9/10" in learner.text and "look at again" not in learner.text


async def test_a_put_aside_that_loses_to_another_click_does_not_say_that_it_was_done(learner):
    await learner.slash("dni practice")
    put_aside = steps.put_aside

    async def overtaken(database, stored):
        await steps.take(database, stored, None)
        return await put_aside(database, stored)

    with mock.patch.object(steps, "put_aside", overtaken):
        await learner.press("practice:aside")
    assert learner.memories == {} and "## wtorek" in learner.text and "put aside" not in learner.text


async def test_a_topic_that_is_all_put_aside_asks_nothing_and_says_why(learner):
    await learner.slash("dni practice", topic="near")
    for _ in range(5):
        await learner.press("practice:aside")
    assert learner.over and "No mistakes" not in learner.text
    await learner.press("practice:again")
    assert learner.over and "You have put all of this aside" in learner.text
    await learner.choose("practice:back", "card-tomorrow")
    await learner.press("practice:again")
    assert {question.item for question in await learner.finish()} == {"card-tomorrow"}


async def test_a_test_leaves_it_out(learner):
    await learner.slash("dni practice")
    await learner.press("practice:aside")
    await learner.press("practice:test")
    asked = [question.item for question in await learner.finish()]
    assert len(asked) == 10 and "day-mon" not in asked and "Test passed" in learner.text


@pytest.mark.parametrize("action", ["next", "practice:test"])
async def test_it_leaves_a_session_or_a_test_that_was_already_open(learner, action):
    await learner.slash("dni practice")
    await learner.press(action)
    earlier = learner.message
    await learner.slash("dni practice")
    await learner.press("practice:aside")
    learner.look_at(earlier)
    asked = [question.item for question in await learner.finish()]
    assert len(asked) == 10 and "day-mon" not in asked


async def test_a_question_goes_whatever_is_given_before_it(learner):
    await learner.slash("dni practice", topic="questions")
    assert "## Jaki dzień jest dziś?" in learner.text
    await learner.press("practice:aside")
    assert "Jaki dzień jest dziś?" not in {
        question.phrase(COURSE).text for question in await learner.finish()
    }


async def test_a_day_is_not_the_answer_where_another_would_do(learner):
    word, item = steps.worder(Language.EN, COURSE), COURSE.items["ask-tomorrow"]
    answers = {
        ask(COURSE, item, Mastery.TYPE, word, Random(seed), True, {"środa"}).right for seed in range(60)
    }
    assert answers == set(COURSE.day_names) - {"środa"}

    await learner.slash("dni practice")
    for _ in range(6):
        await learner.press("practice:aside")
    await learner.slash("dni practice", topic="questions")
    assert {question.right for question in await learner.finish()} == {"niedziela"}


@pytest.mark.parametrize(
    ("topic", "named"),
    [
        ("spans", "**od poniedziałku**, **od wtorku**, **od czwartku**, **od piątku**"),
        ("tenses", "**{}** (with any day)"),
    ],
)
async def test_all_that_goes_is_named(learner, topic, named):
    await learner.slash("dni practice", topic=topic)
    missed = (await learner.answer(right=False)).phrase(COURSE).text
    await learner.press("practice:aside")
    assert (
        learner.text.startswith(f"💤 This is put aside: {named.format(missed)}\n") and missed in learner.text
    )
    assert "still meet it" not in learner.text
