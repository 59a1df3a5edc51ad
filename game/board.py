"""The board's geometry: four weeks in a ring, four cats, and a lane from each cat to the centre."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

WEEK = 7
RING = 4 * WEEK
LANE_FIELDS = 3
WEEKDAYS = range(WEEK)  # 0 is Monday
SUNDAY = WEEK - 1


class Colour(StrEnum):
    """The seats, clockwise."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"


# Each cat stands just before this day field.
FIRST_MONDAY = {colour: seat * WEEK for seat, colour in enumerate(Colour)}


class Zone(StrEnum):
    DAY = "day"
    CAT = "cat"
    LANE = "lane"
    CENTRE = "centre"


@dataclass(frozen=True, slots=True)
class Position:
    """Where a pawn stands. A cat or a lane is always the pawn's own."""

    zone: Zone
    index: int = 0

    def __str__(self) -> str:
        return f"{self.zone}:{self.index}" if self.zone in (Zone.DAY, Zone.LANE) else str(self.zone)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The inverse of `str`: `day:17`, `cat`, `lane:2` or `centre`."""
        zone, _, index = text.partition(":")
        return cls(Zone(zone), int(index or 0))

    @property
    def weekday(self) -> int:
        if self.zone is not Zone.DAY:
            raise ValueError(f"{self} is not a day field")
        return self.index % WEEK


DAYS = tuple(Position(Zone.DAY, index) for index in range(RING))
CAT = Position(Zone.CAT)
LANE = tuple(Position(Zone.LANE, index) for index in range(1, LANE_FIELDS + 1))
CENTRE = Position(Zone.CENTRE)


def days_on(colour: Colour, start: Position, days: int) -> Position:
    """The field `days` day fields clockwise of `start`, or anticlockwise if negative. Cats don't count."""
    origin = FIRST_MONDAY[colour] - 1 if start.zone is Zone.CAT else start.index
    return DAYS[(origin + days) % RING]


def next_day(after: int, among: Collection[int]) -> int:
    """The first of these weekdays to follow `after`. After Sunday comes Monday."""
    return min(among, key=lambda day: (day - after - 1) % WEEK)


def route_home(colour: Colour, start: Position) -> tuple[Position, ...]:
    """Every step from `start` to the centre, for a pawn whose puzzle is complete."""
    match start.zone:
        case Zone.DAY:
            days_ahead = (FIRST_MONDAY[colour] - 1 - start.index) % RING
            ring = (DAYS[start.index + 1 :] + DAYS)[:days_ahead]
            return (*ring, CAT, *LANE, CENTRE)
        case Zone.CAT:
            return (*LANE, CENTRE)
        case Zone.LANE:
            return (*LANE[start.index :], CENTRE)
        case Zone.CENTRE:
            return ()
