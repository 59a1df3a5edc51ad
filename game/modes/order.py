"""The order of play: one colour after another, or all at once."""

from abc import ABC, abstractmethod

from game.board import Colour
from game.match import Match


class Order(ABC):
    clock: str  # the option of a table that times a move

    @abstractmethod
    def movers(self, match: Match) -> tuple[Colour, ...]: ...

    def acting(self, match: Match) -> Colour | None:
        """Whose turn it is, if that is one colour's."""
        return None

    def revealing(self, match: Match) -> bool:
        """Whether a whole round's turns are on show, before the next one opens."""
        return False


class _InTurn(Order):
    clock = "turn_seconds"

    def movers(self, match: Match) -> tuple[Colour, ...]:
        return (match.player,)

    def acting(self, match: Match) -> Colour:
        return match.player


class _AllAtOnce(Order):
    clock = "round_seconds"

    def movers(self, match: Match) -> tuple[Colour, ...]:
        return match.clockwise_from(match.player)

    def revealing(self, match: Match) -> bool:
        return bool(match.latest) and not match.open_draws


IN_TURN: Order = _InTurn()
ALL_AT_ONCE: Order = _AllAtOnce()
