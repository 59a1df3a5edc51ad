"""A match as a value: what is on the board at one moment. `game.rules` moves it on."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.board import CAT, WEEK, Colour, Position, days_on, route_home
from game.cards import PLAIN_DECK, RIDDLE_DECK, Card, Deck


class Mode(StrEnum):
    CLASSIC = "classic"
    QUIZ = "quiz"
    RIDDLES = "riddles"
    TACTICS = "tactics"

    @property
    def asks(self) -> bool:
        """Whether the player works out the card's day."""
        return self in (Mode.QUIZ, Mode.RIDDLES)

    @property
    def deck(self) -> Deck:
        return RIDDLE_DECK if self is Mode.RIDDLES else PLAIN_DECK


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


@dataclass(frozen=True, slots=True)
class Draw:
    """Half a turn: the die is walked and the cards are on the table, waiting for the player."""

    player: Colour
    die: int
    start: Position
    landed: Position
    cards: tuple[Card, ...]  # one to answer, or two to pick from

    def leads_to(self, card: Card) -> Position:
        return days_on(self.player, self.landed, card.offset)


@dataclass(frozen=True, slots=True)
class Turn:
    """A completed turn."""

    player: Colour
    die: int
    start: Position
    landed: Position  # after the die; equals `start` when an exact finish is overshot
    card: Card | None  # None on the way home
    at: Position
    piece: int | None = None
    answer: int | None = None  # quiz and riddles; None when time ran out
    offered: tuple[Card, ...] = ()  # tactics


OpeningRolls = dict[Colour, int]


@dataclass(frozen=True, slots=True)
class Match:
    mode: Mode
    finish: Finish
    seed: bytes = field(repr=False)
    pawns: tuple[Pawn, ...]  # clockwise
    opening: tuple[OpeningRolls, ...]
    player: Colour  # who acts next; the winner once there is one
    turns: int = 0
    dice_rolled: int = 0
    cards_drawn: int = 0
    draw: Draw | None = None  # while set, the player's pawn stands on `draw.landed`
    last: Turn | None = None
    winner: Colour | None = None

    def pawn(self, colour: Colour) -> Pawn:
        return next(pawn for pawn in self.pawns if pawn.colour is colour)

    @property
    def move(self) -> int:
        """Counts decisions, so that a button can name the one it was made for."""
        return 2 * self.turns + (self.draw is not None)

    @property
    def places(self) -> dict[Colour, int]:
        """Each colour's place, best first: by pieces, then by steps left. Equals share a place."""
        behind = {
            pawn.colour: (WEEK - len(pawn.pieces), pawn.steps_left if pawn.homeward else 0)
            for pawn in self.pawns
        }
        ranked = sorted(behind.values())
        return {colour: ranked.index(behind[colour]) + 1 for colour in sorted(behind, key=behind.__getitem__)}
