"""Recognising, creating and migrating the database file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

from data.errors import StorageError

APPLICATION_ID = int.from_bytes(b"DniT")
BUSY_SECONDS = 5.0
SMALLEST_PAGE = 512


def migrations() -> list[str]:
    """The numbered scripts in order. Script `n` takes a database to `user_version` `n`."""
    files = sorted((resources.files("data") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def prepare(path: Path) -> None:
    """Create the database or bring it up to date. A newer or foreign file is refused untouched."""
    scripts = migrations()
    with _explained(path):
        if path.exists():
            with closing(_connect_read_only(path)) as connection:
                _version(connection, path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds of running games
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as connection:
            _use_wal(connection)
            if _version(connection, path) < len(scripts):
                _migrate(connection, path, scripts)


def connect_existing(path: Path) -> sqlite3.Connection:
    """A read-only connection to a database of ours, usable while the bot runs."""
    with _explained(path):
        if not path.exists():
            raise StorageError(f"There is no database at {path}.")
        connection = _connect_read_only(path)
        try:
            if _version(connection, path) == 0:
                raise StorageError(f"{path} is empty: the bot has not used it yet.")
        except BaseException:
            connection.close()
            raise
        return connection


def _connect_read_only(path: Path) -> sqlite3.Connection:
    if path.is_dir():
        raise StorageError(f"{path} is a folder, not a database file.")
    if 0 < path.stat().st_size < SMALLEST_PAGE:  # SQLite would take a one-byte file for an empty database
        raise _foreign(path)
    address = f"{path.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    application, version, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or objects):
        raise _foreign(path)
    if version > (known := len(migrations())):
        raise StorageError(
            f"{path} was written by a newer Dni Tygodnia (format {version}; this one reads up to {known}). "
            "It was left untouched; upgrade the bot."
        )
    return int(version)


def _use_wal(connection: sqlite3.Connection) -> None:
    # Changing the journal mode skips SQLite's busy handler, so two first starts can collide here.
    give_up_at = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)


def _migrate(connection: sqlite3.Connection, path: Path, scripts: list[str]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the write lock: another process may have migrated meanwhile.
        for script in scripts[_version(connection, path) :]:
            for statement in _statements(script):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(scripts)}")


def _statements(script: str) -> Iterator[str]:
    """Split a script, because `executescript` would commit the transaction around it."""
    pending = ""
    for line in script.splitlines(keepends=True):
        pending += line
        if sqlite3.complete_statement(pending):
            yield pending
            pending = ""
    yield pending


def _foreign(path: Path) -> StorageError:
    return StorageError(f"{path} is not a Dni Tygodnia database; it was left untouched.")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise _foreign(path) from error
        raise StorageError(f"Can't use the database {path}: {error}.") from error
    except OSError as error:
        raise StorageError(f"Can't use the database {path}: {error.strerror}.") from error
