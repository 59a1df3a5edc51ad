"""Whether what is written now will be there after a restart."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from data import schema
from data.errors import DamagedDatabaseError, StorageError, UnusableDatabaseError
from data.queries import registrations

TRIAL_BYTES = 256 * 1024  # more than any turn writes
SHORT_WAIT_MILLISECONDS = 100  # waiting longer would stall every turn


class OpenFiles:
    """The files that SQLite has open. It writes on to a deleted one without a word."""

    def __init__(self, path: Path) -> None:
        self._names = [f"{path.resolve()}{suffix}" for suffix in ("", "-wal", "-shm")]
        self._opened = [*map(_identity, self._names)]

    @property
    def in_place(self) -> bool:
        return [*map(_identity, self._names)] == self._opened

    @property
    def only_the_log_is_lost(self) -> bool:
        return _identity(self._names[0]) == self._opened[0]

    def require(self) -> None:
        if not self.in_place:
            raise UnusableDatabaseError(f"{self._names[0]} or its log was deleted, moved or replaced")


def _identity(name: str) -> tuple[int, int] | None:
    try:
        status = os.stat(name)  # noqa: PTH116 - before every write, where a Path costs as much again
    except OSError:
        return None
    return status.st_dev, status.st_ino


def try_the_lock(connection: sqlite3.Connection, path: Path) -> None:
    """Raise unless a write could begin. Writes nothing, unless the disk looks full."""
    connection.execute("BEGIN IMMEDIATE")
    connection.execute("ROLLBACK")
    with suppress(OSError):
        if shutil.disk_usage(path).free < TRIAL_BYTES:
            try_a_write(connection)


def try_a_write(connection: sqlite3.Connection) -> None:
    with _impatient(connection), connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute(f"CREATE TABLE trial AS SELECT zeroblob({TRIAL_BYTES}) AS filling")
        connection.execute("DROP TABLE trial")


def check_pages(connection: sqlite3.Connection) -> None:
    [(finding,)] = connection.execute("PRAGMA quick_check(1)")
    if finding != "ok":
        raise DamagedDatabaseError(" ".join(finding.split()))


def empty_the_log(connection: sqlite3.Connection) -> bool:
    """False if a long read still needs the write-ahead log."""
    with _impatient(connection):
        [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


def require_fit(path: Path, application_id: int | None) -> None:
    """A file that turns up under a running bot is neither migrated nor adopted: a start does those."""
    with closing(schema.connect_existing(path)) as connection, schema.explained(path):
        if schema.format_of(connection, path) != len(schema.migrations()):
            raise StorageError(f"{path} is of an older format. Restart the bot to upgrade it.")
        if application_id is not None:
            registrations.require_owner(registrations.owners(connection), application_id)


def rescue(connection: sqlite3.Connection, copy: Path) -> None:
    """Save a database that has lost its file, while it is still open."""
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.unlink(missing_ok=True)
        copy.touch(mode=0o600)
    except OSError as error:
        raise UnusableDatabaseError(f"can't write {copy}: {error.strerror}") from error
    connection.execute("VACUUM INTO ?", (str(copy),))


@contextmanager
def _impatient(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute(f"PRAGMA busy_timeout = {SHORT_WAIT_MILLISECONDS}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {int(schema.BUSY_SECONDS * 1000)}")
