"""Everything that the bot must do unasked. Deadlines are rows, so they survive a restart."""

from dataclasses import dataclass
from sqlite3 import Connection

from data.places import Shards
from data.queries import erasure, folds, games, guilds
from data.stored import Fold


@dataclass(frozen=True, slots=True)
class Wake:
    game_id: int
    channel_id: int


@dataclass(frozen=True, slots=True)
class Purge:
    guild_id: int


@dataclass(frozen=True, slots=True)
class Scrub:
    pass


Chore = Wake | Fold | Purge | Scrub


def upcoming(connection: Connection, shards: Shards, limit: int) -> list[tuple[float, Chore]]:
    """The first `limit` chores of each kind with their times, earliest first."""
    chores: list[tuple[float, Chore]] = [
        (due, Wake(game_id, channel_id))
        for due, game_id, channel_id in games.waking(connection, shards, limit)
    ]
    chores += folds.waiting(connection, shards, limit)
    if purge := guilds.next_purge(connection, shards):
        chores.append((purge[0], Purge(purge[1])))
    erasures, scrub_after = erasure.unscrubbed(connection)
    if erasures:
        chores.append((scrub_after, Scrub()))
    return sorted(chores, key=lambda chore: chore[0])


def resume(connection: Connection, shards: Shards, now: float) -> None:
    """After a start, or when the date is set back, whatever was left half done is due at once."""
    games.wake_unshown(connection, shards, now)
    games.wake_misdated(connection, shards, now)
    folds.make_due(connection, shards, now)
    guilds.date_the_undated(connection, now)
    erasure.scrub_after(connection, now)
