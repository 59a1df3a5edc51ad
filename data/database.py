"""The bot's connections. Queries are plain functions of a connection, run whole on aiosqlite's thread."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from data import batches, schema, soundness
from data.errors import DamagedDatabaseError, StorageError, UnusableDatabaseError
from data.worker import Worker

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sqlite3.Connection, P], T]


class Database:
    """One writer, one reader for turns, and one for queries that may be slow."""

    def __init__(self, path: Path, on_change: Callable[[bool], None] = lambda _usable: None) -> None:
        """`on_change` hears when the database stops being usable, and when it is again."""
        self._path = path
        self._on_change = on_change
        self._writer, self._reader, self._scanner = Worker(path), Worker(path), Worker(path)
        self._files = soundness.OpenFiles(path)
        self._batches = batches.Batches(self._store)
        self._checking = asyncio.Lock()
        self._rescued: Path | None = None
        self._application_id: int | None = None
        self._last_reason = ""
        self._in_use = False
        self.trouble: StorageError | None = None
        self.has_old_pages = False  # erased data that is still in the write-ahead log

    async def open(self, application_id: int | None = None) -> Self:
        """`application_id` must also own any file that later takes this one's place."""
        self._application_id = application_id
        await asyncio.to_thread(schema.prepare, self._path)
        await self._connect()
        self._in_use = True
        return self

    async def close(self) -> None:
        await self._batches.finish()
        await self.check_files()
        async with self._checking:
            self._in_use = False
            await self._disconnect()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reader, lambda connection: query(connection, *args, **kwargs))

    async def scan(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read without holding up any turn."""
        return await self._run(self._scanner, lambda connection: query(connection, *args, **kwargs))

    async def commit(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All or nothing, and on the disk by the time this returns."""
        result: T = await self._batches.add(lambda connection: query(connection, *args, **kwargs), True)
        return result

    async def note(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All or nothing. It survives a kill but maybe not a power cut: for what recovery can redo."""
        result: T = await self._batches.add(lambda connection: query(connection, *args, **kwargs), False)
        return result

    def note_in_passing(self, query: Query[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """A note that shares the next write's transaction, and is dropped if that fails."""
        self._batches.add_in_passing(lambda connection: query(connection, *args, **kwargs))

    async def flush(self) -> None:
        """Store the notes made in passing."""
        if self._batches.has_stragglers:
            await self._batches.finish()

    async def erase_old_pages(self) -> None:
        """Empty the write-ahead log of superseded pages. If that fails, `has_old_pages` says so."""
        emptied = False
        with suppress(StorageError):
            emptied = await self._run(self._writer, soundness.empty_the_log)
        self.has_old_pages = not emptied

    async def check(self) -> bool:
        """Whether a turn could be stored now. After trouble, this is what notices that it is over."""
        if not await self.check_files():
            return False
        async with self._checking:
            try:
                if isinstance(self.trouble, DamagedDatabaseError):
                    await self._run(self._scanner, soundness.check_pages)
                light = partial(soundness.try_the_lock, path=self._path)
                await self._run(self._writer, soundness.try_a_write if self.trouble else light)
            except StorageError:
                return False
        self._report(None)
        return True

    async def check_files(self) -> bool:
        """Whether the open files are the ones at the path. If another database is there, open that."""
        async with self._checking:
            if not self._in_use:
                return False
            if not (self._writer.is_open and self._files.in_place):
                try:
                    await self._follow_the_path()
                except StorageError as error:
                    if self.trouble and str(error) != self._last_reason:
                        log.error("the database still can't be used: %s", error)
                    self._last_reason = str(error)
                    self._report(error)
                    return False
            if self._rescued:  # the file itself is back
                with suppress(OSError):
                    self._rescued.unlink()
                self._rescued = None
            return True

    async def _follow_the_path(self) -> None:
        with suppress(StorageError):
            # Left at the path, the log would be applied to whichever file is put there.
            await self._writer.run(soundness.empty_the_log)
        if self._writer.is_open and not (self._rescued or self._files.only_the_log_is_lost):
            await self._rescue()
        if not self._path.exists():
            self._files.require()
        await self._disconnect()
        await asyncio.to_thread(soundness.require_fit, self._path, self._application_id)
        await asyncio.to_thread(schema.prepare, self._path)
        await self._connect()
        self._rescued = None
        log.warning("%s was changed from outside, and has been opened again", self._path)

    async def _rescue(self) -> None:
        copy = self._path.with_name(f"{self._path.name}.rescued")
        await self._writer.run(partial(soundness.rescue, copy=copy))
        self._rescued = copy
        log.error(
            "%s was deleted, moved or replaced. What it held is saved as %s: move that back, or delete it",
            self._path,
            copy,
        )

    async def _connect(self) -> None:
        workers = Worker(self._path), Worker(self._path), Worker(self._path)
        self._writer, self._reader, self._scanner = workers
        try:
            for worker in workers:
                await worker
        except sqlite3.Error as error:
            raise UnusableDatabaseError(f"Can't use the database {self._path}: {error}.") from error
        self._files = soundness.OpenFiles(self._path)

    async def _disconnect(self) -> None:
        for worker in (self._scanner, self._reader, self._writer):
            await worker.close()

    async def _store(self, batch: Sequence[batches.Write]) -> list[batches.Outcome]:
        def store(connection: sqlite3.Connection) -> list[batches.Outcome]:
            self._files.require()
            if isinstance(self.trouble, DamagedDatabaseError):
                raise DamagedDatabaseError(*self.trouble.args)
            return batches.transact(connection, batch)

        return await self._run(self._writer, store)

    async def _run(self, worker: Worker, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await worker.run(work)
        except UnusableDatabaseError as error:
            if self._in_use:
                self._report(error)
            raise

    def _report(self, trouble: StorageError | None) -> None:
        before, self.trouble = self.trouble, trouble
        if trouble and not before:
            log.error("the database can't be used, so play and clocks wait: %s", trouble)
            self._on_change(False)
        elif before and not trouble:
            log.info("the database works again")
            self._on_change(True)
