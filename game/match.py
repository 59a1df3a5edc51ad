"""A match as a value: what is on the board at one moment. `game.rules` moves it on."""

from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum

from game.board import WEEK, Colour
from game.cards import Card
from game.turn import Draw, Finish, Pace, Pawn, Turn

__all__ = ["Draw", "Finish", "Match", "Mode", "OpeningRolls", "Pace", "Pawn", "Turn"]

OpeningRolls = dict[Colour, int]


class Mode(StrEnum):
    """A mode's name, as commands, records and the database have it."""

    CLASSIC = "classic"
    QUIZ = "quiz"
    RIDDLES = "riddles"
    TACTICS = "tactics"
    PARTY = "party"
    RIVALS = "rivals"


@dataclass(frozen=True)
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
    winner: Colour | None = None
    right_answers: dict[Colour, int] = field(default_factory=dict)  # where they break a tie
    # One for each mover, in the order of play. While a draw is open, its pawn stands where the die landed.
    open_draws: tuple[Draw, ...] = ()
    latest: tuple[Turn, ...] = ()  # the turns that the last roll came to
    pace: Pace = Pace.BOOK
    face_up: tuple[Card, ...] = ()  # cards that stay on the table between turns
    topics: tuple[str, ...] = ()  # the units of a course that are asked about instead of the cards

    def pawn(self, colour: Colour) -> Pawn:
        return next(pawn for pawn in self.pawns if pawn.colour is colour)

    @property
    def draw(self) -> Draw | None:
        """The roll that awaits a player's decision. A party has one for each team: see `open_draws`."""
        return self.open_draws[0] if len(self.open_draws) == 1 else None

    @property
    def last(self) -> Turn | None:
        return self.latest[-1] if self.latest else None

    @property
    def starter(self) -> Colour:
        deciding = self.opening[-1]
        return max(deciding, key=deciding.__getitem__)

    def clockwise_from(self, colour: Colour) -> tuple[Colour, ...]:
        colours = [pawn.colour for pawn in self.pawns]
        first = colours.index(colour)
        return (*colours[first:], *colours[:first])

    @property
    def rounds(self) -> int:
        """How many times every colour has moved."""
        return self.turns // len(self.pawns)

    @property
    def move(self) -> int:
        """Counts decisions, so that a button can name the one it was made for."""
        return 2 * self.turns + bool(self.open_draws)

    @property
    def places(self) -> dict[Colour, int]:
        """Each colour's place, best first: by pieces, then by steps left. Equals share a place."""
        return self.places_with_first(())

    def places_with_first(self, ahead: Container[Colour]) -> dict[Colour, int]:
        behind = {
            pawn.colour: (
                pawn.colour not in ahead,
                WEEK - len(pawn.pieces),
                pawn.steps_left if pawn.homeward else 0,
                pawn.colour is not self.winner,
            )
            for pawn in self.pawns
        }
        ranked = sorted(behind.values())
        return {colour: ranked.index(behind[colour]) + 1 for colour in sorted(behind, key=behind.__getitem__)}
