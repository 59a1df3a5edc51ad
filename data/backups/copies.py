"""A consistent copy of a database that is in use, sealed so that a change to it shows."""

import glob
import hashlib
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from data import schema
from data.errors import StorageError, UnusableDatabaseError

_UNFINISHED = ".dni-unfinished-"
_ABANDONED_SECONDS = 3600


def back_up(database: Path, destination: Path) -> Path | None:
    """Copy the database as of one instant. The destination appears whole or stays as it was.

    An earlier backup there is replaced. That of another database is moved to the path that this returns.
    """
    target = Path(os.path.realpath(destination))
    with schema.reading(database) as source:
        ours = schema.contents(database)
        if not ours.format:
            raise StorageError(f"{database} is empty: the bot has not used it yet.")
        try:
            _refuse_to_destroy(Path(os.path.realpath(database)), target)
            with staged_copy(source, target) as copy:
                with closing(schema.connect_writable(copy)) as copied:
                    schema.require_sound(copied, database, "integrity_check")
                _seal(copy)
                kept = None if _is_replaceable(target, ours) else set_aside(target)
                put_in_place(copy, target)
        except (OSError, sqlite3.OperationalError) as error:
            raise StorageError(f"Cannot back up to {destination}: {error}.") from error
    return kept


def rescue(source: sqlite3.Connection, database: Path) -> Path:
    """Save an open database that has lost its file as `<database>.rescued-<n>`, never over another."""
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        with staged_copy(source, database) as copy:
            _seal(copy)
            return put_in_place(copy, _take_free_name(f"{database}.rescued-{n}" for n in count(1)))
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(f"{database} is gone, and not rescued yet: {error}") from error


def rescues(database: Path) -> list[Path]:
    return sorted(database.parent.glob(f"{glob.escape(database.name)}.rescued*"))


@contextmanager
def staged_copy(source: sqlite3.Connection, target: Path) -> Iterator[Path]:
    """A copy on the target's disk, which is removed unless the caller puts it in place."""
    for left_by_a_kill in target.parent.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            if time.time() - left_by_a_kill.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(left_by_a_kill)
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=target.parent) as folder:
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)
        # Row by row, so that no trace of a deleted row comes along. The copy is one file, with no log.
        source.execute("VACUUM INTO ?", (str(copy),))
        with closing(schema.connect_writable(copy)) as connection:
            connection.execute("DROP TABLE IF EXISTS seal")
        yield copy


def put_in_place(copy: Path, target: Path) -> Path:
    with copy.open("r+b") as file:
        os.fsync(file)
    copy.replace(target)
    with suppress(OSError):  # so that the new name outlasts a power cut; Windows can't open a folder
        os.fsync(folder := os.open(target.parent, os.O_RDONLY))
        os.close(folder)
    return target


def set_aside(file: Path) -> Path | None:
    """Keep a file that is about to be replaced as it is, since it may be damaged."""
    Path(f"{file}-shm").unlink(missing_ok=True)  # only an index of the log
    stem = f"{file}.replaced-{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    kept = _take_free_name(f"{stem}-{number}" if number > 1 else stem for number in count(1))
    # Its log goes with it, or SQLite would apply that to the next file of this name.
    for old, new in zip(schema.with_side_files(file), schema.with_side_files(kept), strict=True):
        if old.exists() and old.stat().st_size:
            old.replace(new).chmod(0o600)
        else:
            old.unlink(missing_ok=True)
            new.unlink(missing_ok=True)
    return next(filter(Path.exists, schema.with_side_files(kept)), None)


def require_whole(file: Path, check: str = "quick_check") -> None:
    """For a database or a backup that this process has not opened. It reads all of it."""
    require_own_log(file)
    with schema.reading(file) as connection:
        connection.execute("BEGIN")
        if "seal" in schema.tables_in(connection):
            # An earlier release that restores one of its own format keeps the seal, but changes the schema.
            [(sealed,)] = connection.execute(
                "SELECT max(digest) FROM seal, pragma_schema_version, pragma_user_version"
                " WHERE user_version > 3 OR sealed_schema = schema_version"
            )
            if sealed and sealed != _digest(connection, file):
                raise schema.damaged(file, "it has changed since it was backed up")
        schema.require_sound(connection, file, check)


def has_anothers_log(database: Path) -> bool:
    """A backup was put in place by hand after a kill. Ask before this process opens the database."""
    with suppress(OSError):
        return schema.log_of(database).stat().st_size > 0 and _is_backup(database)
    return False


def require_own_log(database: Path) -> None:
    if has_anothers_log(database):
        raise StorageError(
            f"{database} is a backup, but the log beside it belongs to the database that it replaced, and "
            f"would corrupt it. Move {schema.log_of(database)} away."
        )


def _is_backup(file: Path) -> bool:
    """Ours, and with no write-ahead log: https://www.sqlite.org/fileformat.html#the_database_header"""
    with file.open("rb") as opened:
        header = opened.read(100)
    return header[18:20] == b"\1\1" and int.from_bytes(header[68:72]) == schema.APPLICATION_ID


def _seal(copy: Path) -> None:
    with closing(schema.connect_writable(copy)) as connection:
        connection.execute(
            "CREATE TABLE seal AS SELECT '' AS digest, schema_version + 1 AS sealed_schema"
            " FROM pragma_schema_version"
        )
        connection.execute("UPDATE seal SET digest = ?", (_digest(connection, copy),))


def _digest(connection: sqlite3.Connection, file: Path) -> str:
    """Of every byte but those that storing it changes: the seal's own page, and two counts in the header."""
    [(seal_page, page_size)] = connection.execute(
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'seal'"
    )
    with file.open("rb") as opened:
        first = opened.read(page_size)
        digest = hashlib.sha256(first[:24] + first[28:92] + first[100:])
        for number, page in enumerate(iter(lambda: opened.read(page_size), b""), start=2):
            digest.update(b"" if number == seal_page else page)
    return digest.hexdigest()


def _take_free_name(names: Iterator[str]) -> Path:
    """Taken with an empty file, so that no other process gets it too."""
    while True:
        with suppress(FileExistsError):
            file = Path(next(names))
            file.touch(mode=0o600, exist_ok=False)
            return file


def _is_replaceable(earlier: Path, ours: schema.Contents) -> bool:
    with suppress(StorageError):
        return not earlier.exists() or schema.contents(earlier).identities[0] in ours.identities
    return False


def _refuse_to_destroy(database: Path, target: Path) -> None:
    """Only an earlier backup, or an empty file, may be replaced."""
    # SQLite would apply a log of that name to the new copy, and so corrupt it.
    if target in schema.with_side_files(database) or schema.log_of(target).exists():
        raise StorageError(f"{target} is part of a database in use. Choose another file.")
    if not target.parent.is_dir():
        raise StorageError(f"Cannot back up to {target}: there is no folder {target.parent}.")
    in_the_way = not target.is_file() or (target.stat().st_size and not _is_backup(target))
    if target in rescues(database) or (target.exists() and in_the_way):
        raise StorageError(f"{target} exists and is not an earlier backup. Choose another file.")
