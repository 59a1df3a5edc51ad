"""Three cards lie face up, and whoever ends on a rival's weekday takes one of that rival's pieces."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from game import chance
from game.board import DAYS, WEEK, Colour, Zone, days_on, next_day
from game.cards import DECK_SIZE, PLAIN_DECK, Card
from game.chance import DIE_FACES
from game.match import Match
from game.modes.classic import Decision, collect, follow
from game.modes.tactics import Tactics
from game.turn import Draw, Pace, Pawn, Taken, Turn

FACE_UP = 3

# The expert's weights, found by simulation.
_SAFETY = 1.0  # turns: nothing can be taken from a whole puzzle
_CAUTION = 0.6  # a rival does not always find the best reply
_UNSEEN_CARD = Counter(card.offset % WEEK for card in PLAIN_DECK)


class Rivals(Tactics):
    cards_drawn = 1
    decision = Decision.PLAY
    paces = (Pace.QUICK,)
    rolls_ahead = True

    def set_up(self, match: Match) -> Match:
        face_up = tuple(chance.card(match.seed, self.deck, number) for number in range(FACE_UP))
        return replace(match, face_up=face_up, cards_drawn=FACE_UP)

    def cards(self, match: Match) -> tuple[Card, ...]:
        return match.face_up

    def turn(self, match: Match, draw: Draw, decision: int | None) -> Turn:
        return _haul(match.pawns, replace(follow(draw, draw.cards[decision or 0]), offered=draw.cards))

    def after(self, match: Match, turns: Sequence[Turn]) -> Match:
        [turn] = turns
        if turn.card:
            # Equal cards share a button, so it is always the first of them that goes.
            place, top = turn.offered.index(turn.card), chance.card(match.seed, self.deck, match.cards_drawn)
            face_up = (*turn.offered[:place], top, *turn.offered[place + 1 :])
            match = replace(match, face_up=face_up, pawns=_after_taking(match.pawns, turn.taken))
        return super().after(match, turns)

    def cost(self, match: Match, draw: Draw, place: int) -> float:
        """How many turns behind the player expects to be once each rival has replied."""
        pawns = _clockwise(_after(match.pawns, self.turn(match, draw, place)), draw.player)
        left = [card.offset for number, card in enumerate(draw.cards) if number != place]
        threats = (_threat(rival, pawns, left) for rival in pawns[1:] if not rival.homeward)
        return _behind(pawns) + _CAUTION * sum(threats)

    def to_record(self, turn: Turn) -> dict[str, Any]:
        taken = {"from": str(turn.taken.rival), "piece": turn.taken.piece} if turn.taken else None
        return super().to_record(turn) | {"taken": taken}


def _clockwise(pawns: Sequence[Pawn], first: Colour) -> list[Pawn]:
    start = [pawn.colour for pawn in pawns].index(first)
    return [*pawns[start:], *pawns[:start]]


def _haul(pawns: Sequence[Pawn], turn: Turn) -> Turn:
    """The day's own piece, and one from the rival on that weekday who has most or is next clockwise."""
    player, *rivals = _clockwise(pawns, turn.player)
    day = turn.at.weekday
    held = player.pieces | {day}
    exposed = [r for r in rivals if r.at.zone is Zone.DAY and r.at.weekday == day and r.pieces - held]
    if richest := max(exposed, key=lambda rival: len(rival.pieces), default=None):
        turn = replace(turn, taken=Taken(richest.colour, next_day(day, richest.pieces - held)))
    return collect(player, turn, Pace.QUICK)


def _after_taking(pawns: Sequence[Pawn], taken: Taken | None) -> tuple[Pawn, ...]:
    return tuple(
        replace(pawn, pieces=pawn.pieces - {taken.piece}) if taken and pawn.colour is taken.rival else pawn
        for pawn in pawns
    )


def _after(pawns: Sequence[Pawn], turn: Turn) -> list[Pawn]:
    return [p.after(turn) if p.colour is turn.player else p for p in _after_taking(pawns, turn.taken)]


@cache
def _turns_to_complete(missing: int, spares: int) -> float:
    """Roughly, and as if nothing could be taken."""
    if not missing:
        return -_SAFETY
    useless = (1 - missing / WEEK) ** FACE_UP
    after_spare = _turns_to_complete(missing - 1, 0) if spares else _turns_to_complete(missing, 1)
    return 1 + (1 - useless) * _turns_to_complete(missing - 1, spares) + useless * after_spare


def _behind(pawns: Sequence[Pawn]) -> float:
    """How many more turns the first pawn needs than the others do on average."""
    own, *others = (_turns_to_complete(WEEK - len(pawn.pieces), pawn.spares) for pawn in pawns)
    return own - sum(others) / len(others)


def _threat(rival: Pawn, pawns: Sequence[Pawn], offsets: Sequence[int]) -> float:
    """How much the rival's best reply should set the first pawn back, with these cards and an unseen one."""
    before = _behind(pawns)
    replies = [
        _behind(_after(pawns, _haul(pawns, Turn(rival.colour, 0, rival.at, day, None, day)))) - before
        for day in DAYS[:WEEK]
    ]
    total = 0.0
    for die in range(1, DIE_FACES + 1):
        today = days_on(rival.colour, rival.at, die).weekday
        best = max(replies[(today + offset) % WEEK] for offset in offsets)
        total += sum(n * max(best, replies[(today + offset) % WEEK]) for offset, n in _UNSEEN_CARD.items())
    return total / (DIE_FACES * DECK_SIZE)
