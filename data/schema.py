"""Opening, recognising, checking and migrating the database file."""

import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from importlib import resources
from pathlib import Path

from data.errors import DamagedDatabaseError, LockedError, StorageError, primary_code
from data.queries import registrations

APPLICATION_ID = int.from_bytes(b"DniT")
BUSY_SECONDS = 5.0
SMALLEST_PAGE = 512
LEAST_ROOM = 256 * 1024  # more than any turn writes
SPARE_BYTES = 16 * 2**20  # a backup or a rebuilding must never be what fills the disk
SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite's own, named after the database
MOUNTS = Path("/proc/self/mountinfo")  # a file that Docker mounts may be on the same device as its folder


@dataclass(frozen=True, slots=True)
class Contents:
    format: int = 0  # 0: the bot has not used the file yet
    owners: tuple[int, ...] = ()  # Discord applications
    identities: tuple[str, ...] = ("",)  # that its backups have had, the present one first

    @property
    def outdated(self) -> bool:
        return 0 < self.format < len(migrations())


def migrations() -> list[str]:
    """The numbered scripts in order. Script `n` takes a database to `user_version` `n`."""
    files = sorted((resources.files("data") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, ready for play."""
    migrate(path)
    with explained(path), closing(connect_writable(path)) as connection:
        # Changing the journal mode skips SQLite's busy handler, so two first starts can collide here.
        give_up_at = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                    raise
                time.sleep(0.02)


def migrate(path: Path) -> None:
    """A newer or foreign file is refused untouched."""
    contents(path)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        for file in with_side_files(path):
            with suppress(OSError):
                file.chmod(0o600)  # it holds people's data and the seeds of running games
        with closing(connect_writable(path)) as connection:
            _migrate(connection, path)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    connection.execute("PRAGMA foreign_keys = OFF")  # a script may make a table anew
    with connection:
        connection.execute("BEGIN IMMEDIATE")  # before the format is read: another process may be migrating
        connection.execute("DROP TABLE IF EXISTS seal")  # a backup's, which no longer holds
        if scripts := migrations()[_format_of(connection, path) :]:
            statement = ""  # one at a time, because `executescript` would commit the transaction
            for line in "".join(scripts).splitlines(keepends=True):
                statement += line
                if sqlite3.complete_statement(statement):
                    connection.execute(statement)
                    statement = ""
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(migrations())}")


def connect_writable(path: Path) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=rw"
    connection = sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a forgotten id must not linger in free pages
    connection.execute("PRAGMA journal_size_limit = 16777216")
    connection.execute("SELECT count(*) FROM sqlite_schema").fetchall()  # opens the write-ahead log
    return connection


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Usable while the bot runs. The file's log stays as it is, and none is left where there was none."""
    if not path.exists():
        raise StorageError(f"There is no database at {path}.")
    if path.is_dir():
        raise StorageError(f"{path} is a folder, and DNI_DATABASE or a backup must be a file.")
    # SQLite would take a one-byte file for an empty database, and wait for ever on a pipe.
    if not path.is_file() or 0 < path.stat().st_size < SMALLEST_PAGE:
        raise _foreign(path)
    path = path.resolve()
    if log_of(path).exists():
        mode = "ro"
    elif os.access(path, os.W_OK) and os.access(path.parent, os.W_OK) and shutil.disk_usage(path).free:
        mode = "rw"  # SQLite makes a log for any reader, and only a writer removes it
    else:
        mode = "ro&immutable=1"  # no log can be made here, so no bot can start either
    return sqlite3.connect(f"{path.as_uri()}?mode={mode}", BUSY_SECONDS, uri=True, isolation_level=None)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A newer or foreign file is refused."""
    with explained(path), closing(connect_read_only(path)) as connection:
        _format_of(connection, path)
        yield connection


@contextmanager
def read_as_current(path: Path) -> Iterator[sqlite3.Connection]:
    """For reading with today's queries. An older format is migrated in a scratch copy, never in place."""
    with ExitStack() as stack:
        with explained(path):
            source = connection = stack.enter_context(closing(connect_read_only(path)))
            if _format_of(source, path) < len(migrations()):
                # With no name, SQLite keeps it in a private file that goes with the connection.
                connection = stack.enter_context(closing(sqlite3.connect("", isolation_level=None)))
                source.backup(connection)
                _migrate(connection, path)
        yield connection


def contents(path: Path) -> Contents:
    if not os.path.lexists(path):
        return Contents()
    with reading(path) as connection:
        connection.execute("BEGIN")
        if not (file_format := _format_of(connection, path)):
            return Contents()
        found = Contents(file_format, tuple(registrations.owners(connection)))
        if file_format < 3:
            return found
        predates = "predates_identity" if file_format > 3 else "0"
        for identity, had_none in connection.execute(f"SELECT identity, {predates} FROM upkeep"):
            return replace(found, identities=(identity, "") if had_none else (identity,))
        raise damaged(path, "its table upkeep is empty")


def owners(path: Path) -> tuple[int, ...] | None:
    """None if the file can't say."""
    with suppress(StorageError):
        return contents(path).owners
    return None


def require_sound(connection: sqlite3.Connection, path: Path, check: str) -> None:
    """`check` is SQLite's `quick_check`, or its slower `integrity_check`, which also compares indexes."""
    # SQLite reads the missing end of a page as zeros. A log may have the whole page.
    [(page,)] = connection.execute("PRAGMA page_size")
    if (length := path.stat().st_size) % page and size(path) == length:
        raise damaged(path, "its end is cut off")
    [verdict] = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(migrations()[: _format_of(connection, path)]))
        if missing := tables_in(model) - tables_in(connection):
            raise damaged(path, f"it has no table {min(missing)}")


def require_usable_place(path: Path) -> None:
    """That this SQLite, this user and this disk can keep a database there."""
    if sqlite3.sqlite_version_info < (3, 37):  # for STRICT tables
        raise StorageError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.37 or newer. "
            "Use a newer system, or another build of Python."
        )
    real = Path(os.path.realpath(path))
    with explained(path):
        # The list of mounts writes a space in a name as \040.
        listed = re.sub(rb"[ \t\n\\]", lambda found: rb"\%03o" % found[0][0], os.fsencode(real))
        mounts = MOUNTS.read_bytes().splitlines() if MOUNTS.exists() else []
        if real.is_file() and any(mount.split(b" ")[4] == listed for mount in mounts):
            raise StorageError(
                f"{path} is mounted without its folder, so the latest turns and the backups, which lie "
                f"beside it, would be lost with the container. Mount the folder {real.parent} instead."
            )
        if not (folder := nearest_folder(real)).is_dir():
            raise StorageError(f"Can't use the database {path}: {folder} is no folder. Check DNI_DATABASE.")
        for file in (*with_side_files(real), folder):
            if file.exists() and not os.access(file, os.R_OK | os.W_OK):
                raise StorageError(
                    f"Can't use the database {path}: {file} is read-only for this user. The bot must be able "
                    "to write the file and its folder; correct their owner, their mode or the mount."
                )
        with tempfile.TemporaryFile(dir=folder) as probe:  # a quota does not show in the free space
            probe.write(bytes(LEAST_ROOM))


def tables_in(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}


def with_side_files(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in ("", *SIDE_FILES)]


def log_of(database: Path) -> Path:
    return Path(f"{os.path.realpath(database)}-wal")


def nearest_folder(path: Path) -> Path:
    """The folder that holds the file, or in which its folders will be made."""
    return next(folder for folder in path.absolute().parents if os.path.lexists(folder))


def size(path: Path) -> int:
    total = 0
    for file in (path, log_of(path)):
        with suppress(FileNotFoundError):  # the log goes whenever the last connection closes
            total += file.stat().st_size
    return total


def has_room(folder: Path, wanted: int) -> bool:
    return shutil.disk_usage(folder).free >= wanted + SPARE_BYTES


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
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


def _foreign(path: Path) -> StorageError:
    return StorageError(f"{path} is not a Dni Tygodnia database; it was left untouched. Name the right file.")


def damaged(path: Path, sign: str) -> StorageError:
    return DamagedDatabaseError(
        f"{path} is damaged ({' '.join(sign.split())}); it was left untouched. "
        "Put a sound backup in the database's place with `dni restore FILE`."
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns what SQLite and the system raise into one line about this file."""
    try:
        yield
    except sqlite3.Error as error:
        if primary_code(error) == sqlite3.SQLITE_NOTADB:
            raise _foreign(path) from error
        if primary_code(error) == sqlite3.SQLITE_CORRUPT:
            raise damaged(path, str(error)) from error
        if primary_code(error) == sqlite3.SQLITE_BUSY:
            raise LockedError(f"Another program has locked the database {path}. Close it.") from error
        raise StorageError(f"Can't use the database {path}: {error}.") from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise damaged(path, "its list of tables is unreadable") from error
    except OSError as error:
        raise StorageError(f"Can't use the database {path}: {error.strerror}.") from error
