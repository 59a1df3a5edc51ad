"""A unit's test gives one verdict, and the memory agrees with it."""

import pytest

from game.practice.memory import Mastery


@pytest.fixture
async def testing(learner):
    await learner.slash("dni practice")
    await learner.press("practice:test")
    return learner


async def test_someone_who_knows_a_unit_skips_it(testing):
    assert "To pass, type 9 of the 10 answers" in testing.text
    asked = await testing.play()
    assert len(asked) == 10 and not any(question.choices for question in asked)
    assert "Test passed" in testing.text and "opens: **Yesterday and tomorrow**" in testing.text
    assert "Known: **7** of" in testing.text
    await testing.press("practice:again")
    assert "card-today" in [question.item for question in await testing.finish()]


async def test_it_stops_once_it_cannot_be_passed_and_the_unit_is_taught(testing):
    missed = []
    while question := await testing.to_question():
        missed.append(question.item)
        await testing.press("practice:pass")
    assert len(missed) == 2 and "0/10" in testing.text and "not passed" in testing.text
    await testing.press("practice:again")
    assert "New" in testing.text and set(missed) <= {question.item for question in await testing.finish()}


async def test_a_word_that_is_missed_in_many_tests_is_taught_and_not_sent_to_rest(server, testing):
    first = testing.session.question.item
    await testing.press("practice:pass")
    await testing.slash("dni practice")
    await testing.press("practice:test")
    server.sql("UPDATE memories SET misses = 3")  # as after three tests
    await testing.finish(lambda question: question.item != first)
    assert "give it a rest" not in testing.text
    await testing.press("practice:again")
    assert testing.session.lesson == first


async def test_misspelt_answers_do_not_pass(testing):
    while question := await testing.to_question():
        assert "Nearly" in await testing.type(question.right[0] + question.right)
    assert "0/10" in testing.text and "not passed" in testing.text and "Known: **0**" in testing.text


async def test_misses_after_every_item_was_right_open_nothing_and_are_not_known(testing):
    for _ in range(7):
        await testing.answer()
    missed = [(await testing.answer(right=False)).item for _ in range(2)]
    assert await testing.to_question() is None
    assert "not passed" in testing.text and "opens" not in testing.text and "Known: **5**" in testing.text
    assert [testing.memories[item].known for item in missed] == [False, False]
    assert "Current unit: The seven days" in await testing.slash("dni stats")


async def test_a_pass_with_one_miss_opens_the_next_unit_and_the_unseen_word_gets_its_lesson(testing):
    missed = await testing.answer(right=False)
    await testing.finish()
    assert "9/10" in testing.text and "Test passed" in testing.text and "opens" in testing.text
    assert "Known: **6**" in testing.text
    await testing.press("practice:again")
    assert "New" in testing.text and f"## {missed.right}" in testing.text


async def test_a_miss_in_a_passed_test_costs_one_step(learner):
    await learner.slash("dni practice")
    await learner.finish()
    await learner.press("practice:test")
    item = next(each.item for each in learner.session.queue if each.item in learner.memories)
    before, answers = learner.memories[item].level, iter([False])
    await learner.finish(lambda question: question.item != item or next(answers, True))
    assert "Test passed" in learner.text
    assert (before, learner.memories[item].level) == (Mastery.TYPE, Mastery.CHOOSE)


async def test_one_pressed_by_mistake_is_left_for_the_very_lesson_that_was_open(learner):
    await learner.slash("dni practice")
    await learner.answer()
    lesson, buttons = learner.text, learner.ids("")
    await learner.press("practice:test")
    await learner.press("practice:leave")
    assert (learner.text, learner.ids("")) == (lesson, buttons)


async def test_one_left_halfway_keeps_its_right_answers(testing):
    await testing.answer()
    await testing.press("practice:leave")
    assert testing.over and "You left the test" in testing.text and "Known: **1**" in testing.text
    await testing.press("practice:again")
    await testing.finish()
    await testing.press("practice:test")
    await testing.press("practice:leave")
    assert "question 1 of 10" in testing.text and not testing.session.testing
