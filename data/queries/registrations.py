"""The Discord application that a database belongs to, and which slash commands it was last sent."""

from collections.abc import Collection
from sqlite3 import Connection

from data.errors import StorageError


class OtherApplicationError(StorageError):
    """Under another application every server would look as if it had removed the bot."""

    def __init__(self, owners: Collection[int], application_id: int) -> None:
        super().__init__(
            f"The database belongs to Discord application {' or '.join(map(str, owners))}, and DISCORD_TOKEN "
            f"to another application, {application_id}; nothing was changed. Use the right token or another "
            f"DNI_DATABASE. To move the games on purpose, run `dni adopt {application_id}`."
        )


def owners(connection: Connection) -> list[int]:
    """Empty before the first login. Format 1 lists every application that ever started on the file."""
    return [owner for (owner,) in connection.execute("SELECT application_id FROM registrations")]


def require_owner(known: Collection[int], application_id: int) -> None:
    if known and application_id not in known:
        raise OtherApplicationError(known, application_id)


def claim(connection: Connection, application_id: int) -> None:
    """Make the application the only owner, unless the database is another's."""
    require_owner(owners(connection), application_id)
    _make_owner(connection, application_id)


def adopt(connection: Connection, application_id: int) -> None:
    """For any format. The new bot can't use the old one's messages, so every table is posted anew."""
    if application_id not in owners(connection):
        connection.execute("DELETE FROM folds")
        connection.execute(
            "UPDATE games SET display = json_object('retry_at', 0), wake_at = 0, unshown = 1"
            " WHERE phase IN ('lobby', 'playing')"
        )
    _make_owner(connection, application_id)
    connection.execute("DROP TABLE IF EXISTS seal")  # if it is a backup that was put in place by hand


def _make_owner(connection: Connection, application_id: int) -> None:
    connection.execute("DELETE FROM registrations WHERE application_id != ?", (application_id,))
    connection.execute("INSERT OR IGNORE INTO registrations VALUES (?, '')", (application_id,))


def digest(connection: Connection, application_id: int) -> str | None:
    query = "SELECT digest FROM registrations WHERE application_id = ? AND digest != ''"
    row = connection.execute(query, (application_id,)).fetchone()
    return row and str(row[0])


def save(connection: Connection, application_id: int, new_digest: str) -> None:
    connection.execute("INSERT OR REPLACE INTO registrations VALUES (?, ?)", (application_id, new_digest))
