"""Hands a short job to a thread without trading Python's lock with it.

A thread lets go of the interpreter at every call into SQLite or Pillow. While the event loop runs beside
it, each of those is a switch between cores, and together they cost more than the job itself. So the loop
stands still for the moment that the job usually takes, and only a slower one runs beside it.
"""

import threading
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")


def hand_over(
    start: Callable[[Callable[[], T]], Awaitable[T]], job: Callable[[], T], seconds: float
) -> Awaitable[T]:
    """`start` queues a function on a thread, and returns what to await."""
    running = threading.Lock()
    running.acquire()

    def watched() -> T:
        try:
            return job()
        finally:
            running.release()

    result = start(watched)
    running.acquire(timeout=seconds)
    return result
