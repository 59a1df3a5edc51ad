"""The rulebook's game. Every other mode is this one with some answers changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any

from game import chance
from game.board import CENTRE, Colour, days_on
from game.cards import PLAIN_DECK, Card, Deck
from game.level import Level
from game.turn import Draw, Pawn, Turn, Verdict

if TYPE_CHECKING:
    from game.match import Match


class Decision(StrEnum):
    """What a player is asked to do with a draw. The value also names its buttons and its messages."""

    ANSWER = "answer"  # answer a question
    PICK = "pick"  # choose a card


class Classic:
    deck: Deck = PLAIN_DECK
    cards_drawn = 1
    decision: Decision | None = None
    together = False  # whether all colours move at once, on one card
    rated = True

    # The roll

    def movers(self, match: Match) -> tuple[Colour, ...]:
        return match.clockwise_from(match.player) if self.together else (match.player,)

    def cards(self, match: Match) -> tuple[Card, ...]:
        """Those that the next roll brings."""
        first = match.cards_drawn
        return tuple(chance.card(match.seed, self.deck, first + n) for n in range(self.cards_drawn))

    def draw(self, match: Match, pawn: Pawn, die: int, cards: tuple[Card, ...]) -> Draw | None:
        """What the die leads to. None if the cards stay in the deck and the die alone moves the pawn."""
        if pawn.homeward:
            return None
        return Draw(pawn.colour, die, pawn.at, days_on(pawn.colour, pawn.at, die), cards)

    # The decision

    def choices(self, draw: Draw) -> Sequence[int | None]:
        """Every legal decision."""
        return (None,)

    def worth_asking(self, draw: Draw) -> bool:
        """False if every decision comes to the same."""
        return len(self.choices(draw)) > 1

    def computer(self, match: Match, draw: Draw, level: Level, rng: Random) -> int | None:
        """A computer's decision. It must not look at the seed, which gives the deck away."""
        return None

    def by_default(self, match: Match, draw: Draw, rng: Random) -> int | None:
        """The decision of a player who makes none."""
        return self.computer(match, draw, Level.NORMAL, rng)

    # What comes of it

    def turn(self, match: Match, draw: Draw, decision: int | None) -> Turn:
        return collect(match, follow(draw, draw.cards[0]))

    def verdict(self, turn: Turn) -> Verdict | None:
        """None if the turn asked no question."""
        return None

    def after(self, match: Match, turns: Sequence[Turn]) -> Match:
        """The pawns, the cards and the winner once these turns are played. Any of them may change."""
        pawns = {pawn.colour: pawn for pawn in match.pawns}
        for turn in turns:
            pieces = pawns[turn.player].pieces
            pawns[turn.player] = Pawn(
                turn.player, turn.at, pieces if turn.piece is None else pieces | {turn.piece}
            )
        arrived = [turn.player for turn in turns if turn.at == CENTRE]
        return replace(
            match,
            pawns=tuple(pawns.values()),
            cards_drawn=match.cards_drawn + (self.cards_drawn if turns[0].card else 0),
            # Of equals `max` takes the first, and so the order of play breaks the last tie.
            winner=max(arrived, key=lambda colour: match.right_answers.get(colour, 0), default=None),
        )

    # The record

    def to_record(self, turn: Turn) -> dict[str, Any]:
        """What the log and the record add to a turn that had a card. Any JSON will do."""
        return {}

    def from_record(self, draw: Draw, recorded: Mapping[str, Any]) -> int | None:
        """The decision that a recorded turn stands for.

        A record may be forged. Then any legal decision will do, since its checker sees the difference.
        """
        return None


def follow(draw: Draw, card: Card) -> Turn:
    """The card moves the pawn."""
    return Turn(draw.player, draw.die, draw.start, draw.landed, card, draw.leads_to(card))


def collect(match: Match, turn: Turn) -> Turn:
    """The day reached is placed if it is missing."""
    day = turn.at.weekday
    return turn if day in match.pawn(turn.player).pieces else replace(turn, piece=day)
