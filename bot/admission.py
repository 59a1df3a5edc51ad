"""The work in flight: acknowledgements go first, and a shutdown waits for the rest."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# With more acknowledgements than this outstanding, a burst is arriving and other work stands back.
CROWD = 48
LONGEST_WAIT_SECONDS = 3.0


class Admission:
    def __init__(self) -> None:
        self.closing = False
        self._working = 0
        self._unacknowledged = 0
        self._idle, self._calm = asyncio.Event(), asyncio.Event()
        self._idle.set()
        self._calm.set()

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

    async def drain(self, seconds: float) -> bool:
        """Take no new work and wait for what is in flight. False if some is still going."""
        self.closing = True
        return self._idle.is_set() or await _within(seconds, self._idle)


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await event.wait()
    return False
