"""A language's course: units of items, each with the phrases that it may be asked as."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from game.board import WEEK
from game.cards import Card
from game.language import Language
from game.practice.spelling import bare
from game.word_list import LIST_PREFIX

NEAR_DAYS = 2  # further from today, a card counts its days
GAP = "0"  # in a sentence, where a phrase goes. A digit, because `normal` keeps it and no wording has one.

Spellings = Mapping[str, str]  # right ways to say something, from the `normal` form of each to its spelling
Translations = Mapping[str, str]  # by language code; English is always there


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a phrase says, in no language. Each reader's catalogue words it, unless the course does."""

    key: str
    day: int | None = None
    second: int | None = None  # the day that the phrase runs or leads to
    words: Translations | None = field(default=None, compare=False)
    example: Translations | None = field(default=None, compare=False)


Worder = Callable[[Meaning], str]


@dataclass(frozen=True, slots=True)
class Mistake:
    text: str
    note: str  # which of the course's notes says why
    rule: int  # its place in the course's list of mistakes, which is the same for every day
    offered: bool = True  # as a wrong choice; otherwise it is only explained when someone types it


@dataclass(frozen=True, slots=True)
class Sentences:
    """Whole sentences that are right too: any frame with any filling. There are too many to keep."""

    frames: Spellings  # with a GAP in most
    fillings: Spellings

    def spellings(self) -> dict[str, str]:
        found = {}
        for frame_key, frame in self.frames.items():
            for key, filling in self.fillings.items():
                sentence = frame.replace(GAP, filling)
                capital = sentence[0].upper() if sentence.endswith(".") else sentence[0]
                found[frame_key.replace(GAP, key)] = capital + sentence[1:]
        return found


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    text: str
    meaning: Meaning
    accepted: Spellings  # `text` first
    group: str  # wrong choices come from the same group
    # Phrases of one row differ only in their day or number, and those of one column share it.
    row: str
    column: int | None = None
    mistakes: tuple[Mistake, ...] = ()
    note: str | None = None
    card: Card | None = None
    # For working out a day: what is known, and the phrase that answers.
    given: Meaning | None = None
    answer: "Phrase | None" = None
    sentences: Sentences | None = None
    kin: str = ""  # in a word list: see `lists.kinship`

    @property
    def is_sentence(self) -> bool:
        return self.text.endswith((".", "?", "!"))

    @property
    def day_counted_backwards(self) -> int:
        """The answer of someone who counts the right number of days in the wrong direction."""
        assert self.answer and self.answer.meaning.day is not None
        start = (self.given or self.meaning).day or 0
        return (2 * start - self.answer.meaning.day) % WEEK

    def spellings(self) -> dict[str, str]:
        """Everything that is right when it is typed."""
        return {**(self.sentences.spellings() if self.sentences else {}), **self.accepted}

    def says_the_same_as(self, other: "Phrase") -> bool:
        if self.kin and other.kin:
            return self.kin == other.kin
        if self.card and other.card:
            return self.card.offset == other.card.offset
        return not self.accepted.keys().isdisjoint(other.accepted)


class Task(StrEnum):
    MEANING = "meaning"  # what does this phrase mean?
    PHRASE = "phrase"  # how do you say this?
    DAY = "day"  # which day is it?


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    id: str  # stored in people's memories
    unit: str
    phrases: tuple[Phrase, ...]  # one for each day that it is asked with; the first is taught
    tasks: tuple[tuple[Task, ...], ...]  # by `Mastery`
    answers: tuple[Phrase, ...] = ()  # by weekday, if it is asked for a day

    @property
    def texts(self) -> list[str]:
        return list(dict.fromkeys(phrase.text for phrase in self.phrases))


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    id: str
    title: Meaning
    items: tuple[Item, ...]
    optional: bool = False  # the course is complete without it

    @property
    def is_list(self) -> bool:
        """A teacher's word list is practised only as a topic. It is no step of the course."""
        return self.id.startswith(LIST_PREFIX)

    def listed(self) -> list[tuple[Item, Phrase]]:
        """Its phrases for a word list, in the order of the week. A sentence is listed with only one day."""
        found: dict[tuple[str, Meaning], tuple[Item, Phrase]] = {}
        for item in self.items:
            for phrase in item.phrases[:1] if item.phrases[0].is_sentence else item.phrases:
                found.setdefault((phrase.text, phrase.meaning), (item, phrase))
        rows = [phrase.row for _, phrase in found.values()]
        return sorted(found.values(), key=lambda each: (rows.index(each[1].row), each[1].column or 0))


@dataclass(frozen=True, eq=False)
class Course:
    language: Language
    day_names: tuple[str, ...]
    units: tuple[Unit, ...]
    alike: tuple[int, ...]  # the weekdays, with those that are easily confused side by side
    notes: Mapping[str, Translations]
    pronunciation: Mapping[str, str]  # IPA, by word or run of words
    words: frozenset[str]  # that are known to exist, so that typing one is no slip of the finger
    stand_ins: Mapping[int, str]  # for `str.translate`: what may be typed for a letter, as "ue" for "ü"
    foreign_words: frozenset[str] = frozenset()  # of related languages
    endings: tuple[str, ...] = ()  # without accents

    @property
    def only_lists(self) -> bool:
        """Their words may be in any language, whatever `language` is."""
        return all(unit.is_list for unit in self.units)

    @property
    def memory_keys(self) -> list[str]:
        """What a learner's memories of it are stored under. A list's are the same with any cards."""
        return [self.language, *(unit.id for unit in self.units if unit.is_list)]

    @cached_property
    def items(self) -> dict[str, Item]:
        return {item.id: item for unit in self.units for item in unit.items}

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        """Each thing that the course says, once."""
        found: dict[tuple[str, Meaning], Phrase] = {}
        for item in self.items.values():
            for phrase in item.phrases:
                found.setdefault((phrase.text, phrase.meaning), phrase)
        return tuple(found.values())

    @cached_property
    def groups(self) -> dict[str, list[Phrase]]:
        """Each group's phrases, with those that are easily confused side by side."""
        groups: dict[str, list[Phrase]] = {}
        for phrase in self.phrases:
            groups.setdefault(phrase.group, []).append(phrase)
        for ring in groups.values():
            ring.sort(key=lambda each: -1 if each.meaning.day is None else self.alike.index(each.meaning.day))
        return groups

    @cached_property
    def by_spelling(self) -> dict[str, list[Phrase]]:
        """The phrases that each text stands for, when its accents are left off."""
        found: dict[str, list[Phrase]] = {}
        for phrase in self.phrases:
            for spelling in {bare(each) for each in phrase.accepted}:
                found.setdefault(spelling, []).append(phrase)
        return found

    @cached_property
    def bare_words(self) -> frozenset[str]:
        return frozenset(map(bare, self.words))

    def twins(self, phrase: Phrase, said: str, word: Worder) -> list[Phrase]:
        """The phrases that `said` stands for, where the reader's language words them as it does `phrase`."""
        phrases = self.by_spelling.get(bare(said), ())
        return [each for each in phrases if word(each.meaning) == word(phrase.meaning)]

    def namesakes(self, item_id: str) -> list[str]:
        """The item, and any that differ from it only in what is given before their question."""
        own = self.items[item_id].phrases[0]
        firsts = {item.id: item.phrases[0] for item in self.items.values()}
        return [
            item for item, first in firsts.items() if (first.text, first.meaning) == (own.text, own.meaning)
        ]

    def units_with(self, cards: Collection[Card]) -> tuple[str, ...]:
        return tuple(
            unit.id for unit in self.units if any(item.phrases[0].card in cards for item in unit.items)
        )

    def unit(self, unit_id: str) -> Unit | None:
        return next((unit for unit in self.units if unit.id == unit_id), None)
