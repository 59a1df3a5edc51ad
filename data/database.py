"""The bot's connections. Queries are plain functions of a connection, run whole on aiosqlite's thread."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from data import batches, schema
from data.errors import DamagedDatabaseError, LostDatabaseError, StorageError, UnusableDatabaseError
from data.open_files import OpenFiles
from data.upkeep import backup, inspection
from data.worker import Worker

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sqlite3.Connection, P], T]

TRIAL_BYTES = 256 * 1024  # more than any turn writes
SHORT_WAIT_MILLISECONDS = 100  # waiting longer would stall every turn


class Database:
    """One writer, one reader for turns, and one for queries that may be slow."""

    _files: OpenFiles

    def __init__(self, path: Path, on_change: Callable[[bool], None] = lambda _usable: None) -> None:
        """`on_change` hears when the database stops being usable, and when it is again."""
        self._path = path
        self._on_change = on_change
        self._writer = self._reader = self._scanner = Worker(path)  # closed, until `open` replaces them
        self._batches = batches.Batches(self._store)
        self._checking = asyncio.Lock()
        self._logged: set[str] = set()  # the causes of the present trouble
        self.trouble: StorageError | None = None
        self.has_old_pages = False  # erased data that is still in the write-ahead log

    @property
    def lost(self) -> LostDatabaseError | None:
        """The file was taken away, so the database has closed for good."""
        return self.trouble if isinstance(self.trouble, LostDatabaseError) else None

    async def open(self) -> Self:
        await asyncio.to_thread(schema.prepare, self._path)
        await self._connect()
        return self

    async def close(self) -> None:
        await self._batches.finish()
        async with self._checking:
            with suppress(StorageError):
                await self._check_files()
            await self._disconnect()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reader, lambda connection: query(connection, *args, **kwargs))

    async def scan(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read without holding up any turn."""
        return await self._run(self._scanner, lambda connection: query(connection, *args, **kwargs))

    async def commit(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All or nothing, and on the disk by the time this returns."""
        return await self._batches.add(lambda connection: query(connection, *args, **kwargs), True)

    async def commit_unsynced(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All or nothing. It survives a kill but maybe not a power cut: for what recovery can redo."""
        return await self._batches.add(lambda connection: query(connection, *args, **kwargs), False)

    async def erase_old_pages(self) -> None:
        """Empty the write-ahead log of superseded pages. If that fails, `has_old_pages` says so."""
        emptied = False
        with suppress(StorageError):
            emptied = await self._write(_empty_the_log)
        self.has_old_pages = not emptied

    async def rebuild(self) -> None:
        """Write the file anew from its rows. Every other write waits meanwhile."""

        def vacuum(connection: sqlite3.Connection) -> None:
            self._files.require()
            # It passes through a temporary file and the log, and must not be what fills the disk.
            if not schema.has_room(self._path, 2 * inspection.size(self._path) + inspection.SPARE_BYTES):
                raise StorageError("the disk is too full")
            connection.execute("VACUUM")

        await self._writer.run(vacuum)

    async def check(self) -> bool:
        """Whether a turn could be stored now. After trouble, this is what notices that it is over."""
        # A caller that gives up must not leave some connections closed and others open.
        return await asyncio.shield(self._check())

    async def _check(self) -> bool:
        try:
            async with self._checking:
                await self._check_files()
                if isinstance(self.trouble, DamagedDatabaseError):
                    await self._run(self._scanner, _check_pages)
                    self.trouble = UnusableDatabaseError(*self.trouble.args)  # so that a write is tried
            in_doubt = self.trouble or not schema.has_room(self._path, TRIAL_BYTES)
            await self.commit_unsynced(_try_a_write if in_doubt else lambda _: None)
        except StorageError:
            return False
        self._report(None)
        return True

    async def _check_files(self) -> None:
        if not self._writer.is_open or await self._writer.run(lambda _: self._files.in_place):
            return
        if lost := await self._run(self._writer, self._save_what_is_left):
            await self._disconnect()
            self._files.remove_log()
            self._report(lost)
        elif await self._writer.run(_empty_the_log):  # only the log was deleted, and it is still open
            log.warning("the log of %s was deleted; nothing is lost", self._path)
            await self._disconnect()
            try:
                await self._connect()
            except StorageError as error:
                self._report(LostDatabaseError(*error.args))

    def _save_what_is_left(self, connection: sqlite3.Connection) -> LostDatabaseError | None:
        path = self._files.database
        if self._files.overwritten():
            return LostDatabaseError(
                f"{path} was overwritten while the bot ran, so what it held is gone. "
                "Run `dni restore FILE` with the backup that you want, then start the bot."
            )
        if not self._files.moved:
            return None
        with suppress(sqlite3.Error):
            _empty_the_log(connection)  # so that a file that was only moved is whole
        try:
            rescue = backup.rescue(connection, path)
        except StorageError as error:
            # The open file may be the last copy, so it stays open, and the next check tries again.
            line = f"{path} was deleted, moved or replaced, and is not rescued yet. {error}"
            raise UnusableDatabaseError(line) from error
        return LostDatabaseError(
            f"{path} was deleted, moved or replaced while the bot ran. What it held is saved as {rescue}. "
            f"To go on with it, run `dni restore {rescue}`, then start the bot."
        )

    async def _connect(self) -> None:
        workers = Worker(self._path), Worker(self._path), Worker(self._path, read_only=True)
        try:
            for worker in workers:
                await worker
            self._files = OpenFiles(self._path)
        except (sqlite3.Error, OSError) as error:
            for worker in workers:
                await worker.close()
            raise UnusableDatabaseError(f"Can't use the database {self._path}: {error}.") from error
        self._writer, self._reader, self._scanner = workers
        with suppress(StorageError):
            await self.commit_unsynced(_outdate_copies)

    async def _disconnect(self) -> None:
        if self._writer.is_open:
            # The last to close folds the log into the file, unless it may only read.
            workers = [self._scanner, self._reader, self._writer]
            overwritten = await self._writer.run(lambda _: self._files.overwritten())
            for worker in reversed(workers) if overwritten else workers:
                await worker.close()
            self._files.close()

    async def _store(self, batch: Sequence[batches.Write]) -> list[batches.Outcome]:
        if isinstance(self.trouble, DamagedDatabaseError):
            raise DamagedDatabaseError(*self.trouble.args)

        def transact(connection: sqlite3.Connection) -> list[batches.Outcome]:
            # After one batch has timed out, later ones fail fast: they may have been waiting behind it.
            with _impatient(connection) if self.trouble else nullcontext():
                return batches.transact(connection, batch)

        return await self._write(transact)

    async def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def if_in_place(connection: sqlite3.Connection) -> T:
            self._files.require()
            return work(connection)

        return await self._run(self._writer, if_in_place)

    async def _run(self, worker: Worker, work: Callable[[sqlite3.Connection], T]) -> T:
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


def _outdate_copies(connection: sqlite3.Connection) -> None:
    """Counts as a change of the schema, by which `OpenFiles` tells the file from a copy made before now."""
    connection.execute("CREATE VIEW opened AS SELECT 1")
    connection.execute("DROP VIEW opened")


def _try_a_write(connection: sqlite3.Connection) -> None:
    connection.execute(f"CREATE TABLE trial AS SELECT zeroblob({TRIAL_BYTES}) AS filling")
    connection.execute("DROP TABLE trial")


def _check_pages(connection: sqlite3.Connection) -> None:
    [(finding,)] = connection.execute("PRAGMA quick_check(1)")
    if finding != "ok":
        raise DamagedDatabaseError(" ".join(finding.split()))


def _empty_the_log(connection: sqlite3.Connection) -> bool:
    """False if a long read still needs the write-ahead log."""
    with _impatient(connection):
        [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


@contextmanager
def _impatient(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute(f"PRAGMA busy_timeout = {SHORT_WAIT_MILLISECONDS}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {int(schema.BUSY_SECONDS * 1000)}")
