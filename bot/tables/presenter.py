"""What the service needs from the side that talks to Discord. `cogs.delivery.live_message` provides it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from data.stored import Display, Fold, Game


class Obstacle(Enum):
    TRANSIENT = auto()
    FORBIDDEN = auto()
    THREAD_LOCKED = auto()
    CHANNEL_GONE = auto()
    SERVER_GONE = auto()


class UndeliverableError(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle.name.lower())
        self.obstacle = obstacle


@dataclass(frozen=True, slots=True)
class Showing:
    """A version of a game that the channel has, and the boards that it makes stale."""

    display: Display
    stale: tuple[Fold, ...] = ()


class Presenter(Protocol):
    @property
    def timers_can_post(self) -> bool:
        """False when only replies to an interaction reach this channel."""

    async def find(self, game: Game) -> Showing | None:
        """Look for this version in the channel: it may have been posted just before a crash."""

    async def show(self, game: Game, again: bool) -> Showing:
        """Put this version in the channel, or raise `UndeliverableError`. `again`: not the first try."""

    def not_shown(self) -> None:
        """The action was stored but could not be shown."""

    def orphan(self, live: Game | None) -> Fold | None:
        """The clicked message, if it is a board that should have been folded."""

    async def fold(self, fold: Fold) -> bool:
        """Fold an old board. False if it is worth trying again later."""
