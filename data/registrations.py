"""Which slash commands Discord was last sent."""

from sqlite3 import Connection


def digest(connection: Connection, application_id: int) -> str | None:
    query = "SELECT digest FROM registrations WHERE application_id = ?"
    row = connection.execute(query, (application_id,)).fetchone()
    return row and str(row[0])


def save(connection: Connection, application_id: int, new_digest: str) -> None:
    connection.execute("INSERT OR REPLACE INTO registrations VALUES (?, ?)", (application_id, new_digest))
