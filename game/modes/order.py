"""The order of play: one colour after another, or all at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.board import Colour

if TYPE_CHECKING:
    from game.match import Match


class InTurn:
    clock = "turn_seconds"  # the option of a table that times a move

    def movers(self, match: Match) -> tuple[Colour, ...]:
        return (match.player,)

    def acting(self, match: Match) -> Colour | None:
        """Whose turn it is, if that is one colour's."""
        return match.player

    def revealing(self, match: Match) -> bool:
        """Whether a whole round's turns are on show, before the next one opens."""
        return False


class AllAtOnce(InTurn):
    clock = "round_seconds"

    def movers(self, match: Match) -> tuple[Colour, ...]:
        return match.clockwise_from(match.player)

    def acting(self, match: Match) -> None:
        return None

    def revealing(self, match: Match) -> bool:
        return bool(match.latest) and not match.open_draws


IN_TURN, ALL_AT_ONCE = InTurn(), AllAtOnce()
