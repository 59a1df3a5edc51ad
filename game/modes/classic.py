"""What the rules ask of a mode, answered as the printed game does. The other modes change some answers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Any

from game import chance
from game.board import CAT, CENTRE, WEEK, WEEKDAYS, days_on, next_day
from game.cards import PLAIN_DECK, Card, Deck
from game.match import Match
from game.turn import Draw, Level, Pace, Pawn, Turn, Verdict


class Decision(StrEnum):
    """What a player is asked to do with a draw. The value also names its refusal."""

    ANSWER = "answer"  # answer a question
    PICK = "pick"  # choose a card, seeing where each leads
    PLAY = "play"  # choose a card by its words alone


class ModeRules:
    deck: Deck = PLAIN_DECK
    cards_drawn = 1
    decision: Decision | None = None
    all_at_once = False  # whether teams move together, in rounds
    rated = True
    paces: tuple[Pace, ...] = (Pace.BOOK, Pace.QUICK)  # the first unless told otherwise
    ignores_server_pace = True  # whether a table keeps the book's pace, whatever its server's
    takes_topics = False  # whether its questions can come from a course
    rolls_ahead = False  # whether a table rolls for whoever has cards to choose from

    def set_up(self, match: Match) -> Match:
        return match

    # The roll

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
        return collect(match.pawn(draw.player), follow(draw, draw.cards[0]), match.pace)

    def verdict(self, turn: Turn) -> Verdict | None:
        """None if the turn asked no question."""
        return None

    def after(self, match: Match, turns: Sequence[Turn]) -> Match:
        """The pawns, the cards and the winner once these turns are played. Any of them may change."""
        pawns = {pawn.colour: pawn for pawn in match.pawns}
        for turn in turns:
            pawns[turn.player] = pawns[turn.player].after(turn)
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


def collect(pawn: Pawn, turn: Turn, pace: Pace) -> Turn:
    """The day reached is placed if it is missing. The quick pace adds spares and the run to the cat."""
    day, quick = turn.at.weekday, pace is Pace.QUICK
    if day not in pawn.pieces:
        turn = replace(turn, piece=day)
    elif quick and not turn.taken:
        bought = next_day(day, set(WEEKDAYS) - pawn.pieces) if pawn.spares else None
        turn = replace(turn, piece=bought, spare=True)
    return replace(turn, at=CAT) if quick and len(pawn.pieces | turn.gains) == WEEK else turn
