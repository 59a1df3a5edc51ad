"""A consistent copy of a database that is in use."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from data import schema
from data.errors import StorageError

_APPLICATION_ID_IN_HEADER = slice(68, 72)


def back_up(database: Path, destination: Path) -> None:
    """Copy the database as of one instant. The destination appears whole or stays as it was."""
    try:
        if not database.exists():
            raise StorageError(f"There is no database at {database} to back up. Check DNI_DATABASE.")
        target = Path(os.path.realpath(destination))
        _refuse_to_destroy(database.resolve(), target)
        with closing(schema.connect_existing(database)) as source, staged_copy(source, target) as copy:
            copy.replace(target)
    except OSError as error:
        raise StorageError(f"Cannot back up to {destination}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StorageError(f"Cannot back up {database} to {destination}: {error}.") from error


def rescue(source: sqlite3.Connection, database: Path) -> Path:
    """Save an open database that has lost its file as `<database>.rescued-<n>`, never over another."""
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        with staged_copy(source, database) as copy:
            return copy.replace(_claim(f"{database}.rescued-{number}" for number in count(1)))
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot write a copy in {database.parent}: {error}.") from error


def _claim(names: Iterator[str]) -> Path:
    """The first name that is free, taken with an empty file so that no other process gets it too."""
    while True:
        with suppress(FileExistsError):
            file = Path(next(names))
            file.touch(mode=0o600, exist_ok=False)
            return file


@contextmanager
def staged_copy(source: sqlite3.Connection, target: Path) -> Iterator[Path]:
    """A sound copy on the disk beside `target`, for the caller to rename. Otherwise it is removed."""
    handle, name = tempfile.mkstemp(prefix=f".{target.name}.", suffix=".partial", dir=target.parent)
    partial = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            _copy(source, partial)
            os.fsync(file)
        yield partial
        _sync_folder(target.parent)
    finally:
        for suffix in ("", *schema.SIDE_FILES):
            Path(f"{partial}{suffix}").unlink(missing_ok=True)


def has_our_header(file: Path) -> bool:
    """Not for the live database: closing a file drops every lock that SQLite holds on it in this process."""
    with file.open("rb") as opened:
        header = opened.read(_APPLICATION_ID_IN_HEADER.stop)
    return int.from_bytes(header[_APPLICATION_ID_IN_HEADER]) == schema.APPLICATION_ID


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, on the systems that can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _refuse_to_destroy(database: Path, target: Path) -> None:
    """Only an earlier backup, or an empty file, may be replaced."""
    for live in (Path(f"{database}{suffix}") for suffix in ("", *schema.SIDE_FILES)):
        if target == live or (target.exists() and live.exists() and target.samefile(live)):
            raise StorageError(f"{target} is part of the live database. Choose another file.")
    # SQLite would apply such a log to the new copy, and so corrupt it.
    if any(Path(f"{target}{suffix}").exists() for suffix in schema.SIDE_FILES):
        raise StorageError(f"{target} has the log of an open database beside it. Choose another file.")
    if not target.parent.is_dir():
        raise StorageError(f"Cannot back up to {target}: there is no folder {target.parent}.")
    if not target.exists():
        return
    if not target.is_file():
        raise StorageError(f"{target} is not a file. Name the file to write, such as dni-backup.db.")
    if target.stat().st_size and not has_our_header(target):
        raise StorageError(f"{target} exists and is not an earlier backup. Choose another file.")


def _copy(source: sqlite3.Connection, partial: Path) -> None:
    # Row by row, so that no trace of a deleted row comes along. The copy is one file, with no log.
    source.execute("VACUUM INTO ?", (str(partial),))
    with closing(sqlite3.connect(partial)) as copy:
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise StorageError("The database is damaged, so no copy was written.")
