"""Putting a backup in the database's place. The database goes back in time, and the world doesn't.

Erasures are listed twice: in the database, and in a file beside the backups. A line that only the file has is
an erasure that came after this copy was made, so it is done again. No clock is consulted.
"""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from data import schema
from data.backups import copies
from data.errors import LockedError, StorageError, primary_code
from data.queries import erasure, games


def check(file: Path, database: Path) -> schema.Contents:
    """What the backup holds, if it is whole and this version can read it."""
    with schema.explained(file):
        if not file.exists():
            raise StorageError(f"There is no file {file}.")
        if database.exists() and file.samefile(database):
            raise StorageError(f"{file} is the database itself. Name a backup.")
    copies.require_whole(file, "integrity_check")  # the backups of earlier releases have no seal
    if not (found := schema.contents(file)).format:
        raise StorageError(f"{file} is empty, so it is no backup.")
    return found


def restore(file: Path, database: Path, backups: Path, now: float) -> Path | None:
    """Returns where the replaced database is kept."""
    database = Path(os.path.realpath(database))
    with schema.explained(database):
        if database.exists() and not database.is_file():
            raise StorageError(f"DNI_DATABASE must name a file, and {database} is not one.")
        database.parent.mkdir(parents=True, exist_ok=True)
        require_closed(database)
        owners = schema.contents(file).owners
        erasures = noted_erasures(backups, owners) | noted_erasures(file.parent, owners)
        for later in (database, *copies.rescues(database)):  # in case the backups' folder was lost
            with suppress(StorageError):
                copies.require_own_log(later)
                erasures |= erasures_in(later)
        with closing(schema.connect_read_only(file)) as source, copies.staged_copy(source, database) as copy:
            # Otherwise it keeps its format until the next start, which may be an earlier version's.
            if erasures - erasures_in(copy):
                schema.migrate(copy)
                catch_up(copy, erasures, now)
                with closing(schema.connect_writable(copy)) as connection:
                    connection.execute("VACUUM")
            give_to_owner(copy, database)
            kept = copies.set_aside(database)
            copies.put_in_place(copy, database)
    return kept


def catch_up(database: Path, erasures: set[str], now: float) -> None:
    """For every start, since a copy may have been put back by hand."""
    with schema.explained(database), closing(schema.connect_writable(database)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        # A backup differs from a database in use by having no write-ahead log, until `schema.prepare`.
        if connection.execute("PRAGMA journal_mode").fetchall() != [("wal",)]:
            games.go_on_from_backup(connection, now)
        erasure.erase_again(connection, erasures, now)


def erasures_in(database: Path) -> set[str]:
    with schema.reading(database) as connection:
        return erasure.done(connection) if "erasures" in schema.tables_in(connection) else set()


def noted_erasures(folder: Path, applications: Iterable[int]) -> set[str]:
    files = filter(Path.exists, (_list_of_erasures(folder, each) for each in applications))
    return {line for file in files for line in erasure.LINE.findall(file.read_text("utf-8-sig", "replace"))}


def note_erasures(folder: Path, application_id: int, erasures: set[str]) -> Path:
    file = _list_of_erasures(folder, application_id)
    if new := erasures - noted_erasures(folder, [application_id]):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        with file.open("a", encoding="utf-8") as opened:
            print(*sorted(new), sep="\n", file=opened, flush=True)
            os.fsync(opened)
    return file


def _list_of_erasures(folder: Path, application_id: int) -> Path:
    return folder / f"erasures-{application_id}.txt"


def require_closed(database: Path) -> None:
    """Refuses if any program has the database open. Otherwise folds its log into it, if it can."""
    if copies.has_anothers_log(database) or not database.exists():
        return
    try:
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, UnicodeDecodeError) as error:  # a damaged file is replaced all the same
        if primary_code(error) == sqlite3.SQLITE_BUSY:
            raise LockedError(f"A program has {database} open. Stop the bot, or close it.") from error
    Path(f"{os.path.realpath(database)}-shm").unlink(missing_ok=True)  # what a kill left of the log's index


def give_to_owner(file: Path, database: Path) -> None:
    """What root makes for the bot must belong to the bot's user, who owns the database or its folder."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        model = (database if database.exists() else schema.nearest_folder(database)).stat()
        os.chown(file, model.st_uid, model.st_gid, follow_symlinks=False)
