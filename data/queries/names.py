"""The display names of the people who have played in each server."""

import json
from collections.abc import Collection
from sqlite3 import Connection


def of(connection: Connection, guild_id: int, users: Collection[int]) -> dict[int, str]:
    query = (
        "SELECT user_id, name FROM names WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))"
    )
    return dict(connection.execute(query, (guild_id, json.dumps(list(users)))))


def save(connection: Connection, game_id: int, user_id: int, name: str) -> None:
    """Keep the name for as long as this game is kept, unless a game that has begun keeps it already."""
    connection.execute(
        "INSERT OR REPLACE INTO names SELECT guild_id, :user, id, :name FROM games WHERE id = :game"
        # They may have been erased since the caller saw them there.
        " AND (instr(state, :user) OR :user IN (SELECT user_id FROM homework WHERE game_id = :game))"
        " AND NOT EXISTS (SELECT 1 FROM names JOIN matches USING (game_id)"
        " WHERE names.guild_id = games.guild_id AND user_id = :user)",
        {"user": user_id, "name": name, "game": game_id},
    )


def refresh(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    """Change a name only if one is stored."""
    query = "UPDATE names SET name = ? WHERE guild_id = ? AND user_id = ?"
    connection.execute(query, (name, guild_id, user_id))
