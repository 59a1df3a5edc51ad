"""A consistent copy of a database that is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from data import schema
from data.errors import StorageError

_APPLICATION_ID_IN_HEADER = slice(68, 72)
_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(database: Path, destination: Path) -> None:
    """Copy the database as of one instant. The destination appears whole or stays as it was."""
    try:
        if not database.exists():
            raise StorageError(f"There is no database at {database} to back up. Check DNI_DATABASE.")
        target = Path(os.path.realpath(destination))
        _refuse_to_destroy(database.resolve(), target)
        handle, name = tempfile.mkstemp(prefix=f".{target.name}.", suffix=".partial", dir=target.parent)
        partial = Path(name)
        try:
            with os.fdopen(handle, "wb") as file:
                _copy(database, partial)
                os.fsync(file)
            partial.replace(target)
        finally:
            for suffix in ("", *_SIDE_FILES):
                Path(f"{partial}{suffix}").unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot back up to {destination}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StorageError(f"Cannot back up {database} to {destination}: {error}.") from error


def _refuse_to_destroy(database: Path, target: Path) -> None:
    """Only an earlier backup, or an empty file, may be replaced."""
    for live in (Path(f"{database}{suffix}") for suffix in ("", *_SIDE_FILES)):
        if target == live or (target.exists() and live.exists() and target.samefile(live)):
            raise StorageError(f"{target} is part of the live database. Choose another file.")
    # SQLite would apply such a log to the new copy, and so corrupt it.
    if any(Path(f"{target}{suffix}").exists() for suffix in _SIDE_FILES):
        raise StorageError(f"{target} has the log of an open database beside it. Choose another file.")
    if not target.exists():
        return
    if not target.is_file():
        raise StorageError(f"{target} is not a file. Name the file to write, such as dni-backup.db.")
    with target.open("rb") as file:
        header = file.read(_APPLICATION_ID_IN_HEADER.stop)
    if header and int.from_bytes(header[_APPLICATION_ID_IN_HEADER]) != schema.APPLICATION_ID:
        raise StorageError(f"{target} exists and is not an earlier backup. Choose another file.")


def _copy(database: Path, partial: Path) -> None:
    with closing(schema.connect_existing(database)) as source, closing(sqlite3.connect(partial)) as copy:
        # In one step: a copy made in several starts again whenever a turn is written.
        source.backup(copy, pages=-1)
        # A single file, which can be read without leaving a log beside it.
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise StorageError(f"{database} is damaged, so no backup was written.")
