"""Recognising, creating and migrating the database file."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib import resources
from pathlib import Path

from data.errors import LockedError, StorageError

APPLICATION_ID = int.from_bytes(b"DniT")
BUSY_SECONDS = 5.0
SMALLEST_PAGE = 512
LEAST_ROOM = 128 * 1024  # about what the log of a migration or of a few turns takes
SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite's own, named after the database


def migrations() -> list[str]:
    """The numbered scripts in order. Script `n` takes a database to `user_version` `n`."""
    files = sorted((resources.files("data") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def prepare(path: Path, if_restored: Callable[[sqlite3.Connection], None] | None = None) -> None:
    """Create the database or bring it up to date. A newer or foreign file is refused untouched.

    `if_restored` runs on a backup that was put in the database's place, by whatever means.
    """
    scripts = migrations()
    with explained(path):
        if path.exists():
            with closing(connect_read_only(path)) as connection:
                format_of(connection, path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds of running games
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as connection:
            # A backup differs from a database in use by having no write-ahead log, until `_use_wal`.
            if if_restored and format_of(connection, path) and not _has_wal(connection):
                _migrate(connection, path, scripts)
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    if_restored(connection)
            _use_wal(connection)
            if format_of(connection, path) < len(scripts):
                _migrate(connection, path, scripts)


def connect_existing(path: Path) -> sqlite3.Connection:
    """A read-only connection to a database of ours, usable while the bot runs."""
    with explained(path):
        if not path.exists():
            raise StorageError(f"There is no database at {path}. Check DNI_DATABASE.")
        connection = connect_read_only(path)
        try:
            if format_of(connection, path) == 0:
                raise StorageError(f"{path} is empty: the bot has not used it yet.")
        except BaseException:
            connection.close()
            raise
        return connection


@contextmanager
def read_as_current(path: Path) -> Iterator[sqlite3.Connection]:
    """For reading with today's queries. An older format is migrated in a scratch copy, never in place."""
    scripts = migrations()
    with closing(connect_existing(path)) as source:
        if format_of(source, path) == len(scripts):
            yield source
            return
        # With no name, SQLite keeps it in a private file that goes with the connection.
        with closing(sqlite3.connect("", isolation_level=None)) as scratch:
            source.backup(scratch)
            _migrate(scratch, path, scripts)
            yield scratch


def connect_read_only(path: Path) -> sqlite3.Connection:
    if path.is_dir():
        raise StorageError(f"{path} is a folder, not a database file.")
    # SQLite would take a one-byte file for an empty database, and wait for ever on a pipe.
    if not path.is_file() or 0 < path.stat().st_size < SMALLEST_PAGE:
        raise _foreign(path)
    connection = sqlite3.connect(reading_uri(path), uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    connection.execute("PRAGMA query_only = ON")
    return connection


def reading_uri(path: Path) -> str:
    """Opens the file so that its log stays as it is, and none is left where there was none."""
    path = path.resolve()
    if log_of(path).exists():
        return f"{path.as_uri()}?mode=ro"
    if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK) and has_room(path, LEAST_ROOM):
        return f"{path.as_uri()}?mode=rw"  # SQLite makes a log for any reader, and only a writer removes it
    return f"{path.as_uri()}?mode=ro&immutable=1"  # no log can be made here, so no bot can start either


def with_side_files(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in ("", *SIDE_FILES)]


def log_of(database: Path) -> Path:
    return Path(f"{os.path.realpath(database)}-wal")


def has_room(path: Path, size: int) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(path).free >= size
    return True


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """How many migrations the database has had. A newer or foreign one is refused."""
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


def tables_of(file_format: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("\n".join(migrations()[:file_format]))
        return tables_in(model)


def tables_in(connection: sqlite3.Connection, attached: str = "main") -> set[str]:
    rows = connection.execute(f"SELECT name FROM {attached}.sqlite_schema WHERE type = 'table'")
    return {name for (name,) in rows}


def _has_wal(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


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
        for script in scripts[format_of(connection, path) :]:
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
    return StorageError(f"{path} is not a Dni Tygodnia database; it was left untouched. Name the right file.")


def damaged(path: Path, sign: str) -> StorageError:
    return StorageError(
        f"{path} is damaged ({' '.join(sign.split())}); it was left untouched. "
        "Put a sound backup in the database's place with `dni restore FILE`."
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns what SQLite and the system raise into one line about this file."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # without the extended part
        if code == sqlite3.SQLITE_NOTADB:
            raise _foreign(path) from error
        if code == sqlite3.SQLITE_CORRUPT:
            raise damaged(path, str(error)) from error
        if code == sqlite3.SQLITE_BUSY:
            raise LockedError(f"Another program has locked the database {path}. Close it.") from error
        raise StorageError(f"Can't use the database {path}: {error}.") from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise damaged(path, "its list of tables is unreadable") from error
    except OSError as error:
        raise StorageError(f"Can't use the database {path}: {error.strerror}.") from error
