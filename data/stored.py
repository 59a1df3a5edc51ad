"""A game as the database holds it: the table, where it is played, and what the channel has been shown."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from data.queries.guilds import GuildSettings
from game.tables.table import Table

# A turn that is being posted is left alone for this long before recovery asks about it.
POSTING_SECONDS = 5.0


class Obstacle(StrEnum):
    """Why a version did not reach its channel."""

    TRANSIENT = auto()
    FORBIDDEN = auto()
    THREAD_LOCKED = auto()
    CHANNEL_GONE = auto()
    SERVER_GONE = auto()
    UNANSWERED = auto()  # we stopped waiting, so the post may yet appear
    FILTERED = auto()  # by the server's AutoMod
    OUR_FAULT = auto()


@dataclass(frozen=True, slots=True)
class Doubt:
    """A post with no known outcome was made again, so the channel is watched a while for a second copy."""

    since: int | None  # the message before both
    began_at: float
    look_at: float


@dataclass(frozen=True)
class Display:
    """The service reads `version`, and the times that wake it or move clocks. The rest is the presenter's."""

    version: int = 0  # of the game, as the live message shows it
    message_id: int | None = None
    caption: str = ""  # the line that the live message folds to
    called: str = ""  # the last call to act that notified someone
    blocked: bool = False  # Discord refuses posts here, so timers wait
    failures: int = 0  # posts that failed in a row
    retry_at: float | None = None
    uploads_refused_under: int | None = None  # our permissions when Discord last refused a picture
    warned: int = 0  # the missing permissions that a player was last told of
    pictured: bool = True  # whether the live message has its pictures
    restored: tuple[int, int] | None = None  # the live message and its version, as a backup had them
    obstacle: Obstacle | None = None  # of the last failure
    unanswered: int = 0  # how many of the failures were of that kind
    blocked_until: float | None = None  # when a block ends by itself, as a timeout does
    refused_at: float | None = None  # the channel refused a post, and only replies have worked since
    doubt: Doubt | None = None
    lasting: bool = False  # the live message has a line that must stay: it is folded, not edited or deleted
    refresh_at: float | None = None  # when changes that are stored already will be shown together
    counted_until: float | None = None  # the clocks have had back all the time lost before this
    hidden_since: float | None = None  # when the channel fell behind the stored version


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
        display = self.display
        if self.unshown:
            moments = [display.blocked_until if display.blocked else display.retry_at]
        else:
            moments = [
                self.table.deadline,
                display.refresh_at,
                display.doubt.look_at if display.doubt else None,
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
