"""The four choices of a question.

If the wrong choices were three variations of the right one, it could be spotted as the one most like the
others. So the four differ in two ways at once (two days, each with "last" and "next"), or are four neighbours
in their group, and any of them could have been the answer.
"""

from collections.abc import Callable, Sequence
from random import Random

from game.board import WEEK, WEEKDAYS
from game.practice.course import Course, Item, Mistake, Phrase, Worder
from game.practice.spelling import normal

CHOICES = 4


def meanings(course: Course, phrase: Phrase, word: Worder, chance: Random) -> list[str]:
    return [word(each.meaning) for each in _four(phrase, _rivals(course, phrase, word), chance)]


def phrases(course: Course, phrase: Phrase, word: Worder, chance: Random) -> list[str]:
    """The phrase and a rival, each said rightly and with the same mistake; or else four phrases."""
    rivals = _rivals(course, phrase, word)
    erring = [each for each in rivals if each is not phrase and each.mistakes]
    close = [each for each in erring if each.row == phrase.row or each.column == phrase.column] or erring
    if phrase.mistakes and close:
        rival = chance.choice(close)
        mistake = _mistake(phrase, chance)
        twins = [each for each in rival.mistakes if (each.rule, rival.row) == (mistake.rule, phrase.row)]
        twins = twins or [each for each in rival.mistakes if each.note == mistake.note]
        twin = chance.choice(twins) if twins else _mistake(rival, chance)
        texts = [phrase.text, mistake.text, rival.text, twin.text]
        if len(set(texts)) == CHOICES and twin.text not in phrase.accepted.values():
            return texts
    return [each.text for each in _four(phrase, rivals, chance)]


def days(item: Item, phrase: Phrase, chance: Random) -> list[str]:
    """The day, the one that counting the wrong way gives, and others."""
    assert phrase.answer and phrase.answer.meaning.day is not None
    right = phrase.answer.meaning.day
    start = (phrase.given or phrase.meaning).day or 0
    chosen = {right, (2 * start - right) % WEEK}
    chosen |= set(chance.sample([day for day in WEEKDAYS if day not in chosen], CHOICES - len(chosen)))
    return [item.answers[day].text for day in sorted(chosen)]


def _mistake(phrase: Phrase, chance: Random) -> Mistake:
    """As often a longer one as a shorter one, however many there are of each."""
    by_length: dict[int, list[Mistake]] = {}
    for mistake in phrase.mistakes:
        extra = len(mistake.text) - len(phrase.text)
        by_length.setdefault((extra > 0) - (extra < 0), []).append(mistake)
    return chance.choice(chance.choice(list(by_length.values())))


def _rivals(course: Course, phrase: Phrase, word: Worder) -> list[Phrase]:
    """The phrase's ring, without any that could pass for it, in the course's language or the reader's."""
    ring = _distinct(phrase, course.groups[phrase.group], lambda each: word(each.meaning))
    if len(ring) < CHOICES:
        return _distinct(phrase, course.phrases, lambda each: word(each.meaning))
    return ring


def _distinct(phrase: Phrase, ring: Sequence[Phrase], wording: Callable[[Phrase], str]) -> list[Phrase]:
    kept, taken = [], {normal(wording(phrase)), normal(phrase.text)}
    for each in ring:
        if (each.text, each.meaning) == (phrase.text, phrase.meaning):
            kept.append(phrase)
            continue
        names = {normal(wording(each)), normal(each.text)}
        if taken.isdisjoint(names) and not each.says_the_same_as(phrase):
            kept.append(each)
            taken |= names
    return kept


def _four(phrase: Phrase, ring: Sequence[Phrase], chance: Random) -> list[Phrase]:
    cells = {(each.row, each.column): each for each in ring}
    squares = [
        [phrase, far, cells[phrase.row, far.column], cells[far.row, phrase.column]]
        for far in ring
        if far.row != phrase.row
        and far.column != phrase.column
        and (phrase.row, far.column) in cells
        and (far.row, phrase.column) in cells
    ]
    if squares:
        return chance.choice(squares)
    first = ring.index(phrase) - chance.randrange(CHOICES)
    return [ring[(first + step) % len(ring)] for step in range(CHOICES)]
