"""A word list as a unit of a course, so that it is asked, graded and remembered like any other."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.language import Language
from game.practice.course import Item, Meaning, Phrase, Task, Unit
from game.practice.spelling import normal
from game.word_list import Pair, WordList

_TASKS = ((Task.MEANING,), (Task.PHRASE,), (Task.PHRASE,))
_TASKS_WITHOUT_TYPING = ((Task.MEANING,), (Task.PHRASE,), (Task.MEANING,))  # for a word that is only signs
_IN_BRACKETS = re.compile(r"\(.*?\)|\[.*?\]")


def unit(word_list: WordList) -> Unit:
    topic, pairs, ids = word_list.topic, askable(word_list.pairs), item_ids(word_list)
    spellings = [_spellings(pair.word) for pair in pairs]
    meanings = [set(map(_plain, _alternatives(pair.meaning))) for pair in pairs]
    items = []
    for pair, item, own, meant, kin in zip(pairs, ids, spellings, meanings, kinship(pairs), strict=True):
        accepted = dict(own)
        for synonyms, also_meant in zip(spellings, meanings, strict=True):
            if meant <= also_meant or also_meant <= meant:
                accepted |= synonyms | own
        phrase = Phrase(
            pair.word, _as_written(item, pair.meaning), accepted, topic, item, kin=f"{topic}:{kin}"
        )
        items.append(Item(item, topic, (phrase,), _TASKS if own else _TASKS_WITHOUT_TYPING))
    return Unit(topic, _as_written(topic, word_list.name), tuple(items))


@lru_cache(maxsize=256)
def item_ids(word_list: WordList) -> tuple[str, ...]:
    return tuple(f"{word_list.topic}.{pair.key}" for pair in askable(word_list.pairs))


def askable(pairs: Iterable[Pair]) -> list[Pair]:
    """A question about "hotel = hotel" would show its own answer."""
    return [pair for pair in pairs if _plain(pair.word) != _plain(pair.meaning)]


def kinship(pairs: Sequence[Pair]) -> list[int]:
    """A number for each pair, shared by all that a word or a meaning links, directly or through others.

    Kin are never offered against each other, since either might be right.
    """
    sides = [_forms(*pair, *re.split("[,;]", pair.meaning)) for pair in pairs]
    written = set().union(*sides)
    families: list[set[str]] = []
    for pair, family in zip(pairs, sides, strict=True):
        # "go" covers "go (by car)", but brackets tell "be (I)" from "be (you)".
        family |= written & _forms(*re.split("[,;]", _IN_BRACKETS.sub("", ",".join(pair))))
        linked = [each for each in families if not each.isdisjoint(family)]
        families = [*(each for each in families if each.isdisjoint(family)), family.union(*linked)]
    numbers = {side: number for number, family in enumerate(families) for side in family}
    return [numbers[_plain(pair.word)] for pair in pairs]


def _forms(*sides: str) -> set[str]:
    return {_plain(each) for side in sides for each in (side, *_alternatives(side))} - {""}


def _alternatives(side: str) -> list[str]:
    """Of "big / large" and "big/large", but not of "km/h" or "he/she is"."""
    parts = side.split("/")
    alike = len({len(each.split()) for each in parts}) == 1 and min(map(len, parts)) > 1
    return [each.strip() for each in (parts if alike else re.split(" /|/ ", side)) if each.strip()]


def _spellings(word: str) -> dict[str, str]:
    """The whole comes first. What stands in brackets may be left out."""
    whole = [word, *_alternatives(word)]
    short = [" ".join(_IN_BRACKETS.sub("", each).split()) for each in whole]
    return {key: each for each in (*whole, *short) if (key := normal(each))}


def _plain(side: str) -> str:
    return normal(side) or side.strip()


def _as_written(key: str, text: str) -> Meaning:
    """Every reader gets the teacher's words, because English stands in for any language."""
    return Meaning(key, words={Language.EN: text})
