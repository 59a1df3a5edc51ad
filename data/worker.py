"""One connection on its thread. The only use of aiosqlite's private members: its version is capped."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import aiosqlite

from data import schema
from data.errors import UnusableDatabaseError, storage_error
from data.handover import HandOver

T = TypeVar("T")

USUAL_SECONDS = 0.002


class Worker(aiosqlite.Connection):
    """Takes a whole transaction at once: one hop between threads, and no cancellation can split it."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        super().__init__(lambda: _connect(path, read_only), iter_chunk_size=64)
        self._hand_over = HandOver(lambda work: self._tx.put_nowait((None, work)), 1, USUAL_SECONDS)
        self._closing = False

    @property
    def is_open(self) -> bool:
        return self._connection is not None and not self._closing

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self.is_open:
            raise UnusableDatabaseError("the database is closed")
        try:
            return await self._hand_over.run(partial(work, self._conn))
        except sqlite3.DatabaseError as error:
            raise storage_error(error) from error

    async def close(self) -> None:
        if self.is_open:
            self._closing = True
            await self._hand_over.run(lambda: None)  # after every job that was accepted
            await super().close()


def _connect(path: Path, read_only: bool) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rw'}"
    connection = sqlite3.connect(address, uri=True, timeout=schema.BUSY_SECONDS, isolation_level=None)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a forgotten id must not linger in free pages
    connection.execute("PRAGMA journal_size_limit = 16777216")
    connection.execute("SELECT count(*) FROM sqlite_schema").fetchall()  # opens the write-ahead log
    return connection
