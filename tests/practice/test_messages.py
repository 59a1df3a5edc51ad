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
from game.practice.course import Task
from game.practice.memory import Mastery
from game.practice.planning import Planned
from game.practice.questions import ask
from game.practice.spelling import normal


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


def letters(text):
    return f" {normal(text.replace('-', ''))} "


@pytest.mark.parametrize("cards", languages.for_cards())
def test_no_question_shows_its_own_answer_to_a_reader_of_any_language(cards):
    course, shown = library.course(cards), []
    for reader in languages.for_messages():
        glossary = Glossary(course, reader)
        for phrase in (each for each in course.phrases if not each.answer or each.card or not each.given):
            meaning = glossary.word(phrase.meaning)
            cue = letters(f"{meaning} {glossary.sense(phrase) or ''}")
            if letters(meaning) in letters(phrase.text) or any(
                letters(each) in cue for each in phrase.accepted.values()
            ):
                shown.append((reader.value, phrase.text, meaning))
    assert shown == []


@pytest.mark.parametrize("cards", languages.for_cards())
def test_today_is_never_asked_after_saying_what_day_it_is(cards):
    course = library.course(cards)
    word, item = Glossary(course, Language.EN).word, course.items["card-today"]
    tasks = {
        ask(course, item, level, word, Random(seed), True).task for level in Mastery for seed in range(9)
    }
    assert tasks == {Task.MEANING, Task.PHRASE}


def test_the_recap_of_a_right_answer_does_not_tell_the_next():
    course = library.course(Language.PL)
    glossary = Glossary(course, Language.EN)
    start = rules.begin(course, {}, glossary.word, rules.Request(Language.EN), 0, 0)

    def after_monday_then(item):
        queue = (Planned("after-mon", Mastery.RECOGNISE), Planned(item, Mastery.TYPE))
        asked = rules.go_on(replace(start, queue=queue, lesson=None), course, glossary.word)
        session, _ = rules.answer(asked, course, "wtorek", glossary.word)
        return practice.message(glossary, StoredSession(1, 1, session, course, 0), Language.EN).content

    assert "✅ Right! po poniedziałku → **wtorek**" in after_monday_then("day-fri")
    assert "✅ Right!\n" in after_monday_then("day-tue") and "wtorek" not in after_monday_then("day-tue")


async def test_a_wrong_sentence_is_quoted_without_its_full_stop(learner):
    await learner.slash("dni practice", topic="tenses")
    await learner.answer(right=False)
    assert learner.session.answers[-1].said.endswith(".")
    assert f"Not “{learner.session.answers[-1].said[:-1]}”. The answer is" in learner.text
