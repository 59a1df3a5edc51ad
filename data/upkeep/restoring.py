"""Putting a backup in the database's place."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from data import schema
from data.errors import LockedError, StorageError
from data.upkeep import backup, inspection


def check(file: Path, database: Path) -> inspection.Contents:
    """What the backup holds, if it is sound and this version can read it."""
    with schema.explained(file):
        if not file.exists():
            raise StorageError(f"There is no file {file}.")
        if database.exists() and file.samefile(database):
            raise StorageError(f"{file} is the database itself. Name a backup.")
    backup.require_own_log(file)
    found = inspection.contents(file, "integrity_check")
    if not found.format:
        raise StorageError(f"{file} is empty, so it is no backup.")
    return found


def restore(file: Path, database: Path) -> Path | None:
    """Returns where the replaced database is kept. At every moment the path holds the old one or the new."""
    database = Path(os.path.realpath(database))
    with schema.explained(database):
        if database.exists() and not database.is_file():
            raise StorageError(f"DNI_DATABASE must name a file, and {database} is not one.")
        database.parent.mkdir(parents=True, exist_ok=True)
        require_closed(database)
        with closing(schema.connect_existing(file)) as source, backup.staged_copy(source, database) as copy:
            give_to_owner(copy, database)
            kept = backup.set_aside(database)
            copy.replace(database)
    return kept


def require_closed(database: Path) -> None:
    """Refuses if any program has the database open. Otherwise folds its log into it, if it can."""
    if not database.exists() or backup.has_anothers_log(database):
        return
    try:
        inspection.contents(database)
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except LockedError:
        raise
    except (StorageError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise LockedError(f"A program has {database} open. Stop the bot, or close it.") from error


def give_to_owner(file: Path, database: Path) -> None:
    """What root makes for the bot must belong to the bot's user, who owns the database or its folder."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        model = (database if database.exists() else inspection.nearest_folder(database)).stat()
        os.chown(file, model.st_uid, model.st_gid, follow_symlinks=False)
