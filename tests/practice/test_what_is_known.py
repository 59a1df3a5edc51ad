"""What an answer proves."""

from dataclasses import replace

import pytest

from bot.courses import library, steps
from bot.i18n import languages
from game.language import Language
from game.practice import session as rules
from game.practice.memory import Mastery, Memory
from game.practice.planning import Planned
from game.practice.spelling import bare


def typing(cards, item, said=None):
    """The question at the typing step, and the memory after that answer."""
    course = library.course(cards)
    word = steps.worder(Language.EN, course)
    start = rules.begin(course, {}, word, rules.Request(Language.EN), 0, 0)
    asked = rules.go_on(replace(start, queue=(Planned(item, Mastery.TYPE),), knows_days=True), course, word)
    _, review = rules.answer(asked, course, said(asked.question) if said else asked.question.right, word)
    return asked.question, Memory(Mastery.TYPE, taught=True).after(review.grade, review.occasion, 0, 0)


@pytest.mark.parametrize("cards", languages.for_cards())
@pytest.mark.parametrize("item", ["after-mon", "before"])
def test_a_phrase_of_the_weeks_order_is_known_only_once_it_is_typed_itself(cards, item):
    course = library.course(cards)
    question, memory = typing(cards, item)
    assert question.right == question.phrase(course).text and memory.known
    assert not typing(cards, item, lambda question: question.phrase(course).answer.text)[1].known


@pytest.mark.parametrize(("cards", "said"), [("en", "Monday"), ("de", "Montag")])
def test_a_days_name_alone_is_right_for_on_monday_but_does_not_make_it_known(cards, said):
    _, memory = typing(Language(cards), "on-mon", lambda _: said)
    assert (memory.known, memory.shaky) == (False, False)
    assert typing(Language(cards), "day-mon", lambda _: said)[1].known


async def test_typing_without_accents_earns_the_point_and_is_never_a_miss(server, learner):
    tips = set()
    for _ in range(6):
        await learner.slash("dni practice", topic="days")
        while question := await learner.to_question():
            if question.choices:
                await learner.answer()
            elif "Nearly" in (told := await learner.type(bare(question.right))):
                tips.add(next(line for line in told.splitlines() if "⌨️" in line))
        assert (
            "10/10" in learner.text and "tripping" not in learner.text and "look at again" not in learner.text
        )
    assert "**Mind the spelling**\n🟨 " in learner.text
    assert any(tip.startswith("-# ⌨️ To type ś, add this language's keyboard") for tip in tips)
    wednesday = learner.memories["day-wed"]
    assert (wednesday.misses, wednesday.shaky, wednesday.known) == (0, False, False)
