"""Writes that arrive while the disk is busy share the next transaction, each with a savepoint of its own.

So a burst costs few flushes, and a crowd waits for a locked file together.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from data.errors import UnusableDatabaseError, storage_error

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any]
Outcome = tuple[Any, Exception | None]


@dataclass(frozen=True, slots=True)
class Write:
    work: Work
    durable: bool  # must survive a power cut
    done: asyncio.Future[Any]


class Batches:
    def __init__(self, store: Callable[[Sequence[Write]], Awaitable[list[Outcome]]]) -> None:
        self._store = store
        self._waiting: list[Write] = []
        self._storing: asyncio.Task[None] | None = None

    def add(self, work: Callable[[sqlite3.Connection], T], durable: bool) -> asyncio.Future[T]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(Write(work, durable, done))
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_all())
        return done

    async def finish(self) -> None:
        """Wait until all that has been added is stored, or has failed."""
        if self._storing:
            await asyncio.shield(self._storing)

    async def _store_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes: list[Outcome]
            try:
                outcomes = await self._store(batch)
            except Exception as error:
                # One each, because a caller adds its own notes to the error.
                outcomes = [(None, type(error)(*error.args)) for _ in batch]
            for write, (result, failure) in zip(batch, outcomes, strict=True):
                if write.done.cancelled():
                    continue
                if failure:
                    write.done.set_exception(failure)
                else:
                    write.done.set_result(result)


def transact(connection: sqlite3.Connection, batch: Sequence[Write]) -> list[Outcome]:
    connection.execute(f"PRAGMA synchronous = {'FULL' if any(w.durable for w in batch) else 'NORMAL'}")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return [_alone(connection, write.work) for write in batch]


def _alone(connection: sqlite3.Connection, work: Work) -> Outcome:
    connection.execute("SAVEPOINT write")
    outcome: Outcome
    try:
        outcome = work(connection), None
    except Exception as error:
        failure = storage_error(error) if isinstance(error, sqlite3.DatabaseError) else error
        if isinstance(failure, UnusableDatabaseError):
            raise
        connection.execute("ROLLBACK TO write")
        outcome = None, failure
    connection.execute("RELEASE write")
    return outcome
