"""Room for a limited number of holders. A line that moves is worth waiting in; one that stands is not."""

import asyncio


class Rooms:
    def __init__(self, count: int, stall_seconds: float, longest_seconds: float) -> None:
        self._free = asyncio.Semaphore(count)
        self._stall_seconds = stall_seconds
        self._longest_seconds = longest_seconds
        self._given_back = 0

    async def take(self) -> bool:
        """False if no room came free for anyone in `stall_seconds`, or for us in `longest_seconds`."""
        if not self._free.locked():
            return await self._free.acquire()
        loop = asyncio.get_running_loop()
        next_look: asyncio.TimerHandle

        def look(seen: int) -> None:
            nonlocal next_look
            if seen != self._given_back:
                next_look = loop.call_later(self._stall_seconds, look, self._given_back)
            elif not patience.expired():
                patience.reschedule(loop.time())

        next_look = loop.call_later(self._stall_seconds, look, self._given_back)
        try:
            async with asyncio.timeout(self._longest_seconds) as patience:
                return await self._free.acquire()
        except TimeoutError:
            return False
        finally:
            next_look.cancel()

    def give_back(self) -> None:
        self._given_back += 1
        self._free.release()
