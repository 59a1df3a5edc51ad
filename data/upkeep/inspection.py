"""Whether a database and this SQLite can be trusted. Looking changes no file, and leaves none behind."""

import os
import re
import sqlite3
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from data import schema
from data.errors import DamagedDatabaseError, StorageError, storage_error
from data.queries import registrations

# A backup or a scrub must never be what fills the disk under the live database.
SPARE_BYTES = 16 * 2**20
MOUNTED_ALONE = (
    "The database file is mounted without its folder. The latest turns are in a log beside it, which would "
    "be lost with the container, as would the backups. Mount the folder instead."
)
_MOUNTS = Path("/proc/self/mountinfo")
_MISSING = """
    SELECT count(*) FROM main.matches AS copied LEFT JOIN live.matches AS kept USING (game_id, seed)
    WHERE (
        kept.game_id IS NULL
        OR game_id IN (SELECT id FROM live.games WHERE phase IN ('lobby', 'playing'))
        AND (SELECT count(*) FROM main.turns WHERE game_id = copied.game_id)
            > (SELECT count(*) FROM live.turns WHERE game_id = copied.game_id)
    )
"""
_WAL_RESET_MENDED = {(3, 44): 6, (3, 50): 7, (3, 51): 3}  # and in every later series


@dataclass(frozen=True, slots=True)
class Contents:
    format: int = 0  # 0: the bot has not used the file yet
    owners: tuple[int, ...] = ()
    identity: str = ""  # shared by a database and its copies, from format 3 on

    @property
    def outdated(self) -> bool:
        return 0 < self.format < len(schema.migrations())


def contents(path: Path, check: str | None = None) -> Contents:
    """Refuses a foreign or newer file. With `check`, the name of SQLite's pragma, a damaged one too."""
    with schema.explained(path):
        try:
            path.stat()  # `exists` would take a loop of links for a file that is yet to be made
        except (FileNotFoundError, NotADirectoryError):
            return Contents()
        with closing(schema.connect_read_only(path)) as connection:
            connection.execute("BEGIN")
            file_format = schema.format_of(connection, path)
            if check:
                _require_sound(connection, path, check, file_format)
            if not file_format:
                return Contents()
            return Contents(file_format, tuple(registrations.owners(connection)), _identity(connection, path))


def _identity(connection: sqlite3.Connection, path: Path) -> str:
    if "upkeep" not in schema.tables_in(connection):
        return ""
    row = connection.execute("SELECT identity FROM upkeep").fetchone()
    if not row:
        raise schema.damaged(path, "its table upkeep is empty")
    return str(row[0])


def _require_sound(connection: sqlite3.Connection, path: Path, check: str, file_format: int) -> None:
    # SQLite reads the missing end of a page as zeros. A log may have the whole page.
    [(page,)] = connection.execute("PRAGMA page_size")
    if size(path) == path.stat().st_size and size(path) % page:
        raise schema.damaged(path, "its end is cut off")
    [verdict] = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise schema.damaged(path, verdict.splitlines()[-1])
    if missing := schema.tables_of(file_format) - schema.tables_in(connection):
        raise schema.damaged(path, f"it has no table {min(missing)}")


def owners(path: Path) -> tuple[int, ...] | None:
    """The applications that it belongs to; None if it can't say."""
    with suppress(StorageError):
        return contents(path).owners
    return None


def games_missing(copy: Path, database: Path) -> int:
    """How many of the copy's begun games the database lacks, or is behind in. Deleted ones don't count."""
    try:
        with closing(sqlite3.connect(schema.reading_uri(copy), uri=True)) as connection:
            if "matches" not in schema.tables_in(connection):
                return 0
            live = schema.reading_uri(database) if database.exists() else ""
            connection.execute("ATTACH ? AS live", (live,))
            tables = schema.tables_in(connection, "live")
            query = _MISSING if "matches" in tables else "SELECT count(*) FROM matches"
            if "deleted_matches" in tables:
                query += " AND substr(copied.seed, 1, 8) NOT IN live.deleted_matches"
            return int(connection.execute(query).fetchone()[0])
    except sqlite3.DatabaseError as error:
        raise storage_error(error) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise DamagedDatabaseError("its list of tables is unreadable") from error


def require_writable(path: Path) -> None:
    with schema.explained(path):
        folder = nearest_folder(path)
        if not folder.is_dir():
            raise StorageError(f"Can't use the database {path}: {folder} is no folder. Check DNI_DATABASE.")
        for file in (*schema.with_side_files(Path(os.path.realpath(path))), folder):
            if file.exists() and not os.access(file, os.R_OK | os.W_OK):
                raise StorageError(
                    f"Can't use the database {path}: {file} is read-only for this user. The bot must be able "
                    "to write the file and its folder; correct their owner, their mode or the mount."
                )


def require_room(path: Path) -> None:
    """By writing to a nameless file, since a quota or a size limit does not show in the free space."""
    with schema.explained(path):
        folder = nearest_folder(path)
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(schema.LEAST_ROOM))
    except OSError as error:
        raise StorageError(
            f"Can't use the database {path}: nothing more can be written in {folder} ({error.strerror}). "
            "If the disk is full, free some space."
        ) from error


def nearest_folder(path: Path) -> Path:
    """The folder that holds the file, or in which its folders will be made."""
    return next(folder for folder in Path(os.path.realpath(path)).parents if folder.exists())


def size(path: Path) -> int:
    return sum(file.stat().st_size for file in (path, schema.log_of(path)) if file.exists())


def is_mounted_alone(path: Path) -> bool:
    """Whether the file is a mount point, as Docker makes it. Only Linux tells."""
    try:
        mounts = _MOUNTS.read_bytes().splitlines()
    except OSError:
        return False
    escaped = re.sub(
        rb"[ \t\n\\]", lambda found: rb"\%03o" % found[0][0], os.fsencode(os.path.realpath(path))
    )
    return path.is_file() and any(mount.split(b" ")[4] == escaped for mount in mounts)


def sqlite_too_old() -> str | None:
    if sqlite3.sqlite_version_info >= (3, 37):  # for STRICT tables
        return None
    return (
        f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.37 or newer. "
        "Use a newer system, or another build of Python."
    )


def risk_of_sharing() -> str | None:
    """A warning for a database that several processes write, unless this SQLite is safe for that."""
    series, patch = sqlite3.sqlite_version_info[:2], sqlite3.sqlite_version_info[2]
    if series > max(_WAL_RESET_MENDED) or patch >= _WAL_RESET_MENDED.get(series, patch + 1):
        return None
    return (
        f"Several processes share this database, and SQLite {sqlite3.sqlite_version} has the rare WAL-reset "
        "bug, which can then corrupt it. Run one process, or use SQLite 3.51.3 or newer, 3.50.7 or 3.44.6."
    )
