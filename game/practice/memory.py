"""How well a person has an item, which decides how it is asked. FSRS decides when it is reviewed."""

from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

DAY = 86400
TAUGHT_AGAIN_AFTER = 3  # misses
REST_DAYS = (7, 14, 28, 56)  # after each further miss
_CLOCK_TOLERANCE = 3600


class Grade(StrEnum):
    WRONG = "wrong"
    NEARLY = "nearly"
    RIGHT = "right"


class Occasion(Enum):
    """How an answer was given, which decides how much it proves."""

    CHOSEN = auto()
    TYPED = auto()
    RETRY = auto()  # soon after its correction
    TEST = auto()
    GAME = auto()


class Review(NamedTuple):
    item: str
    grade: Grade
    occasion: Occasion


class Mastery(IntEnum):
    RECOGNISE = 0
    CHOOSE = 1
    TYPE = 2

    def after(self, grade: Grade) -> "Mastery":
        change = {Grade.WRONG: -1, Grade.NEARLY: 0, Grade.RIGHT: 1}[grade]
        return Mastery(min(max(self + change, Mastery.RECOGNISE), Mastery.TYPE))


@dataclass(frozen=True, slots=True)
class Memory:
    level: Mastery = Mastery.RECOGNISE
    taught: bool = False  # False while it awaits a lesson: it was only met in a game, or was missed in a test
    shaky: bool = False  # missed, and not yet right in a later session
    answered_at: float = 0
    due_at: float = 0
    known: bool = False  # typed rightly outside a retry, and not missed since
    misses: int = 0  # in practice, since it was last known
    aside: bool = False  # by the learner's wish
    tested_out: bool = False  # its unit's test has been passed

    def after(self, grade: Grade, occasion: Occasion, now: float, due_at: float) -> "Memory":
        """A "nearly" earns the point in practice, so there it is no miss. It makes nothing known, though."""
        missed = grade is Grade.WRONG or (grade is Grade.NEARLY and occasion is Occasion.TEST)
        moved = replace(
            self,
            level=self.level.after(grade),
            known=self.known and not missed,
            answered_at=now,
            due_at=due_at,
        )
        if occasion is Occasion.GAME:
            return replace(moved, shaky=self.shaky or (missed and not self.taught))
        if occasion is Occasion.RETRY:
            return moved
        if missed and occasion is Occasion.TEST:  # it gets a lesson next, and never a rest
            return replace(moved, taught=False, shaky=True, misses=min(self.misses + 1, TAUGHT_AGAIN_AFTER))
        if missed:
            return replace(moved, taught=True, shaky=True, misses=self.misses + 1)
        if occasion is Occasion.CHOSEN or grade is Grade.NEARLY:
            return replace(moved, taught=True, shaky=False, misses=min(self.misses, TAUGHT_AGAIN_AFTER))
        return replace(moved, level=Mastery.TYPE, taught=True, shaky=False, known=True, misses=0)

    def brought_back(self, now: float) -> "Memory":
        """It is asked in the next session."""
        misses = min(max(self.misses, 1), TAUGHT_AGAIN_AFTER)
        return replace(self, aside=False, shaky=True, misses=misses, due_at=min(self.due_at, now))

    @property
    def to_look_at_again(self) -> bool:
        return self.shaky and (self.taught or self.misses > 0)

    @property
    def stubborn(self) -> bool:
        return self.shaky and self.misses >= TAUGHT_AGAIN_AFTER

    @property
    def sent_to_rest(self) -> bool:
        """And not practised since, whether or not the rest is over."""
        return self.shaky and self.misses > TAUGHT_AGAIN_AFTER

    def misdated(self, now: float) -> bool:
        """It was answered under a clock that has since been put back, so its dates mean nothing."""
        return self.answered_at > now + _CLOCK_TOLERANCE

    def rests_until(self, now: float) -> float | None:
        """None unless it is resting."""
        if not self.sent_to_rest or self.misdated(now):
            return None
        end = self.answered_at + DAY * REST_DAYS[: self.misses - TAUGHT_AGAIN_AFTER][-1]
        return end if end > now else None

    def paused(self, now: float) -> bool:
        return self.aside or self.rests_until(now) is not None

    def due(self, now: float) -> bool:
        return self.shaky or self.due_at <= now or self.misdated(now)

    def lateness(self, now: float) -> float:
        """The time since the last answer, as a share of the interval. From 1 on, the item is due."""
        interval = self.due_at - self.answered_at
        return (
            (now - self.answered_at) / interval if interval > 0 and not self.misdated(now) else float("inf")
        )


def card_item(card_key: str) -> str:
    """The item that a game's card counts for, in every course."""
    return f"card-{card_key}"
