"""Giving a database to another Discord application."""

from sqlite3 import Connection

from data.queries import registrations


def adopt(connection: Connection, application_id: int) -> None:
    """For any format. The new bot can't use the old one's messages, so every table is posted anew."""
    if application_id not in registrations.owners(connection):
        connection.execute("DELETE FROM folds")
        connection.execute(
            "UPDATE games SET display = json_object('retry_at', 0), wake_at = 0, unshown = 1"
            " WHERE phase IN ('lobby', 'playing')"
        )
    registrations.hand_over(connection, application_id)
