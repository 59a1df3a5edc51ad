"""Who plays: a colour's seat, and in a team game the people behind it."""

import hashlib
from dataclasses import dataclass

from game.board import Colour
from game.turn import Level

MISSES_BEFORE_STAND_IN = 3
SILENT_ROUNDS = 2  # after so many, a team's member is no longer waited for


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's seat, a computer's (`level`), or neither: a team's, or one that its player left."""

    colour: Colour
    user: int | None = None
    level: Level | None = None
    missed: int = 0  # turns in a row
    since: int = 0  # how many turns the match had when this person sat down
    until: int | None = None  # and when they left
    absences: int = 0  # turns in between that were played for them
    answered: int = 0
    right: int = 0
    order: int = 0  # in which computers and guests were added
    guest: bool = False  # known by colour alone: `user` is whoever presses for them
    wants: Colour | None = None  # in a lobby: another person's colour, if they will swap

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same over rematches: a person, or else the colour of a computer or a guest."""
        return (self.user,) if self.user and not self.guest else (self.user, self.level, self.colour)

    @property
    def away(self) -> bool:
        return self.missed >= MISSES_BEFORE_STAND_IN

    @property
    def vacant(self) -> bool:
        return self.user is None and self.level is None

    @property
    def attended(self) -> bool:
        """Whether the table waits for a person here."""
        return self.user is not None and not self.away


@dataclass(frozen=True, slots=True)
class Marked:
    """A member's answer in a round that has closed."""

    round: int
    said: int
    right: int


@dataclass(frozen=True, slots=True)
class Member:
    """A person in a team."""

    user: int
    colour: Colour
    missed: int = 0  # rounds in a row
    answered: int = 0
    right: int = 0
    absent: int = 0  # rounds played before they joined or after they left
    last: Marked | None = None

    @property
    def silent(self) -> bool:
        return self.missed >= SILENT_ROUNDS


@dataclass(frozen=True, slots=True)
class Ballot:
    """One person's answer to a question."""

    user: int
    colour: Colour
    answer: int


def fingerprint(user: int) -> str:
    """Stands for a user until the game ends, so that erasing their id lifts no kick or limit.

    It is short on purpose: enough to tell a channel's members apart, too little to name one.
    """
    return hashlib.sha256(str(user).encode()).hexdigest()[:7]
