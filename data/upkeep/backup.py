"""A consistent copy of a database that is in use."""

import os
import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from filelock import FileLock

from data import schema
from data.errors import DamagedDatabaseError, StorageError
from data.upkeep import inspection

_JOURNAL_MODE_IN_HEADER = slice(18, 20)
_APPLICATION_ID_IN_HEADER = slice(68, 72)
_WITHOUT_A_LOG = b"\x01\x01"
_PARTIAL = re.compile(r"(?P<partial>\.(?P<target>.+)\.\w+\.partial)(-lock|-journal|-wal|-shm)?")
_RESCUE = re.compile(r".+\.rescued(-\d+)?")


def back_up(database: Path, destination: Path) -> Path | None:
    """Copy the database as of one instant. The destination appears whole or stays as it was.

    An earlier backup there is replaced, unless it holds what the database lacks: then it is moved to the
    path that this returns.
    """
    try:
        target = Path(os.path.realpath(destination))
        _refuse_to_destroy(Path(os.path.realpath(database)), target)
        with closing(schema.connect_existing(database)) as source, staged_copy(source, target) as copy:
            try:
                inspection.contents(copy, "integrity_check")  # as a restore will
            except StorageError as error:
                raise StorageError(f"{database} is damaged, so no backup was written.") from error
            kept = set_aside(target) if target.exists() and not supersedes(copy, target) else None
            copy.replace(target)
    except OSError as error:
        raise StorageError(f"Cannot back up to {destination}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StorageError(f"Cannot back up {database} to {destination}: {error}.") from error
    return kept


def supersedes(newer: Path, older: Path) -> bool:
    """Whether the older backup can go with nothing lost but what was deleted on purpose."""
    try:
        if inspection.games_missing(older, newer):
            return False
        return inspection.contents(older).identity in ("", inspection.contents(newer).identity)
    except DamagedDatabaseError:
        return True
    except StorageError:
        return False


def rescue(source: sqlite3.Connection, database: Path) -> Path:
    """Save an open database that has lost its file as `<database>.rescued-<n>`, never over another."""
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        with staged_copy(source, database) as copy:
            return copy.replace(_first_free(f"{database}.rescued-{number}" for number in count(1)))
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot write a copy in {database.parent}: {error}.") from error


def set_aside(file: Path) -> Path | None:
    """Keep a file that is about to be replaced, as it is, since it may be damaged.

    Its log goes with it, or SQLite would apply that to the next file of this name.
    """
    Path(f"{file}-shm").unlink(missing_ok=True)  # only an index of the log, which SQLite makes again
    stem = f"{file}.replaced-{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    names = (Path(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    kept = next(name for name in names if not any(map(Path.exists, schema.with_side_files(name))))
    if file.exists():
        try:
            kept.hardlink_to(file)
        except OSError:  # not every file system has links
            shutil.copy2(file, kept)
    for suffix in schema.SIDE_FILES:
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{kept}{suffix}")
    return next(filter(Path.exists, schema.with_side_files(kept)), None)


@contextmanager
def staged_copy(source: sqlite3.Connection, target: Path) -> Iterator[Path]:
    """A copy on the disk beside `target`, for the caller to rename. Otherwise it is removed."""
    clear_partial_copies(target.parent, target.name)
    partial = target.with_name(f".{target.name}.{secrets.token_hex(4)}.partial")
    try:
        with FileLock(f"{partial}-lock"):
            partial.touch(mode=0o600, exist_ok=False)
            source.execute("PRAGMA query_only = OFF")  # which would forbid writing even the copy
            # Row by row, so that no trace of a deleted row comes along. The copy is one file, with no log.
            source.execute("VACUUM INTO ?", (str(partial),))
            with partial.open("r+b") as file:
                os.fsync(file)
            yield partial
        _sync_folder(target.parent)
    finally:
        _remove(partial)


def clear_partial_copies(folder: Path, prefix: str) -> None:
    """Remove the unfinished copies that kills have left. Ours are known by their name, lock or header."""
    with suppress(OSError):
        for name in filter(None, [_PARTIAL.fullmatch(file.name) for file in folder.iterdir()]):
            partial, lock = folder / name["partial"], folder / f"{name['partial']}-lock"
            with suppress(OSError):  # or the lock's timeout: a live process is writing this one
                if name["target"].startswith(prefix) or lock.exists() or has_our_header(partial):
                    with FileLock(lock, timeout=0):
                        pass
                    _remove(partial)


def has_our_header(file: Path) -> bool:
    return int.from_bytes(_header(file)[_APPLICATION_ID_IN_HEADER]) == schema.APPLICATION_ID


def is_backup(file: Path) -> bool:
    """Unlike a database that a bot has used, a backup keeps no write-ahead log."""
    return has_our_header(file) and _header(file)[_JOURNAL_MODE_IN_HEADER] == _WITHOUT_A_LOG


def has_anothers_log(database: Path) -> bool:
    """A backup was put in place by hand after a kill. Ask before this process opens the database."""
    with suppress(OSError):
        return schema.log_of(database).stat().st_size > 0 and database.is_file() and is_backup(database)
    return False


def require_own_log(database: Path) -> None:
    if has_anothers_log(database):
        raise StorageError(
            f"{database} is a backup, but the log beside it belongs to the database that it replaced, and "
            f"would corrupt it. Move {schema.log_of(database)} away."
        )


def _header(file: Path) -> bytes:
    """Not for the live database: closing a file drops every lock that SQLite holds on it in this process."""
    with file.open("rb") as opened:
        return opened.read(_APPLICATION_ID_IN_HEADER.stop)


def _remove(partial: Path) -> None:
    for file in (*schema.with_side_files(partial), Path(f"{partial}-lock")):
        file.unlink(missing_ok=True)


def _first_free(names: Iterator[str]) -> Path:
    """The first name that is free, taken with an empty file so that no other process gets it too."""
    while True:
        with suppress(FileExistsError):
            file = Path(next(names))
            file.touch(mode=0o600, exist_ok=False)
            return file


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
    for live in schema.with_side_files(database):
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
    if _RESCUE.fullmatch(target.name) or (target.stat().st_size and not has_our_header(target)):
        raise StorageError(f"{target} exists and is not an earlier backup. Choose another file.")
