"""The display names of the people who have played in each server."""

import json
from collections.abc import Collection
from sqlite3 import Connection

from data import guilds


def of(connection: Connection, guild_id: int, users: Collection[int]) -> dict[int, str]:
    query = (
        "SELECT user_id, name FROM names WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))"
    )
    return dict(connection.execute(query, (guild_id, json.dumps(list(users)))))


def save(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    guilds.remember(connection, guild_id)
    connection.execute("INSERT OR REPLACE INTO names VALUES (?, ?, ?)", (guild_id, user_id, name))


def refresh(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    """Change a name only if one is stored."""
    query = "UPDATE names SET name = ? WHERE guild_id = ? AND user_id = ?"
    connection.execute(query, (name, guild_id, user_id))
