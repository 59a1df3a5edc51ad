"""The catalogues are complete, and the Polish inflects. tests/languages compares their variables."""

import pytest

from bot.cli.languages.source import read
from bot.i18n.catalogue import CatalogueError, say
from cogs.messages.corrections import fact, reasoning
from cogs.messages.wording import Wording, clock_length
from game.cards import CARDS
from game.language import Language
from game.refusal import Reason
from game.tables.news import SHOWN_BY_LOBBY, Event

PL, EN = Language.PL, Language.EN


@pytest.mark.parametrize("language", [Language(code) for code in ("pl", "uk", "de", "es", "fr")])
def test_a_language_has_every_english_message(language):
    assert set(read(EN).messages) - set(read(language).messages) == set()


def test_every_refusal_event_and_card_has_words():
    told_as_turns = {Event.BEGAN, Event.DREW, Event.PLAYED, Event.ROUND_CLOSED}
    needed = {f"refused-{reason}" for reason in Reason} | {f"card-{key}" for key in CARDS}
    needed |= {f"news-{event}" for event in set(Event) - told_as_turns - SHOWN_BY_LOBBY}
    assert needed <= set(read(EN).messages)


def test_a_missing_message_or_argument_is_an_error_not_odd_text():
    for key in ("no-such-message", "day-0.nothing", "news-joined"):
        with pytest.raises(CatalogueError):
            say(PL, key)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (1, "1 pole"),
        (2, "2 pola"),
        (4, "4 pola"),
        (5, "5 pól"),
        (12, "12 pól"),
        (21, "21 pól"),
        (22, "22 pola"),
    ],
)
def test_polish_plurals(steps, words):
    assert (
        say(PL, "turn-steps-left", who="Ala", steps=steps)
        == f"Ala ma już całą układankę, a do mety jeszcze {words}."
    )


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (22, "22 sekundy"),
        (90, "90 sekund"),
        (60, "1 minuta"),
        (18000, "5 godzin"),
        (86400, "1 dzień"),
        (604800, "7 dni"),
    ],
)
def test_clock_lengths(seconds, words):
    assert clock_length(PL, seconds) == words


def test_polish_cases():
    standing = "poniedziałku wtorku środzie czwartku piątku sobocie niedzieli"
    moving = "poniedziałek wtorek środę czwartek piątek sobotę niedzielę"
    assert [say(PL, f"day-{day}.on") for day in range(7)] == [f"na {day}" for day in standing.split()]
    assert [say(PL, f"day-{day}.onto") for day in range(7)] == [f"na {day}" for day in moving.split()]


@pytest.mark.parametrize(
    ("language", "today", "card", "sentence"),
    [
        (PL, 2, "before-yesterday", "Dziś jest środa, więc przedwczoraj był poniedziałek."),
        (PL, 0, "yesterday", "Dziś jest poniedziałek, więc wczoraj była niedziela."),
        (PL, 4, "week-from-tomorrow", "Dziś jest piątek, więc od jutra za tydzień będzie sobota."),
        (PL, 5, "today", "Dziś jest sobota, a „dziś” to właśnie ten dzień."),
        (EN, 2, "before-yesterday", "Today is Wednesday, so the day before yesterday was Monday."),
        (EN, 5, "tomorrow", "Today is Saturday, so tomorrow will be Sunday."),
        (EN, 5, "three-ago", "Today is Saturday, so three days ago it was Wednesday."),
        (EN, 6, "in-three", "Today is Sunday, so in three days it will be Wednesday."),
    ],
)
def test_the_reasoning_after_a_wrong_answer(language, today, card, sentence):
    assert reasoning(Wording(language, PL), today, CARDS[card]) == sentence


@pytest.mark.parametrize(
    ("card", "sentence"),
    [("today", "Сьогодні середа."), ("one-after-yesterday", "На день пізніше, ніж учора, — це середа.")],
)
def test_ukrainian_sets_off_only_a_comparison_with_commas(card, sentence):
    assert fact(Wording(Language("uk"), PL), 2, CARDS[card]) == sentence
