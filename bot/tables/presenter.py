"""What the service needs from the side that talks to Discord. `cogs.delivery` provides it."""

from dataclasses import dataclass
from typing import Protocol

from data.stored import Display, Fold, Game
from data.stored import Obstacle as Obstacle


class UndeliverableError(Exception):
    def __init__(self, obstacle: Obstacle, until: float | None = None) -> None:
        """`until`: when the obstacle is known to end."""
        super().__init__(obstacle.value)
        self.obstacle = obstacle
        self.until = until


@dataclass(frozen=True, slots=True)
class Showing:
    """A version of a game that the channel has, and the boards that it makes stale."""

    display: Display
    stale: tuple[Fold, ...] = ()
    found: bool = False  # an earlier try had posted it


class Presenter(Protocol):
    def only_replies_reach(self, game: Game) -> bool:
        """Whether a timer's post would be refused where this presenter's is not."""

    async def show(self, game: Game, again: bool) -> Showing:
        """Put this version in the channel, or raise `UndeliverableError`. `again`: it may be there."""

    async def correct_countdown(self, game: Game) -> None:
        """The deadline in the live message has moved."""

    async def late_copies(self, game: Game) -> tuple[Fold, ...]:
        """Deletions of the game's boards since the doubt began, other than the live one."""

    def orphan(self, live: Game | None) -> Fold | None:
        """The clicked message, if it is a board that should have been folded."""

    async def fold(self, fold: Fold) -> bool:
        """Fold an old board. False if it is worth trying again later."""
