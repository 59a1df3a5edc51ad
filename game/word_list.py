"""A teacher's own words, which are a topic like any unit of a course."""

import unicodedata
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from game.language import Language

FEWEST_PAIRS, MOST_PAIRS = 4, 100
LONGEST_SIDE = 80  # letters of a button
LONGEST_NAME = 40
MOST_LISTS = 25  # in a server or a DM: what one menu holds
LIST_PREFIX = "list:"


class Pair(NamedTuple):
    word: str  # what is being learnt
    meaning: str

    @property
    def key(self) -> str:
        """What a learner's memory of it goes by, wherever it stands in the list."""
        return sha256(f"{self.word}\t{self.meaning}".casefold().encode()).hexdigest()[:10]


@dataclass(frozen=True, slots=True)
class WordList:
    """A table or a session keeps a copy, which outlives any change. The fields are the stored format."""

    id: int
    name: str
    cards: Language  # the board's language, unless a host chooses another
    pairs: tuple[Pair, ...]
    place: int = 0  # its server or DM, whose purge takes the copies too

    @property
    def topic(self) -> str:
        return f"{LIST_PREFIX}{self.id}"

    def is_named(self, typed: str) -> bool:
        return tidy_name(typed).casefold() == self.name.casefold()


def list_of(item: str) -> str | None:
    """The topic of the list that an item's id belongs to. None for an item of a language's course."""
    return item.partition(".")[0] if item.startswith(LIST_PREFIX) else None


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).replace("\N{ZERO WIDTH SPACE}", "").split())
