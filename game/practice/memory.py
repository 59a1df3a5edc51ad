"""How well a person has an item, which decides how it is asked. When it is asked is the scheduler's say."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

SAME_SITTING_SECONDS = 6 * 3600


class Grade(StrEnum):
    WRONG = "wrong"
    NEARLY = "nearly"
    RIGHT = "right"
    KNOWN = "known"  # shown in a unit's test, so it skips the first steps


class Mastery(IntEnum):
    RECOGNISE = 0
    CHOOSE = 1
    TYPE = 2

    def after(self, grade: Grade) -> "Mastery":
        if grade is Grade.KNOWN:
            return Mastery.TYPE
        change = {Grade.WRONG: -1, Grade.NEARLY: 0, Grade.RIGHT: 1}[grade]
        return Mastery(min(max(self + change, Mastery.RECOGNISE), Mastery.TYPE))


@dataclass(frozen=True, slots=True)
class Memory:
    level: Mastery = Mastery.RECOGNISE
    taught: bool = False  # False for a card that was only met in a game
    shaky: bool = False  # missed, and not yet right at a later sitting
    answered_at: float = 0
    due_at: float = 0

    @property
    def known(self) -> bool:
        return self.level is Mastery.TYPE

    def after(self, grade: Grade, now: float, due_at: float, taught: bool) -> "Memory":
        still_shaky = self.shaky and now - self.answered_at < SAME_SITTING_SECONDS
        shaky = grade is Grade.WRONG or (still_shaky and not self.known)
        return Memory(self.level.after(grade), self.taught or taught, shaky, now, due_at)

    def lateness(self, now: float) -> float:
        """The time since the last answer, as a share of the interval. From 1 on, the item is due."""
        interval = self.due_at - self.answered_at
        return (now - self.answered_at) / interval if interval > 0 else float("inf")


def card_item(card_key: str) -> str:
    """The item that a game's card counts for, in every course."""
    return f"card-{card_key}"
