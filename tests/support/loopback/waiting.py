"""Waiting for a condition instead of sleeping."""

import asyncio

# Only a failure waits this long, so it can allow for a very busy machine.
PATIENCE = 120


async def polled(condition):
    """The first true value of a condition that nothing announces."""
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result


class Watched:
    """Something whose changes can be waited for."""

    def __init__(self):
        self._waiters = []

    def changed(self):
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)
        self._waiters.clear()

    async def until(self, condition, patience=PATIENCE):
        """The first true value of `condition()`, which is tried after every change."""
        async with asyncio.timeout(patience):
            while not (result := condition()):
                waiter = asyncio.get_running_loop().create_future()
                self._waiters.append(waiter)
                await waiter
        return result

    async def within(self, seconds, condition):
        """As `until`, but None when the time runs out."""
        try:
            return await self.until(condition, seconds)
        except TimeoutError:
            return None
