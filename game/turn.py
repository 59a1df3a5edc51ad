"""One player's turn as values: the pawn, the open draw, and what came of it."""

from dataclasses import dataclass
from enum import StrEnum

from game.board import CAT, CENTRE, SUNDAY, WEEK, Colour, Position, Zone, days_on, route_home
from game.cards import Card


class Finish(StrEnum):
    REACH = "reach"
    EXACT = "exact"


@dataclass(frozen=True, slots=True)
class Pawn:
    colour: Colour
    at: Position = CAT
    pieces: frozenset[int] = frozenset()  # weekdays

    @property
    def homeward(self) -> bool:
        return len(self.pieces) == WEEK

    @property
    def steps_left(self) -> int:
        """Steps to the centre. Meaningful only once the pawn is `homeward`."""
        return len(route_home(self.colour, self.at))

    def towards_centre(self, die: int, finish: Finish) -> Position:
        route = route_home(self.colour, self.at)
        if die <= len(route):
            return route[die - 1]
        return CENTRE if finish is Finish.REACH else self.at


@dataclass(frozen=True, slots=True)
class _Roll:
    player: Colour
    die: int
    start: Position
    landed: Position  # where the card is read

    @property
    def today(self) -> int:
        """The weekday that a card counts from. Off the ring it is Sunday, as in the centre."""
        return self.landed.weekday if self.landed.zone is Zone.DAY else SUNDAY

    def day_of(self, card: Card) -> int:
        return (self.today + card.offset) % WEEK


@dataclass(frozen=True, slots=True)
class Draw(_Roll):
    """Half a turn: the die is rolled and the cards are on the table, waiting for a decision."""

    cards: tuple[Card, ...]  # one to answer, or two to pick from

    def leads_to(self, card: Card) -> Position:
        return days_on(self.player, self.landed, card.offset)


@dataclass(frozen=True, slots=True)
class Turn(_Roll):
    """A completed turn."""

    card: Card | None  # None on the way home, unless the mode asks there too
    at: Position
    piece: int | None = None
    answer: int | None = None  # None when nobody answered
    offered: tuple[Card, ...] = ()

    @property
    def homeward(self) -> bool:
        """Whether the pawn was heading for the centre, where no card moves it."""
        return self.card is None or self.landed == self.start
