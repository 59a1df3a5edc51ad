"""A game as the database holds it: the table, where it is played, and what the channel has been shown.

Its table and display are stored as JSON, so renaming one of their fields needs a migration.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum, auto

from pydantic import ConfigDict, TypeAdapter, ValidationError

from data.errors import UnreadableGameError
from data.places import GuildSettings
from game.tables.play import remind_at
from game.tables.table import Table

# A turn that is being posted is left alone for this long before recovery asks about it.
POSTING_SECONDS = 5.0
_REMEMBERED = 128  # games
_EPOCH = 1_735_689_600  # the start of 2025
_IDS_A_SECOND = 100  # more than a bot opens games, in ids of 11 digits until 2056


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
    settings: GuildSettings = field(default_factory=GuildSettings)

    def __str__(self) -> str:
        return f"game {self.id} in channel {self.channel_id}"

    def is_meant_by(self, game_id: int | None) -> bool:
        """A command names no game. The old buttons of a restored lobby work until it begins."""
        return game_id in (None, self.id) or (not self.table.match and game_id in self.table.former_ids)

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
                remind_at(self.table) if self.settings.notify else None,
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


_TABLE: TypeAdapter[Table | None] = TypeAdapter(
    Table | None, config=ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")
)
_DISPLAY = TypeAdapter(Display)

# By game, oldest first. A row that still holds what was written last needs no decoding.
_written: dict[int, tuple[bytes, Table]] = {}


def table_json(table: Table, game_id: int | None = None) -> str:
    state = _TABLE.dump_json(table)
    if game_id is not None:
        _written.pop(game_id, None)
        _written[game_id] = state, table
        if len(_written) > _REMEMBERED:
            del _written[next(iter(_written))]
    return state.decode()


def display_json(display: Display) -> str:
    return _DISPLAY.dump_json(display).decode()


def decoded(game_id: int, state: bytes, shown: bytes) -> tuple[Table, Display]:
    written, table = _written.get(game_id, (None, None))
    with suppress(ValidationError):  # which would quote the state, seed included
        if table := table if state == written else _TABLE.validate_json(state):
            return table, _DISPLAY.validate_json(shown)
    raise UnreadableGameError(game_id)


def next_id(last: int) -> int:
    """For buttons and nonces. It follows the clock, since a count would repeat after a restore or a loss."""
    return max(last + 1, int((time.time() - _EPOCH) * _IDS_A_SECOND))
