"""Hands a short job to a thread without trading Python's lock with it.

A thread lets go of the interpreter at every call into SQLite or Pillow. While the event loop runs beside
it, each of those is a switch between cores, and together they cost more than the job itself. So if a thread
is free to begin at once, the loop stands still for the moment that the job usually takes.
"""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class HandOver:
    def __init__(self, threads: int, usual_seconds: float) -> None:
        self._threads = threads
        self._usual_seconds = usual_seconds
        self._unfinished: set[threading.Lock] = set()

    def run(
        self, start: Callable[[Callable[[], T]], asyncio.Future[T]], job: Callable[[], T]
    ) -> asyncio.Future[T]:
        """`start` queues a function for the threads."""
        running = threading.Lock()
        running.acquire()

        def watched() -> T:
            try:
                return job()
            finally:
                self._unfinished.discard(running)
                running.release()

        begins_at_once = len(self._unfinished) < self._threads
        self._unfinished.add(running)
        result = start(watched)
        result.add_done_callback(lambda _: self._unfinished.discard(running))  # a cancelled job may never run
        if begins_at_once:
            running.acquire(timeout=self._usual_seconds)
        return result
