"""A game as the database holds it: the table, where it is played, and what the channel has been shown."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from data.queries.guilds import GuildSettings
from game.tables.table import Table

# A turn that is being posted is left alone for this long before recovery asks about it.
POSTING_SECONDS = 5.0


class Obstacle(StrEnum):
    """Why a message did not reach its channel."""

    TRANSIENT = auto()  # a 5xx or a reset connection, so it may have arrived
    UNANSWERED = auto()  # we stopped waiting, so it may yet arrive
    THROTTLED = auto()
    GONE = auto()  # the message to edit, or the interaction to reply to
    FORBIDDEN = auto()
    THREAD_LOCKED = auto()
    CHANNEL_GONE = auto()
    SERVER_GONE = auto()
    FILTERED = auto()  # by the server's AutoMod
    OUR_FAULT = auto()


@dataclass(frozen=True)
class Display:
    """What a game's channel shows, and why it may be behind."""

    version: int = 0  # of the game, as the live message shows it
    message_id: int | None = None
    caption: str = ""  # the line that the live message folds to
    called: str = ""  # the last call to act that notified someone
    pictured: bool = True  # whether the live message has its pictures
    keep_message: bool = False  # it has a line that must stay, so it is folded, not edited or deleted
    refresh_at: float | None = None  # when changes that are stored already will be shown together
    counted_until: float | None = None  # the deadline allows for all the time lost before this
    # While the stored version is not shown:
    obstacle: Obstacle | None = None
    failures: int = 0
    retry_at: float | None = None
    # Where the bot may only reply:
    refused_at: float | None = None  # when the channel last refused a post
    warned: int = 0  # the missing permissions that a player was last told of

    @property
    def blocked(self) -> bool:
        """Discord refuses posts here, so timers wait."""
        return self.obstacle in (Obstacle.FORBIDDEN, Obstacle.THREAD_LOCKED)


@dataclass(frozen=True)
class Game:
    id: int
    guild_id: int
    channel_id: int
    version: int
    table: Table
    display: Display
    notify: bool = True  # the server's setting
    settings: GuildSettings = field(default_factory=GuildSettings)

    def __str__(self) -> str:
        return f"game {self.id} in channel {self.channel_id}"

    @property
    def unshown(self) -> bool:
        return self.display.version < self.version

    @property
    def wake_at(self) -> float | None:
        """When the bot next has something to do here without being asked."""
        if self.unshown:
            moments = [self.display.retry_at]
        else:
            moments = [
                self.table.deadline,
                self.display.refresh_at,
                self.table.remind_at if self.notify else None,
            ]
        if self.table.phase.live:
            moments.append(self.table.expires_at)
        return min((moment for moment in moments if moment is not None), default=None)


@dataclass(frozen=True, slots=True)
class Fold:
    """An old board that is to become one line of text, or with no caption to be deleted."""

    message_id: int
    guild_id: int
    channel_id: int
    caption: str
    attempts: int = 0
