"""The work in flight: a burst of turns waits in line to be shown, and a shutdown waits for all of it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

CROWD = 48  # with more interactions than this still to be acknowledged, a burst is arriving
# A turn in line holds little memory, and one with its pictures much more, so they are shown a few at a time.
PLACES = 40
PLACE_SECONDS = 2  # a slower turn is waiting for its own channel, and must not hold up others
MOST_AT_ONCE = 5000


class Admission:
    def __init__(self) -> None:
        self.closing = False
        self.unacknowledged = 0
        self._places = asyncio.Semaphore(PLACES)
        self._working = 0
        self._idle = asyncio.Event()
        self._idle.set()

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

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """First come, first served."""
        await self._places.acquire()
        with ExitStack() as held:
            held.callback(self._places.release)
            held.callback(asyncio.get_running_loop().call_later(PLACE_SECONDS, held.close).cancel)
            yield

    async def drain(self, seconds: float) -> bool:
        """Take no new work and wait for what is in flight. False if some is still going."""
        self.closing = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._idle.wait()
        return self._idle.is_set()
