"""Two cards are drawn, and the player picks one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from game.match import Match
from game.modes.classic import Decision, ModeRules, collect, follow
from game.strategy import expected_turns, expected_turns_when_quick
from game.turn import Draw, Level, Pace, Turn


class Tactics(ModeRules):
    cards_drawn = 2
    decision = Decision.PICK
    ignores_server_pace = False

    def choices(self, draw: Draw) -> Sequence[int | None]:
        return range(len(draw.cards))

    def worth_asking(self, draw: Draw) -> bool:
        return len(set(draw.cards)) > 1

    def computer(self, match: Match, draw: Draw, level: Level, rng: Random) -> int:
        places = range(len(draw.cards))
        if level is Level.EXPERT:
            return min(places, key=lambda place: self.cost(match, draw, place))
        held = match.pawn(draw.player).pieces
        useful = [n for n in places if level is Level.NORMAL and draw.day_of(draw.cards[n]) not in held]
        return rng.choice(useful or places)

    def cost(self, match: Match, draw: Draw, place: int) -> float:
        """What the expert wants least of: here, the turns still needed after playing this card."""
        turn = self.turn(match, draw, place)
        pawn = match.pawn(draw.player).after(turn)
        if match.pace is Pace.QUICK:
            return expected_turns_when_quick(pawn.pieces, pawn.spares)[turn.reached.weekday]
        return expected_turns(pawn.colour, pawn.at, pawn.pieces, match.finish)

    def turn(self, match: Match, draw: Draw, decision: int | None) -> Turn:
        turn = replace(follow(draw, draw.cards[decision or 0]), offered=draw.cards)
        return collect(match.pawn(draw.player), turn, match.pace)

    def to_record(self, turn: Turn) -> dict[str, Any]:
        return {"offered": [card.offset for card in turn.offered]}

    def from_record(self, draw: Draw, recorded: Mapping[str, Any]) -> int:
        offsets, played = [card.offset for card in draw.cards], recorded.get("card")
        return offsets.index(played) if played in offsets else 0
