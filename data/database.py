"""The bot's connections. Queries are plain functions of a connection, run whole on aiosqlite's thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

import aiosqlite

from data import schema
from data.errors import StorageError

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sqlite3.Connection, P], T]


class _Worker(aiosqlite.Connection):
    """Takes a whole transaction at once: one hop between threads, and no cancellation can split it."""

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: _connect(path), iter_chunk_size=64)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.DatabaseError as error:
            raise StorageError(str(error)) from error
        return result


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=schema.BUSY_SECONDS, isolation_level=None)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a forgotten id must not linger in free pages
    connection.execute("PRAGMA journal_size_limit = 16777216")
    return connection


class Database:
    """One writer, one reader for turns, and one for queries that may be slow."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer, self._reader, self._scanner = _Worker(path), _Worker(path), _Worker(path)

    async def open(self) -> Self:
        await asyncio.to_thread(schema.prepare, self._path)
        for worker in (self._writer, self._reader, self._scanner):
            await worker
        return self

    async def close(self) -> None:
        for worker in (self._scanner, self._reader, self._writer):
            await worker.close()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._reader.run(lambda connection: query(connection, *args, **kwargs))

    async def scan(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read without holding up any turn."""
        return await self._scanner.run(lambda connection: query(connection, *args, **kwargs))

    async def commit(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One transaction, on the disk by the time this returns."""
        return await self._transact("FULL", lambda connection: query(connection, *args, **kwargs))

    async def note(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One transaction that survives a kill but maybe not a power cut: for what recovery can redo."""
        return await self._transact("NORMAL", lambda connection: query(connection, *args, **kwargs))

    async def erase_old_pages(self) -> None:
        """Empty the write-ahead log of superseded pages, unless a long read is still using them."""

        def checkpoint(connection: sqlite3.Connection) -> None:
            # Waiting for a reader here would stall every turn.
            connection.execute("PRAGMA busy_timeout = 100")
            try:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.execute(f"PRAGMA busy_timeout = {int(schema.BUSY_SECONDS * 1000)}")

        await self._writer.run(checkpoint)

    async def _transact(self, synchronous: str, work: Callable[[sqlite3.Connection], T]) -> T:
        def transaction(connection: sqlite3.Connection) -> T:
            connection.execute(f"PRAGMA synchronous = {synchronous}")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return await self._writer.run(transaction)
