"""Two cards are drawn, and the player picks one."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from game.level import Level
from game.modes.classic import Classic, Decision, follow
from game.strategy import expected_turns
from game.turn import Draw, Finish, Pawn, Turn


class Tactics(Classic):
    cards_drawn = 2
    decision = Decision.PICK

    def choices(self, draw: Draw) -> Sequence[int | None]:
        return range(len(draw.cards))

    def worth_asking(self, draw: Draw) -> bool:
        return len(set(draw.cards)) > 1

    def turn(self, pawn: Pawn, draw: Draw, decision: int | None, finish: Finish) -> Turn:
        return replace(follow(pawn, draw, draw.cards[decision or 0]), offered=draw.cards)

    def computer(self, level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int:
        ends = dict(enumerate(draw.leads_to(card) for card in draw.cards))
        if level is Level.EXPERT:
            return min(
                ends,
                key=lambda n: expected_turns(pawn.colour, ends[n], pawn.pieces | {ends[n].weekday}, finish),
            )
        useful = [n for n, end in ends.items() if level is Level.NORMAL and end.weekday not in pawn.pieces]
        return whim.choice(useful or list(ends))

    def to_record(self, answer: int | None, offered: Sequence[int]) -> dict[str, Any]:
        return {"offered": list(offered)}

    def from_record(self, draw: Draw, card: int | None, answer: int | None) -> int:
        """If `card` is not on offer the first one is played, so that a checker sees the difference."""
        offsets = [offered.offset for offered in draw.cards]
        return offsets.index(card) if card in offsets else 0
