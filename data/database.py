"""The bot's connections. Queries are plain functions of a connection, run whole on aiosqlite's thread.

Writes that arrive while the disk is busy share the next transaction, each with a savepoint of its own.
So a burst costs few flushes, and a crowd waits for a locked file together.
"""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import aiosqlite
from filelock import FileLock

from data import schema
from data.backups import copies
from data.errors import DamagedDatabaseError, StorageError, UnusableDatabaseError, storage_error

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sqlite3.Connection, P], T]

SHORT_WAIT_SECONDS = 0.1  # waiting longer would stall every turn


@dataclass(frozen=True, slots=True)
class Write:
    work: Callable[[sqlite3.Connection], Any]
    durable: bool  # must survive a power cut
    done: asyncio.Future[Any]


class _Worker:
    """One connection on its thread."""

    def __init__(self) -> None:
        self.is_open = False

    async def open(self, path: Path) -> None:
        def connect() -> sqlite3.Connection:
            self._connection = schema.connect_writable(path)
            return self._connection

        self._thread = await aiosqlite.Connection(connect, iter_chunk_size=64)
        self.is_open = True

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self.is_open:
            raise UnusableDatabaseError("the database is closed")
        try:
            # Private to aiosqlite. Statement by statement, a cancellation could split a transaction.
            result: T = await self._thread._execute(work, self._connection)  # type: ignore[no-untyped-call]
        except sqlite3.DatabaseError as error:
            raise storage_error(error) from error
        return result

    async def close(self) -> None:
        if self.is_open:
            self.is_open = False
            await self._thread.close()


class Database:
    """One writer, one reader for turns, and one for queries that may be slow."""

    def __init__(
        self, path: Path, on_change: Callable[[bool], None] = lambda _usable: None, shared: bool = False
    ) -> None:
        """`on_change` hears when it stops being usable, and when it is again. `shared`: among processes."""
        self._path = Path(os.path.realpath(path))
        self._write_lock = FileLock(f"{self._path}.writing") if shared else None
        self._on_change = on_change
        self._writer, self._reader, self._scanner = self._workers = _Worker(), _Worker(), _Worker()
        self._waiting: list[Write] = []
        self._storing: asyncio.Task[None] | None = None
        self._checking = asyncio.Lock()
        self._logged: set[str] = set()  # the causes of the present trouble
        self.trouble: StorageError | None = None
        self.lost: StorageError | None = None  # the file was taken away, so the database has closed for good
        self.has_old_pages = False  # erased data that is still in the write-ahead log

    async def open(self) -> Self:
        await asyncio.to_thread(schema.prepare, self._path)
        with schema.explained(self._path):
            self._opened = self._path.stat()
            for worker in self._workers:
                await worker.open(self._path)
        return self

    async def close(self) -> None:
        if self._storing:
            await asyncio.shield(self._storing)
        async with self._checking:
            with suppress(StorageError):
                await self._rescue_if_lost()
            await self._disconnect()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reader, lambda connection: query(connection, *args, **kwargs))

    async def scan(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read without holding up any turn."""
        return await self._run(self._scanner, lambda connection: query(connection, *args, **kwargs))

    async def commit(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All or nothing, and on the disk by the time this returns."""
        return await self._queue(lambda connection: query(connection, *args, **kwargs), durable=True)

    async def commit_unsynced(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All or nothing. It survives a kill but maybe not a power cut: for what recovery can redo."""
        return await self._queue(lambda connection: query(connection, *args, **kwargs), durable=False)

    async def erase_old_pages(self) -> None:
        """Empty the write-ahead log of superseded pages. If that fails, `has_old_pages` says so."""
        emptied = False
        with suppress(StorageError):
            emptied = await self._writer.run(self._empty_the_log)
        self.has_old_pages = not emptied

    async def rebuild(self) -> None:
        """Write the file anew from its rows. Every other write waits meanwhile."""

        def vacuum(connection: sqlite3.Connection) -> None:
            self._require_our_file()
            if not schema.has_room(self._path.parent, 2 * schema.size(self._path)):  # a copy, and the log
                raise StorageError("the disk is too full")
            with self._writing(connection, schema.BUSY_SECONDS):
                connection.execute("VACUUM")

        await self._writer.run(vacuum)

    async def check(self) -> bool:
        """Whether a turn could be stored now. After trouble, this is what notices that it is over."""
        # A caller that gives up must not leave some connections closed and others open.
        return await asyncio.shield(self._check())

    async def _check(self) -> bool:
        try:
            async with self._checking:
                await self._rescue_if_lost()
            await self.commit_unsynced(_try_a_write if self.trouble else lambda _: None)
        except StorageError:
            return False
        self._report(None)
        return True

    def _require_our_file(self) -> None:
        """SQLite goes on writing to a deleted file without a word."""
        with suppress(OSError):
            if os.path.samestat(self._path.stat(), self._opened):
                return
        raise UnusableDatabaseError(f"{self._path} was deleted, moved or replaced while the bot ran.")

    async def _rescue_if_lost(self) -> None:
        def rescue(connection: sqlite3.Connection) -> StorageError | None:
            try:
                self._require_our_file()
            except UnusableDatabaseError as loss:
                # If this fails, the open file may be the last copy. It stays open for the next check.
                saved = copies.rescue(connection, self._path)
                with suppress(sqlite3.Error, StorageError):
                    self._empty_the_log(connection)  # or it would be applied to the next file of this name
                return StorageError(f"{loss} To go on with what it held, run `dni restore {saved}`.")
            return None

        if self._writer.is_open and (lost := await self._run(self._writer, rescue)):
            await self._disconnect()
            self._report(lost)
            self.lost = lost

    async def _disconnect(self) -> None:
        for worker in self._workers:
            await worker.close()

    def _queue(self, work: Callable[[sqlite3.Connection], T], durable: bool) -> asyncio.Future[T]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(Write(work, durable, done))
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_all())
        return done

    async def _store_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._run(self._writer, partial(self._transact, batch))
            except Exception as error:
                outcomes = [copy(error) for _ in batch]  # each caller adds its own notes
            for write, outcome in zip(batch, outcomes, strict=True):
                if write.done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    write.done.set_exception(outcome)
                else:
                    write.done.set_result(outcome)

    def _transact(self, batch: Sequence[Write], connection: sqlite3.Connection) -> list[object]:
        self._require_our_file()
        if isinstance(self.trouble, DamagedDatabaseError):
            raise copy(self.trouble)  # a write could spread the damage
        connection.execute(f"PRAGMA synchronous = {'FULL' if any(w.durable for w in batch) else 'NORMAL'}")
        # After one batch has timed out, later ones fail fast: they may have been waiting behind it.
        patience = SHORT_WAIT_SECONDS if self.trouble else schema.BUSY_SECONDS
        with self._writing(connection, patience), connection:
            connection.execute("BEGIN IMMEDIATE")
            return [_in_savepoint(connection, write) for write in batch]

    def _empty_the_log(self, connection: sqlite3.Connection) -> bool:
        """False if a long read still needs the write-ahead log."""
        with self._writing(connection, SHORT_WAIT_SECONDS):
            [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    @contextmanager
    def _writing(self, connection: sqlite3.Connection, patience: float) -> Iterator[None]:
        """Processes take turns, since SQLite up to 3.51.2 can corrupt a file if one commits just as another
        begins a checkpoint: https://sqlite.org/wal.html#walresetbug
        """
        connection.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
        try:
            held = self._write_lock and self._write_lock.acquire(patience, poll_interval=0.001)
        except OSError as error:  # filelock's Timeout too
            raise UnusableDatabaseError(str(error)) from error
        with held or nullcontext():
            yield

    async def _run(self, worker: _Worker, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await worker.run(work)
        except UnusableDatabaseError as error:
            if worker.is_open:
                self._report(error)
            raise

    def _report(self, trouble: StorageError | None) -> None:
        if self.lost:
            return
        before, self.trouble = self.trouble, trouble
        if trouble and str(trouble) not in self._logged:
            self._logged.add(str(trouble))
            log.error("the database can't be used, so play and clocks wait: %s", trouble)
        elif before and not trouble:
            self._logged.clear()
            log.info("the database works again")
        if bool(before) != bool(trouble):
            self._on_change(not trouble)


def _in_savepoint(connection: sqlite3.Connection, write: Write) -> object:
    """Its result, or the error for which it alone was undone."""
    connection.execute("SAVEPOINT write")
    try:
        outcome = write.work(connection)
    except Exception as error:
        outcome = storage_error(error) if isinstance(error, sqlite3.DatabaseError) else error
        if isinstance(outcome, UnusableDatabaseError):
            raise
        connection.execute("ROLLBACK TO write")
    connection.execute("RELEASE write")
    return outcome


def _try_a_write(connection: sqlite3.Connection) -> None:
    connection.execute(f"CREATE TABLE trial AS SELECT zeroblob({schema.LEAST_ROOM}) AS filling")
    connection.execute("DROP TABLE trial")
