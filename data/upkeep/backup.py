"""A consistent copy of a database that is in use."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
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
        with staged_copy(database, target) as copy:
            copy.replace(target)
    except OSError as error:
        raise StorageError(f"Cannot back up to {destination}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StorageError(f"Cannot back up {database} to {destination}: {error}.") from error


@contextmanager
def staged_copy(database: Path, target: Path) -> Iterator[Path]:
    """A sound copy on the disk beside `target`, for the caller to rename. Otherwise it is removed."""
    handle, name = tempfile.mkstemp(prefix=f".{target.name}.", suffix=".partial", dir=target.parent)
    partial = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            _copy(database, partial)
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
    if not target.exists():
        return
    if not target.is_file():
        raise StorageError(f"{target} is not a file. Name the file to write, such as dni-backup.db.")
    if target.stat().st_size and not has_our_header(target):
        raise StorageError(f"{target} exists and is not an earlier backup. Choose another file.")


def _copy(database: Path, partial: Path) -> None:
    with closing(schema.connect_existing(database)) as source, closing(sqlite3.connect(partial)) as copy:
        # In one step: a copy made in several starts again whenever a turn is written.
        source.backup(copy, pages=-1)
        # A single file, which can be read without leaving a log beside it.
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise StorageError(f"{database} is damaged, so no backup was written.")
