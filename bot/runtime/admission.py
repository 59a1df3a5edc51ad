"""The work in flight: acknowledgements go first, a burst waits in line, and a shutdown waits for both."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

# With more acknowledgements than this outstanding, a burst is arriving and other work stands back.
CROWD = 48
LONGEST_WAIT_SECONDS = 3.0
# Work in line holds little memory, and work under way much more, so a burst starts a few at a time.
PLACES = 48
PLACE_SECONDS = 0.25  # slower work is waiting for something else, and must not hold up other channels
MOST_AT_ONCE = 5000  # at least `PLACES / PLACE_SECONDS` start each second, so this bounds the wait


class Admission:
    def __init__(self) -> None:
        self.closing = False
        self.in_line = 0
        self._places = asyncio.Semaphore(PLACES)
        self._working = 0
        self._unacknowledged = 0
        self._idle, self._calm = asyncio.Event(), asyncio.Event()
        self._idle.set()
        self._calm.set()

    @property
    def full(self) -> bool:
        return self._working >= MOST_AT_ONCE

    @contextmanager
    def working(self) -> Iterator[None]:
        self._working += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._working -= 1
            if not self._working:
                self._idle.set()

    @contextmanager
    def acknowledging(self) -> Iterator[None]:
        self._unacknowledged += 1
        if self._unacknowledged > CROWD:
            self._calm.clear()
        try:
            yield
        finally:
            self._unacknowledged -= 1
            if self._unacknowledged <= CROWD // 2:
                self._calm.set()

    async def after_acknowledgements(self) -> None:
        if not self._calm.is_set():
            await _within(LONGEST_WAIT_SECONDS, self._calm)

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """Wait for a crowd of acknowledgements to pass, and then for a place, first come first served."""
        self.in_line += 1
        try:
            await self.after_acknowledgements()
            await self._places.acquire()
        finally:
            self.in_line -= 1
        with ExitStack() as held:
            held.callback(self._places.release)
            held.callback(asyncio.get_running_loop().call_later(PLACE_SECONDS, held.close).cancel)
            yield

    async def drain(self, seconds: float) -> bool:
        """Take no new work and wait for what is in flight. False if some is still going."""
        self.closing = True
        return self._idle.is_set() or await _within(seconds, self._idle)


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await event.wait()
    return False
