"""The days against CLDR: through Babel, and through ICU for the words that Babel leaves out."""

import ctypes
import ctypes.util
import os
from datetime import timedelta

import pytest
from babel import Locale
from babel.dates import format_timedelta

from bot.i18n import languages
from bot.i18n.catalogue import say
from game.cards import PLAIN_DECK
from game.language import Language
from tests.languages.card_reader import GRAMMARS

pytestmark = pytest.mark.parametrize("language", [Language(code) for code in GRAMMARS])

PLAIN = {card.offset: f"card-{card.key}" for card in PLAIN_DECK}
# Where a card has a true synonym of CLDR's word.
SYNONYMS = {"pl": {"dziś": "dzisiaj"}}
# Polish calendars have two letters a day, and CLDR has three.
POLISH_CALENDARS = ["pn", "wt", "śr", "cz", "pt", "so", "nd"]
ICU_DAY = 4


def variants(language, key):
    words = say(language, key).split()
    return {" ".join(words), " ".join(SYNONYMS.get(language, {}).get(word, word) for word in words)}


def near_day(language, offset):
    if not (path := ctypes.util.find_library("icui18n")) and not os.environ.get("CI"):
        pytest.skip("needs ICU's library")
    icu, version = ctypes.CDLL(path), path.rpartition(".")[2]
    start, write, close = (
        getattr(icu, f"ureldatefmt_{name}_{version}") for name in ("open", "format", "close")
    )
    start.restype = ctypes.c_void_p
    status, text = ctypes.c_int(0), ctypes.create_string_buffer(128)
    formatter = ctypes.c_void_p(start(language.encode(), None, 0, 256, ctypes.byref(status)))
    length = write(formatter, ctypes.c_double(offset), ICU_DAY, text, 64, ctypes.byref(status))
    close(formatter)
    assert status.value <= 0
    return text.raw[: 2 * length].decode("utf-16")


def test_the_names_of_the_days_and_of_the_language(language):
    locale = Locale(language)
    names = locale.days["stand-alone"]["wide"]
    assert [say(language, f"day-{day}") for day in range(7)] == [names[day] for day in range(7)]
    assert say(language, "picture-centre") == names[6].upper()
    assert languages.own_name(language) == locale.languages[language]


def test_the_short_days_are_cldrs(language):
    forms = Locale(language).days["stand-alone"]
    for day in range(7):
        short = say(language, f"picture-short-day-{day}").lower()
        known = [forms[width][day].lower().rstrip(".") for width in ("short", "abbreviated")]
        assert short in known or (language is Language.PL and short == POLISH_CALENDARS[day])


def test_yesterday_tomorrow_and_their_neighbours(language):
    for offset in range(-1, 2) if language is Language.EN else range(-2, 3):
        assert near_day(language, offset) in variants(language, PLAIN[offset])


def test_counted_days(language):
    numbers = GRAMMARS[language].numbers.split()
    for days in (3, 4, 5, 6, -3, -4, -5, -6):
        counted = format_timedelta(timedelta(days), threshold=1, add_direction=True, locale=language)
        assert counted.replace(str(abs(days)), numbers[abs(days) - 2]) in variants(language, PLAIN[days])
