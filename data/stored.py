"""A game as the database holds it: the table, where it is played, and what the channel has been shown."""

from dataclasses import dataclass, field

from data.guilds import GuildSettings
from game.table import Table

# A turn that is being posted is left alone for this long before recovery asks about it.
POSTING_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Display:
    version: int = 0  # of the game, as the live message shows it
    message_id: int | None = None
    caption: str = ""  # the line that the live message folds to
    called: str = ""  # the last call to act that notified someone
    blocked: bool = False  # Discord refuses posts here, so timers wait
    failures: int = 0  # posts that failed in a row
    retry_at: float | None = None
    uploads_refused_under: int | None = None  # our permissions when Discord last refused a picture
    warned: int = 0  # the missing permissions that a player was last told of


@dataclass(frozen=True, slots=True)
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
        if self.display.blocked:
            return None
        return self.display.retry_at if self.unshown else self.table.deadline


@dataclass(frozen=True, slots=True)
class Fold:
    """An old board that is to become one line of text."""

    message_id: int
    guild_id: int
    channel_id: int
    caption: str
    attempts: int = 0
