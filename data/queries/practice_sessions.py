"""Practice sessions. A person may have a few open, such as one in a server and one in a DM."""

from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from data.queries import guilds
from game.practice.session import Session

MOST_UNFINISHED = 3
# A score stays for a day, so that it can be shared.
MOST_FINISHED, FINISHED_SECONDS = 20, 86400
_SESSION = TypeAdapter(Session)


def add(connection: Connection, user_id: int, session: Session, now: float) -> int:
    query = "SELECT coalesce(max(id), 0) FROM practice_sessions WHERE user_id = ?"
    session_id: int = max(connection.execute(query, (user_id,)).fetchone()[0] + 1, int(now * 1000))
    connection.execute(
        "INSERT INTO practice_sessions VALUES (?, ?, ?, ?)",
        (user_id, session_id, session.over, _SESSION.dump_json(session).decode()),
    )
    connection.execute(
        "DELETE FROM practice_sessions WHERE user_id = ? AND ended AND id < ?",
        (user_id, (now - FINISHED_SECONDS) * 1000),
    )
    connection.executemany(
        "DELETE FROM practice_sessions WHERE user_id = ? AND id IN (SELECT id FROM practice_sessions"
        " WHERE user_id = ? AND ended = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        [(user_id, user_id, False, MOST_UNFINISHED), (user_id, user_id, True, MOST_FINISHED)],
    )
    for word_list in session.word_lists:
        guilds.mark_used(connection, word_list.place, now)
    return session_id


def advance(connection: Connection, user_id: int, session_id: int, step: int, after: Session) -> bool:
    """False, with nothing changed, unless the stored session is at `step`."""
    changed = connection.execute(
        "UPDATE practice_sessions SET ended = ?, state = ?"
        " WHERE user_id = ? AND id = ? AND json_extract(state, '$.step') = ?",
        (after.over, _SESSION.dump_json(after).decode(), user_id, session_id, step),
    )
    return changed.rowcount == 1


def find(connection: Connection, user_id: int, session_id: int) -> Session | None:
    return _load(connection, "user_id = ? AND id = ?", user_id, session_id)


def unfinished(connection: Connection, user_id: int) -> dict[int, Session]:
    rows = connection.execute("SELECT id FROM practice_sessions WHERE user_id = ? AND NOT ended", (user_id,))
    return {each: session for (each,) in rows.fetchall() if (session := find(connection, user_id, each))}


def latest(connection: Connection, user_id: int) -> Session | None:
    return _load(connection, "user_id = ? ORDER BY id DESC LIMIT 1", user_id)


def erase_on_lists_of(connection: Connection, guild_id: int) -> None:
    """Sessions belong to no server, but those on its word lists hold their words."""
    place = "iif(json_valid(state), json_extract(state, '$.word_lists[0].place'), NULL)"
    connection.execute(f"DELETE FROM practice_sessions WHERE {place} = ?", (guild_id,))


def _load(connection: Connection, condition: str, *values: int) -> Session | None:
    """One that can't be read counts as gone: its answers are in the person's memories already."""
    query = f"SELECT CAST(state AS BLOB) FROM practice_sessions WHERE {condition}"
    row = connection.execute(query, values).fetchone()
    try:
        return _SESSION.validate_json(row[0]) if row else None
    except ValidationError:
        return None
