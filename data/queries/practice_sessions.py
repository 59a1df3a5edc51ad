"""Practice sessions. A person may have a few open, such as one in a server and one in a DM."""

from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from game.practice.session import Session

KEPT = 3
_SESSION = TypeAdapter(Session)


def add(connection: Connection, user_id: int, session: Session, now: float) -> int:
    query = "SELECT coalesce(max(id), 0) FROM practice_sessions WHERE user_id = ?"
    session_id: int = max(connection.execute(query, (user_id,)).fetchone()[0] + 1, int(now * 1000))
    connection.execute(  # the last score stays while there is room, so that it can be shared
        "DELETE FROM practice_sessions WHERE user_id = :user AND ended"
        " AND id < (SELECT max(id) FROM practice_sessions WHERE user_id = :user AND ended)",
        {"user": user_id},
    )
    connection.execute(
        "INSERT INTO practice_sessions VALUES (?, ?, ?, ?)",
        (user_id, session_id, session.over, _SESSION.dump_json(session).decode()),
    )
    connection.execute(
        "DELETE FROM practice_sessions WHERE user_id = :user AND id NOT IN"
        " (SELECT id FROM practice_sessions WHERE user_id = :user ORDER BY ended, id DESC LIMIT :kept)",
        {"user": user_id, "kept": KEPT},
    )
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


def latest(connection: Connection, user_id: int) -> Session | None:
    return _load(connection, "user_id = ? ORDER BY id DESC LIMIT 1", user_id)


def _load(connection: Connection, condition: str, *values: int) -> Session | None:
    """One that can't be read counts as gone: its answers are in the person's memories already."""
    query = f"SELECT CAST(state AS BLOB) FROM practice_sessions WHERE {condition}"
    row = connection.execute(query, values).fetchone()
    try:
        return _SESSION.validate_json(row[0]) if row else None
    except ValidationError:
        return None
