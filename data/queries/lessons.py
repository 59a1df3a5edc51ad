"""The parties that each host has finished, and each pupil's best score in their homework."""

from sqlite3 import Connection


def add(connection: Connection, guild_id: int, host: int, game_id: int) -> None:
    connection.execute("INSERT INTO lessons VALUES (?, ?, ?)", (guild_id, host, game_id))


def of_host(connection: Connection, guild_id: int, host: int) -> list[int]:
    """Their games' ids, the latest first."""
    query = "SELECT game_id FROM lessons WHERE guild_id = ? AND user_id = ? ORDER BY game_id DESC"
    return [game_id for (game_id,) in connection.execute(query, (guild_id, host))]


def hand_in(connection: Connection, user_id: int, game_id: int, score: int) -> None:
    """Nothing is kept once the game or its host has been erased, since nobody could read it."""
    connection.execute(
        "INSERT INTO homework SELECT guild_id, ?, game_id, ? FROM lessons WHERE game_id = ?"
        " ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
        (user_id, score, game_id),
    )


def homework(connection: Connection, game_id: int) -> dict[int, int]:
    """The best score of each person who has done it."""
    return dict(connection.execute("SELECT user_id, score FROM homework WHERE game_id = ?", (game_id,)))
