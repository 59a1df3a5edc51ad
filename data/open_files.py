"""The files that SQLite has open. It goes on writing to a deleted or overwritten one without a word."""

import os
from contextlib import suppress
from pathlib import Path

from data.errors import UnusableDatabaseError

# Parts of the database's header: https://www.sqlite.org/fileformat.html#the_database_header
_KIND = slice(0, 20)  # ends with the journal mode, in which a backup differs from a database in use
_PAGES = slice(28, 32)
_SCHEMA_CHANGES = slice(40, 44)


class OpenFiles:
    def __init__(self, path: Path) -> None:
        self.database = path.resolve()
        self._names = [f"{self.database}{suffix}" for suffix in ("", "-wal", "-shm")]
        self._opened = [*map(inode_of, self._names)]
        self._file = self.database.open("rb", buffering=0)
        self._header = self._read_header()
        self._overwritten = False

    def close(self) -> None:
        """Only after the connections: closing a file drops every lock that this process holds on it."""
        self._file.close()

    @property
    def in_place(self) -> bool:
        return [*map(inode_of, self._names)] == self._opened and not self.overwritten()

    @property
    def moved(self) -> bool:
        """The database itself, and not just its log, is no longer at its path."""
        return inode_of(self._names[0]) != self._opened[0]

    def overwritten(self) -> bool:
        """Whether a copy was written over the file. SQLite itself only moves the header's counts forward."""
        before, self._header = self._header, self._read_header()
        if self._header[_KIND] != before[_KIND] or _age(self._header) < _age(before):
            self._overwritten = True
        return self._overwritten

    def require(self) -> None:
        if not self.in_place:
            raise UnusableDatabaseError(f"{self.database} or its log was deleted, moved or replaced")

    def remove_log(self) -> None:
        """Left at the path, it would be applied to whichever database is put there, and corrupt it."""
        for name, opened in zip(self._names[1:], self._opened[1:], strict=True):
            if inode_of(name) == opened:
                with suppress(OSError):
                    Path(name).unlink()

    def _read_header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(_SCHEMA_CHANGES.stop)


def _age(header: bytes) -> tuple[bytes, bytes]:
    """Only VACUUM makes the file smaller, and that counts as a change of the schema."""
    return header[_SCHEMA_CHANGES], header[_PAGES]


def inode_of(name: str) -> tuple[int, int] | None:
    """The same for as long as the name leads to the same file."""
    try:
        status = os.stat(name)  # noqa: PTH116 - before every write, where a Path costs as much again
    except OSError:
        return None
    return status.st_dev, status.st_ino
