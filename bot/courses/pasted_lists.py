"""Reading a pasted list, with the words that head a spreadsheet's columns in any of our languages."""

from functools import cache

from bot.i18n import languages
from bot.i18n.catalogue import say
from game.practice import pasting
from game.practice.spelling import normal
from game.word_list import Pair

_COLUMNS = ("wordlist-heads-words", "wordlist-heads-meanings")


def read(text: str) -> pasting.Reading:
    return pasting.read(text, _is_heading)


def _is_heading(pair: Pair) -> bool:
    """ "Polish, English" is one. "polski, Polish" names one thing twice, so it is a pair."""
    first, second = map(_named_by, pair)
    return bool(first and second and first != second)


def _named_by(side: str) -> set[str]:
    """Empty unless it is made of headings alone. "Polish word" and "język polski" name a language."""
    headings, text = _headings(), normal(side)
    parts = [text] if text in headings else text.split()
    named = {headings[each] for each in parts} if all(each in headings for each in parts) else set()
    return named - set(_COLUMNS) or named


@cache
def _headings() -> dict[str, str]:
    """From each heading to what it stands for."""
    found = {code.value: code.value for code in languages.for_messages()}
    for reader in languages.for_messages():
        names = locale.languages if (locale := languages.cldr(reader)) else {}
        found |= {normal(name): code for code, name in names.items() if len(code) == 2}
        for key in _COLUMNS:
            found |= {normal(heading): key for heading in say(reader, key).split(",")}
    return found
