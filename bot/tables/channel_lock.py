"""One change at a time in a channel, with a limit on the wait, and a way past a post that hangs."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

GRACE_SECONDS = 1.5  # for the posts ahead of something urgent, all together
SECONDS_FOR_EACH_AHEAD = 0.1  # a party's answers make a long line that is not stuck


class ChannelBusyError(Exception):
    """An earlier change is still being shown. Nothing was done."""


class ChannelLock:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._cuts: list[float] = []
        self._request: asyncio.Timeout | None = None

    @property
    def taken(self) -> bool:
        return bool(self._waiting) or self._lock.locked()

    async def acquire(self, patience: float) -> None:
        if not self.taken:
            await self._lock.acquire()
            return
        self._waiting += 1
        try:
            async with asyncio.timeout(patience + self._waiting * SECONDS_FOR_EACH_AHEAD):
                await self._lock.acquire()
        except TimeoutError:
            raise ChannelBusyError from None
        finally:
            self._waiting -= 1

    def release(self) -> None:
        self._lock.release()

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """While this lasts, whoever holds the lock soon stops waiting for its presenter."""
        cut_at = asyncio.get_running_loop().time() + GRACE_SECONDS
        self._cuts.append(cut_at)
        if self._request and not self._request.expired():
            self._request.reschedule(min(cut_at, self._request.when() or cut_at))
        try:
            yield
        finally:
            self._cuts.remove(cut_at)

    async def interruptible(self, request: Awaitable[T], seconds: float | None = None) -> T:
        """The holder's wait for its presenter. Raises `TimeoutError` after `seconds`, or when hurried."""
        limits = self._cuts if seconds is None else [*self._cuts, asyncio.get_running_loop().time() + seconds]
        try:
            async with asyncio.timeout_at(min(limits, default=None)) as self._request:
                return await request
        finally:
            self._request = None
