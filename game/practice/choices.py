"""The four choices of a question.

If the wrong choices were three variations of the right one, it could be spotted as the one most like the
others. So the four differ in two ways at once (two days, each with "last" and "next"), or are four neighbours
in their group, and any of them could have been the answer.
"""

from collections.abc import Sequence
from random import Random

from game.board import WEEKDAYS
from game.practice.course import Course, Item, Mistake, Phrase, Worder
from game.practice.spelling import normal

CHOICES = 4


def meanings(course: Course, phrase: Phrase, word: Worder, chance: Random) -> list[str]:
    return [word(each.meaning) for each in _four(phrase, _rivals(course, phrase, word), chance)]


def phrases(course: Course, phrase: Phrase, word: Worder, chance: Random) -> list[str]:
    """The phrase and a rival, each said rightly and with the same mistake; or else four phrases."""
    rivals = _rivals(course, phrase, word)
    erring = [each for each in rivals if each is not phrase and _offered(each)]
    close = [each for each in erring if _are_close(each, phrase)] or erring
    if close and (mistake := _mistake(phrase, chance)):
        rival = chance.choice(close)
        offered = _offered(rival)
        alike = [each for each in offered if (each.rule, rival.row) == (mistake.rule, phrase.row)]
        alike = alike or [each for each in offered if each.note == mistake.note] or offered
        wrong = [mistake.text, rival.text, chance.choice(alike).text]
        if len(set(wrong)) == len(wrong) and not any(_is_right(course, phrase, each, word) for each in wrong):
            return [phrase.text, *wrong]
    return [each.text for each in _four(phrase, rivals, chance)]


def days(item: Item, phrase: Phrase, chance: Random) -> list[str]:
    """The day, the one that counting the wrong way gives, and others."""
    assert phrase.answer and phrase.answer.meaning.day is not None
    chosen = {phrase.answer.meaning.day, phrase.day_counted_backwards}
    chosen |= set(chance.sample([day for day in WEEKDAYS if day not in chosen], CHOICES - len(chosen)))
    return [item.answers[day].text for day in sorted(chosen)]


def _offered(phrase: Phrase) -> list[Mistake]:
    return [each for each in phrase.mistakes if each.offered]


def _are_close(one: Phrase, other: Phrase) -> bool:
    """They share their wording or their day. One without a day always counts, so that it is offered too."""
    return one.row == other.row or one.column == other.column or None in (one.column, other.column)


def _mistake(phrase: Phrase, chance: Random) -> Mistake | None:
    """One of its mistakes, or None. Shorter and longer ones are equally likely, so length is no clue."""
    by_length: dict[int, list[Mistake]] = {}
    for mistake in _offered(phrase):
        extra = len(mistake.text) - len(phrase.text)
        by_length.setdefault((extra > 0) - (extra < 0), []).append(mistake)
    fitting = by_length.get(chance.choice((-1, 0, 1))) or by_length.get(0)
    return chance.choice(fitting) if fitting else None


def _is_right(course: Course, phrase: Phrase, text: str, word: Worder) -> bool:
    said = normal(text)
    return any(said in each.accepted for each in (phrase, *course.twins(phrase, said, word)))


def _rivals(course: Course, phrase: Phrase, word: Worder) -> list[Phrase]:
    """The phrase's group, without any that could pass for it, in the course's language or the reader's."""
    group = _distinct(phrase, course.groups[phrase.group], word)
    return group if len(group) >= CHOICES else _distinct(phrase, course.phrases, word)


def _distinct(phrase: Phrase, group: Sequence[Phrase], word: Worder) -> list[Phrase]:
    kept, taken = [], {word(phrase.meaning).casefold(), phrase.text.casefold()}
    for each in group:
        if (each.text, each.meaning) == (phrase.text, phrase.meaning):
            kept.append(phrase)
            continue
        names = {word(each.meaning).casefold(), each.text.casefold()}
        if taken.isdisjoint(names) and not each.says_the_same_as(phrase):
            kept.append(each)
            taken |= names
    return kept


def _four(phrase: Phrase, group: Sequence[Phrase], chance: Random) -> list[Phrase]:
    first = group.index(phrase) - chance.randrange(CHOICES)
    neighbours = [group[(first + step) % len(group)] for step in range(CHOICES)]
    # A phrase without a day fits no square, and must not be offered only when it is right.
    if any(each.column is None for each in neighbours):
        return neighbours
    cells = {(each.row, each.column): each for each in group}
    squares = [
        [phrase, far, cells[phrase.row, far.column], cells[far.row, phrase.column]]
        for far in group
        if far.row != phrase.row
        and far.column != phrase.column
        and (phrase.row, far.column) in cells
        and (far.row, phrase.column) in cells
    ]
    return chance.choice(squares) if squares else neighbours
