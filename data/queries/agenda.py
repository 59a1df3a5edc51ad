"""Everything that the bot must do unasked. Deadlines are rows, so they survive a restart."""

from dataclasses import dataclass
from sqlite3 import Connection

from data.places import Shards
from data.queries import erasure, games, guilds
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
    wakes = connection.execute(
        f"SELECT wake_at, id, channel_id FROM games WHERE wake_at IS NOT NULL AND {shards.condition()}"
        " ORDER BY wake_at LIMIT ?",
        (limit,),
    )
    chores: list[tuple[float, Chore]] = [(due, Wake(*wake)) for due, *wake in wakes]
    folds = connection.execute(
        "SELECT due_at, message_id, guild_id, channel_id, caption, attempts FROM folds"
        f" WHERE {shards.condition()} ORDER BY due_at LIMIT ?",
        (limit,),
    )
    chores += [(due, Fold(*fold)) for due, *fold in folds]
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
    connection.execute(f"UPDATE folds SET due_at = ? WHERE {shards.condition()}", (now,))
    guilds.date_the_undated(connection, now)
    erasure.scrub_after(connection, now)
