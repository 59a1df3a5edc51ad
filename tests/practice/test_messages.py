"""Every lesson, question and correction of every course can be worded, and fits Discord."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.courses import library
from bot.courses.steps import StoredSession
from bot.i18n import languages
from cogs.messages.learn import practice
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from game.practice import session as rules
from game.practice.memory import Mastery
from game.practice.planning import Planned


@pytest.mark.parametrize("cards", languages.for_cards())
def test_each_item_at_each_level_from_changing_languages(cards):
    course, chance = library.course(cards), Random(0)
    for item in course.items.values():
        glossary = Glossary(course, chance.choice(languages.for_messages()))
        word = glossary.word
        start = rules.begin(course, {}, word, rules.Request(glossary.language), chance.getrandbits(32), 0)
        shown = [replace(start, lesson=item.id)]
        for level in Mastery:
            asked = rules.go_on(
                replace(start, queue=(Planned(item.id, level),), knows_days=True), course, word
            )
            question = asked.question
            wrong = next((each for each in question.choices if each != question.right), "*" * 100)
            shown += [asked, rules.answer(asked, course, wrong, word)[0]]
            assert 0 < len(practice.prompt(glossary, question)) <= 100
        for session in shown:
            message = practice.message(glossary, StoredSession(1, 1, session, course, 0), glossary.language)
            buttons = [button for row in message.rows for button in row]
            assert len(message.content) < 1200 and not re.search(r"[{}]|/10", message.content)
            assert len({button.action for button in buttons} & {"choice", "type", "next"}) == 1
            assert all(0 < len(button.label) <= 80 for button in buttons)


@pytest.mark.parametrize(
    ("said", "spelling", "shown"),
    [
        ("w srode", "w środę", "w [s]rod[e] → w [ś]rod[ę]"),
        ("WTOEK!", "wtorek", "WTOEK! → wto[r]ek"),
        ("juttro", "jutro", "jut[t]ro → jutro"),
        ("dzis jest sobota", "Dziś jest sobota.", "dzi[s] jest sobota → Dzi[ś] jest sobota."),
        ("po jutrze", "pojutrze", "po[␣]jutrze → pojutrze"),
        ("s\u0301rodaa", "środa", "środa[a] → środa"),
        ("*sroda*", "środa", "\\*[s]roda\\* → [ś]roda"),
    ],
)
def test_a_nearly_marks_the_letters_that_differ(said, spelling, shown):
    assert re.sub(r"__\*\*(.+?)\*\*__", r"[\1]", practice.differences(said, spelling)) == shown


@pytest.mark.parametrize(
    ("cards", "item", "page"),
    [
        ("en", "card-after-tomorrow", "day_after_tomorrow#English"),
        ("fr", "card-today", "aujourd%27hui#French"),
        ("de", "day-wed", "Mittwoch#German"),
        ("pl", "card-in-three", None),
        ("pl", "on-wed", None),
    ],
)
def test_a_days_name_or_a_near_day_links_to_wiktionary(cards, item, page):
    course = library.course(Language(cards))
    glossary = Glossary(course, Language.PL)
    start = rules.begin(course, {}, glossary.word, rules.Request(Language.PL), 0, 0)
    lesson = practice.message(
        glossary, StoredSession(1, 1, replace(start, lesson=item), course, 0), Language.PL
    )
    assert re.findall(r"<https://en.wiktionary.org/wiki/(.*?)>", lesson.content) == [page] * bool(page)
