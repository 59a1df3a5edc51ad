"""The tables that hold rows about one person, which `/dni forget` and a server's removal must reach."""

from sqlite3 import Connection

from data.queries import practice

IN_SERVERS = ("players", "learners", "expressions", "names", "reports")  # keyed by guild_id and user_id


def erase(connection: Connection, user_id: int) -> None:
    for table in IN_SERVERS:
        # Naming the servers lets SQLite use the primary key.
        query = f"DELETE FROM {table} WHERE guild_id IN (SELECT id FROM guilds) AND user_id = ?"
        connection.execute(query, (user_id,))
    practice.erase(connection, user_id)
