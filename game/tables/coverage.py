"""What a table has asked of its topics, and so which item comes next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

APART = 2  # other questions, at least, before an item is asked again


@dataclass(frozen=True, slots=True)
class Coverage:
    """Items are asked in passes. Each pass has them all, and gives one that was missed a second go."""

    asked: tuple[str, ...] = ()  # in this pass
    lately: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # and waiting to come back

    def next_of(self, items: Sequence[str], rng: Random) -> tuple[str, Self]:
        asked = () if set(items) <= set(self.asked) else self.asked
        fresh = [each for each in items if each not in asked]
        due = [each for each in self.missed if each in items and each not in self.lately]
        item = due[0] if due else rng.choice([each for each in fresh if each not in self.lately] or fresh)
        missed = tuple(each for each in self.missed if each != item)
        return item, replace(self, asked=(*asked, item), lately=(*self.lately, item)[-APART:], missed=missed)

    def with_miss(self, item: str) -> Self:
        return replace(self, missed=(*self.missed, item)) if self.asked.count(item) == 1 else self
