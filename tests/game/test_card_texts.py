"""Reads each card's words as a speaker would, knowing nothing of the decks' own table of offsets."""

import re

import pytest

from bot.i18n.catalogue import say
from game.cards import CARDS, PLAIN_DECK, RIDDLE_DECK
from game.options import Language

POLISH = {
    "numbers": "jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć "
    "jedenaście dwanaście trzynaście",
    "one": {"dzień": 1, "tydzień": 7},
    "many": {"dni": 1, "tygodnie": 7},
    "and": " i ",
    "days": {"dziś": 0, "jutro": 1, "pojutrze": 2, "wczoraj": -1, "przedwczoraj": -2},
    # Each preposition takes its own case, so a wrong ending has no reading.
    "phrases": [
        ("za (.+)", 0, +1),
        ("(.+) temu", 0, -1),
        ("od jutra za (.+)", 1, +1),
        ("(.+) przed jutrem", 1, -1),
        ("(.+) przed wczorajszym dniem", -1, -1),
        ("(.+) po jutrzejszym dniu", 1, +1),
        ("(.+) po wczorajszym dniu", -1, +1),
    ],
}
ENGLISH = {
    "numbers": "one two three four five six seven eight nine ten eleven twelve thirteen",
    "one": {"the day": 1, "a week": 7},
    "many": {"days": 1, "weeks": 7},
    "and": " and ",
    "days": {"today": 0, "tomorrow": 1, "yesterday": -1},
    "phrases": [
        ("in (.+)", 0, +1),
        ("(.+) ago", 0, -1),
        ("(.+) (?:from|after) tomorrow", 1, +1),
        ("(.+) before tomorrow", 1, -1),
        ("(.+) after yesterday", -1, +1),
        ("(.+) before yesterday", -1, -1),
    ],
}
GRAMMARS = {Language.PL: POLISH, Language.EN: ENGLISH}


def readings(text, grammar):
    spans = dict(grammar["one"])
    for number, word in enumerate(grammar["numbers"].split(), start=1):
        spans |= {f"{word} {unit}": number * days for unit, days in grammar["many"].items()}
    found = [grammar["days"][text]] if text in grammar["days"] else []
    for pattern, origin, direction in grammar["phrases"]:
        if match := re.fullmatch(pattern, text):
            parts = match[1].split(grammar["and"])
            if all(part in spans for part in parts):
                found.append(origin + direction * sum(spans[part] for part in parts))
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dzień przed jutrem", [0]),
        ("dwa dni przed jutrem", [-1]),
        ("dwa dni po wczorajszym dniu", [1]),
        ("od jutra za tydzień", [8]),
        ("dwa tygodnie temu", [-14]),
        # Polish speakers read each of these in more than one way, so no card may use them.
        ("dzień po jutrze", []),
        ("pozajutrze", []),
        ("onegdaj", []),
        ("na trzeci dzień", []),
        ("w przyszły piątek", []),
    ],
)
def test_the_reader_knows_clear_phrases_and_no_ambiguous_ones(text, expected):
    assert readings(text, POLISH) == expected


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("key", CARDS)
def test_a_card_has_one_reading_and_it_is_the_cards_offset(language, key):
    assert readings(say(language, f"card-{key}"), GRAMMARS[language]) == [CARDS[key].offset]


@pytest.mark.parametrize("language", Language)
def test_both_decks_have_sixty_cards_and_the_riddles_twenty_texts_or_more(language):
    assert len(PLAIN_DECK) == len(RIDDLE_DECK) == 60
    assert len({say(language, f"card-{card.key}") for card in RIDDLE_DECK}) >= 20
