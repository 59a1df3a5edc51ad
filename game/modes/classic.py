"""The rulebook's game. Every other mode is this one with some answers changed."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Any

from game.board import days_on
from game.cards import PLAIN_DECK, Card, Deck
from game.level import Level
from game.turn import Draw, Finish, Pawn, Turn


class Decision(StrEnum):
    """What a player is asked to do with a draw. The value also names its buttons and its messages."""

    ANSWER = "answer"  # name a weekday
    PICK = "pick"  # choose a card


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNANSWERED = "unanswered"


class Classic:
    deck: Deck = PLAIN_DECK
    cards_drawn = 1
    decision: Decision | None = None
    in_teams = False  # whether the colours are teams, which all move at once on one card
    rated = True

    def draw(self, pawn: Pawn, die: int, cards: tuple[Card, ...]) -> Draw | None:
        """What the die leads to. None if the cards stay in the deck and the die alone moves the pawn."""
        if pawn.homeward:
            return None
        return Draw(pawn.colour, die, pawn.at, days_on(pawn.colour, pawn.at, die), cards)

    def choices(self, draw: Draw) -> Sequence[int | None]:
        """Every legal decision."""
        return (None,)

    def worth_asking(self, draw: Draw) -> bool:
        """False if every decision comes to the same."""
        return len(self.choices(draw)) > 1

    def turn(self, pawn: Pawn, draw: Draw, decision: int | None, finish: Finish) -> Turn:
        return follow(pawn, draw, draw.cards[0])

    def verdict(self, turn: Turn) -> Verdict | None:
        """None if the turn asked no question."""
        return None

    def computer(self, level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int | None:
        """A computer's decision. It sees the pawn and the cards on the table, never the seed or the deck."""
        return None

    def by_default(self, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int | None:
        """The decision of a player who makes none."""
        return self.computer(Level.NORMAL, finish, pawn, draw, whim)

    def to_record(self, answer: int | None, offered: Sequence[int]) -> dict[str, Any]:
        """What a record adds to a turn that had a card."""
        return {}

    def from_record(self, draw: Draw, card: int | None, answer: int | None) -> int | None:
        """The decision that a recorded turn stands for."""
        return None


def follow(pawn: Pawn, draw: Draw, card: Card) -> Turn:
    """The card moves the pawn, and the day reached is placed if it is missing."""
    at = draw.leads_to(card)
    piece = None if at.weekday in pawn.pieces else at.weekday
    return Turn(draw.player, draw.die, draw.start, draw.landed, card, at, piece)
