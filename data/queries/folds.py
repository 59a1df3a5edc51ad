"""Old boards waiting to be folded. A row outlives a crash, so no board stays live by accident."""

from collections.abc import Iterable
from sqlite3 import Connection

from data.places import Shards
from data.stored import POSTING_SECONDS, Fold


def add(connection: Connection, stale: Iterable[Fold], now: float) -> None:
    connection.executemany(
        "INSERT OR IGNORE INTO folds (message_id, guild_id, channel_id, caption, due_at)"
        " VALUES (?, ?, ?, ?, ?)",
        [
            (fold.message_id, fold.guild_id, fold.channel_id, fold.caption, now + POSTING_SECONDS)
            for fold in stale
        ],
    )


def remove(connection: Connection, message_id: int) -> None:
    connection.execute("DELETE FROM folds WHERE message_id = ?", (message_id,))


def of_message(connection: Connection, message_id: int) -> Fold | None:
    query = "SELECT message_id, guild_id, channel_id, caption, attempts FROM folds WHERE message_id = ?"
    row = connection.execute(query, (message_id,)).fetchone()
    return row and Fold(*row)


def in_channel(connection: Connection, channel_id: int) -> set[int]:
    rows = connection.execute("SELECT message_id FROM folds WHERE channel_id = ?", (channel_id,))
    return {message_id for (message_id,) in rows}


def postpone(connection: Connection, message_id: int, until: float) -> None:
    query = "UPDATE folds SET due_at = ?, attempts = attempts + 1 WHERE message_id = ?"
    connection.execute(query, (until, message_id))


def make_due(connection: Connection, shards: Shards, now: float) -> None:
    connection.execute(f"UPDATE folds SET due_at = ? WHERE {shards.condition()}", (now,))


def waiting(connection: Connection, shards: Shards, limit: int) -> list[tuple[float, Fold]]:
    """The earliest folds, each with the time it is due."""
    rows = connection.execute(
        "SELECT due_at, message_id, guild_id, channel_id, caption, attempts FROM folds"
        f" WHERE {shards.condition()} ORDER BY due_at LIMIT ?",
        (limit,),
    )
    return [(due_at, Fold(*fold)) for due_at, *fold in rows]
