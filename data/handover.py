"""Hands short jobs to a thread without trading Python's lock with it.

A thread lets go of the interpreter at every call into SQLite or Pillow. While the event loop runs beside
it, each of those is a switch between cores, and together they cost more than the job itself. So the loop
stands still while a thread works, until a job takes longer than usual. That job goes on beside the loop,
and those behind it wait for a free thread.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

MOST_WAITS = 4  # of the usual length, before the loop sees to its other work


class HandOver:
    def __init__(
        self, start: Callable[[Callable[[], None]], object], threads: int, usual_seconds: float
    ) -> None:
        """`start` has a free thread call a function."""
        self._start = start
        self._free_threads = threads
        self._usual_seconds = usual_seconds
        self._waiting: deque[tuple[asyncio.Future[Any], Callable[[], object]]] = deque()
        self._finished: deque[tuple[asyncio.Future[Any], object, Exception | None]] = deque()
        self._due = False

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """Jobs begin in order. Those that come in one round of the event loop are handed over together."""
        result = asyncio.get_running_loop().create_future()
        self._waiting.append((result, job))
        self._plan()
        return result

    def _plan(self) -> None:
        if self._waiting and self._free_threads and not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self._hand_over)

    def _hand_over(self) -> None:
        self._due = False
        # Whichever of the loop and the thread takes `over` first has ended the standstill.
        over, done = threading.Lock(), threading.Lock()
        done.acquire()
        try:
            self._start(partial(self._work, asyncio.get_running_loop(), over, done))
        except RuntimeError as error:  # the threads have been shut down
            with suppress(IndexError):
                while True:
                    self._finished.append((self._waiting.popleft()[0], None, error))
            self._deliver()
            return
        for _ in range(MOST_WAITS):
            if done.acquire(timeout=self._usual_seconds) or not self._deliver():
                break
        if over.acquire(blocking=False):
            self._free_threads -= 1
        self._deliver()
        self._plan()

    def _work(self, loop: asyncio.AbstractEventLoop, over: threading.Lock, done: threading.Lock) -> None:
        with suppress(IndexError):
            while True:  # one job at least, or a thread that always woke too late would never do any
                result, job = self._waiting.popleft()
                try:
                    self._finished.append((result, None if result.cancelled() else job(), None))
                except Exception as error:
                    self._finished.append((result, None, error))
                if over.locked():
                    break
        if over.acquire(blocking=False):
            done.release()
        else:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._thread_is_free)

    def _thread_is_free(self) -> None:
        self._free_threads += 1
        self._deliver()
        self._plan()

    def _deliver(self) -> bool:
        """False if no job has finished since the last time."""
        any_finished = bool(self._finished)
        while self._finished:
            result, value, error = self._finished.popleft()
            if result.cancelled():
                continue
            if error:
                result.set_exception(error)
            else:
                result.set_result(value)
        return any_finished
