"""In every course, nothing but knowing helps. Run with -s to see each trick's share, unit by unit."""

from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from bot.courses import library
from bot.i18n import languages
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from game.practice.course import Task
from game.practice.grading import judge, typed
from game.practice.memory import Grade, Mastery
from game.practice.questions import ask
from game.practice.spelling import normal

COURSES = [language for language in languages.for_cards() if library.course(language)]


def questions(glossary, times):
    course, chance, word = glossary.course, Random(1), cache(glossary.word)
    for item in course.items.values():
        for level in (Mastery.RECOGNISE, Mastery.CHOOSE):
            for _ in range(times):
                yield item, ask(course, item, level, word, chance, knows_days=True)


def offered(cards, reader, item, level, times=60):
    """Every choice that was seen for the item."""
    glossary, chance = Glossary(library.course(Language(cards)), Language(reader)), Random(1)
    course = glossary.course
    asked = [ask(course, course.items[item], level, glossary.word, chance, True) for _ in range(times)]
    return {choice for question in asked for choice in question.choices}


@cache
def trigrams(text):
    return {f"  {text} "[at : at + 3] for at in range(len(text) + 1)}


@cache
def likeness(one, other):
    return len(trigrams(one) & trigrams(other)) / len(trigrams(one) | trigrams(other))


@cache
def chances(right, wrong):
    """How likely each guessing trick is to find the right choice. It picks among those it scores highest."""
    choices = (right, *wrong)
    measures = {
        "length": [len(choice) for choice in choices],
        "words": [choice.count(" ") for choice in choices],
        "capitals": [sum(map(str.isupper, choice)) for choice in choices],
        "likeness": [round(sum(likeness(one, other) for other in choices), 6) for one in choices],
    }
    return {
        f"{end.__name__} {name}": (scores[0] == end(scores)) / scores.count(end(scores))
        for name, scores in measures.items()
        for end in (max, min)
    }


@pytest.mark.parametrize("language", COURSES)
def test_no_trick_does_much_better_than_a_blind_guess(language):
    tries = defaultdict(list)
    for item, question in questions(Glossary(library.course(language), Language.EN), times=24):
        wrong = frozenset(question.choices) - {question.right}
        tries[item.unit].append((chances(question.right, wrong), question.choices.index(question.right)))
    tries["all"] = [each for unit in tries.values() for each in unit]
    shares = {}
    for where, tried in tries.items():
        won = {trick: sum(chance[trick] for chance, _ in tried) for trick in tried[0][0]}
        won |= Counter(f"place {place + 1}" for _, place in tried)
        shares[where] = {trick: wins / len(tried) for trick, wins in won.items()}
        print(f"{language} {where:10}", *(f"{trick} {share:.0%}" for trick, share in shares[where].items()))
    assert {trick: share for trick, share in shares.pop("all").items() if not 0.21 < share < 0.29} == {}
    assert [where for where, by_trick in shares.items() if max(by_trick.values()) > 0.35] == []


@pytest.mark.parametrize("language", COURSES)
def test_from_every_language_one_of_four_choices_is_right_and_each_other_has_a_reason(language):
    course = library.course(language)
    for reader in set(languages.for_messages()) - {language}:
        glossary = Glossary(course, reader)
        word = cache(glossary.word)
        for _, question in questions(glossary, times=1):
            assert len({normal(choice) for choice in question.choices}) == 4, question
            markings = {choice: judge(course, question, choice, word) for choice in question.choices}
            assert markings.pop(question.right).grade is Grade.RIGHT, question
            for choice, marking in markings.items():
                assert marking.grade is Grade.WRONG and glossary.reasons(marking), (question, choice)
                if question.task is Task.PHRASE:
                    assert typed(course, question.phrase(course), choice, word).grade != Grade.RIGHT


@pytest.mark.parametrize(
    ("reader", "cue"),
    [("en", "in three days' time"), ("de", "in drei Tagen (wann?)"), ("fr", "dans trois jours")],
)
def test_a_count_of_days_ahead_cannot_be_read_as_how_long_something_takes(reader, cue):
    glossary = Glossary(library.course(Language.PL), Language(reader))
    assert glossary.word(glossary.course.items["card-in-three"].phrases[0].meaning) == cue


@pytest.mark.parametrize(
    ("cards", "reader", "item", "level", "also_right"),
    [
        ("fr", "en", "on-mon", Mastery.CHOOSE, {"le lundi", "le mercredi", "le vendredi"}),
        ("pl", "en", "usually-mon", Mastery.CHOOSE, {"w poniedziałek", "w piątek"}),
        ("de", "en", "usually-mon", Mastery.CHOOSE, {"am Montag", "am Donnerstag"}),
        ("pl", "fr", "on-mon", Mastery.RECOGNISE, {"le lundi"}),
        ("pl", "fr", "on-mon", Mastery.CHOOSE, {"poniedziałek"}),
        ("pl", "en", "last-mon", Mastery.CHOOSE, {"zeszły poniedziałek", "zeszły piątek"}),
    ],
)
def test_what_is_right_in_another_reading_of_the_cue_is_not_offered(cards, reader, item, level, also_right):
    assert offered(cards, reader, item, level).isdisjoint(also_right)


def test_a_choice_does_not_stand_out_by_its_kind():
    assert all(each.endswith("!") for each in offered("es", "en", "see-you", Mastery.CHOOSE))
    assert "at the weekend" in offered("pl", "en", "on-sun", Mastery.RECOGNISE) | offered(
        "pl", "en", "on-tue", Mastery.RECOGNISE
    )
