"""A teacher's own words, which are a topic like any unit of a course."""

from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True)
class WordList:
    """A table or a session keeps its own copy, so it outlives any change. The fields are the stored format."""

    id: int
    name: str
    cards: Language  # the board's language, unless a host chooses another
    pairs: tuple[Pair, ...]

    @property
    def topic(self) -> str:
        return f"{LIST_PREFIX}{self.id}"
