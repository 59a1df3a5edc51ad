"""What the service needs from the side that shows games. `cogs.delivery` provides it.

A presenter keeps its own notes in the game's `Display`, which the service stores for it.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from data.stored import Display, Fold, Game
from data.stored import Obstacle as Obstacle
from game.tables.options import Options
from game.tables.table import Table
from game.tables.topics import QuestionSource

TableChange = Callable[[Table, float], Table]  # takes the time too


class UndeliverableError(Exception):
    def __init__(self, obstacle: Obstacle, pause: float = 0) -> None:
        super().__init__(obstacle.value)
        self.obstacle = obstacle
        self.pause = pause  # seconds before another try is worth making
        self.until: float | None = None  # when a refusal is known to end


@dataclass(frozen=True, slots=True)
class Showing:
    """A version of a game that the channel has, and the boards that it makes stale."""

    display: Display
    stale: tuple[Fold, ...] = ()
    found: bool = False  # an earlier try had posted it


class Presenter(Protocol):
    @property
    def backlogged(self) -> bool:
        """Whether work that nobody is waiting for should hold off."""

    async def accept(self, game: Game | None, table: Table | None) -> None:
        """A change from `game` to `table` is about to be stored, unless this raises.

        With no table, the change must wait among others, so its outcome is not known yet.
        """

    def edit_wait(self, game: Game) -> float:
        """Seconds until the channel can spare an edit that is not urgent."""

    async def show(self, game: Game, again: bool) -> Showing:
        """Put this version in the channel, or raise `UndeliverableError`. `again`: it may be there."""

    def after_failure(self, game: Game, error: UndeliverableError) -> Display:
        """The display, with when to try again."""

    def next_change(self, game: Game) -> TableChange | None:
        """A change that must be made while this presenter has the channel."""

    def questions(self, options: Options) -> QuestionSource:
        """Those of a table's topics, in its words."""

    async def reword(self, game: Game) -> None:
        """Bring the live message's text up to date, if it can be edited."""

    async def review(self, game: Game, folding: Collection[int]) -> Showing:
        """Do what the display has due, besides showing. The messages in `folding` are seen to already."""

    def orphan(self, live: Game | None) -> Fold | None:
        """The clicked message, if it is a board that should have been folded."""

    async def fold(self, fold: Fold) -> bool:
        """Fold an old board. False if it is worth trying again later."""
