"""In every course, nothing but knowing helps. Run with -s to see each trick's share, unit by unit."""

from collections import Counter, defaultdict
from functools import partial
from random import Random

import pytest

from bot.courses import library, meanings
from bot.i18n import languages
from game.language import Language
from game.practice.course import Task
from game.practice.grading import judge
from game.practice.memory import Grade, Mastery
from game.practice.questions import ask
from game.practice.spelling import normal

COURSES = [language for language in languages.for_cards() if library.course(language)]


def questions(language, reader, times):
    course, chance = library.course(language), Random(1)
    word = partial(meanings.word, reader)
    for item in course.items.values():
        for level in (Mastery.RECOGNISE, Mastery.CHOOSE):
            for _ in range(times):
                yield course, item, ask(course, item, level, word, chance, knows_days=True), word


def trigrams(text):
    return {f"  {text} "[at : at + 3] for at in range(len(text) + 1)}


def tricks(choices):
    """The score that each guessing trick gives each choice. It picks among the highest."""
    grams = [trigrams(choice) for choice in choices]
    likeness = [round(sum(len(own & other) / len(own | other) for other in grams), 6) for own in grams]
    return {
        "longest": [len(choice) for choice in choices],
        "shortest": [-len(choice) for choice in choices],
        "most alike": likeness,
        "odd one out": [-each for each in likeness],
        **{f"place {place + 1}": [at == place for at in range(len(choices))] for place in range(4)},
    }


@pytest.mark.parametrize("language", COURSES)
def test_no_trick_does_much_better_than_a_blind_guess(language):
    reader = Language.PL if language is Language.EN else Language.EN
    won, asked = defaultdict(Counter), Counter()
    for _, item, question, _ in questions(language, reader, times=24):
        right = question.choices.index(question.right)
        for where in ("all", item.unit):
            asked[where] += 1
        for trick, scores in tricks(question.choices).items():
            for where in ("all", item.unit):
                won[where][trick] += (scores[right] == max(scores)) / scores.count(max(scores))
    shares = {where: {trick: wins / asked[where] for trick, wins in won[where].items()} for where in won}
    for where, by_trick in shares.items():
        print(
            f"{language} {where:10}",
            *(f"{trick} {share:.0%}" for trick, share in by_trick.items()),
            sep=" | ",
        )
    assert {trick: share for trick, share in shares.pop("all").items() if not 0.21 < share < 0.29} == {}
    assert [where for where, by_trick in shares.items() if max(by_trick.values()) > 0.39] == []


@pytest.mark.parametrize("language", COURSES)
def test_from_every_language_a_question_has_four_choices_and_one_is_right(language):
    for reader in set(languages.for_messages()) - {language}:
        for course, _, question, word in questions(language, reader, times=1):
            assert len({normal(choice) for choice in question.choices}) == 4, question
            grades = [judge(course, question, choice, word).grade for choice in question.choices]
            assert sorted(grades) == [Grade.RIGHT] + [Grade.WRONG] * 3, question
            if question.task is Task.PHRASE:
                accepted = question.phrase(course).accepted
                assert [each for each in question.choices if normal(each) in accepted] == [question.right]
