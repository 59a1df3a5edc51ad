"""Keeps the bot's own requests under Discord's 50 a second. Replies to interactions are exempt."""

import asyncio
import math
import time

# Together at most 40 in any second, which leaves room for logging in, retries and a late timer.
REQUESTS_A_SECOND = 35
BURST = 5


class Pacer:
    def __init__(self, share: float) -> None:
        """`share` is this process's part of the bot: the limit covers all processes together."""
        self._interval = 1 / (REQUESTS_A_SECOND * share)
        self._allowance = max(BURST * share - 1, 0) * self._interval
        self._booked_until = -math.inf

    @property
    def wait_seconds(self) -> float:
        """How long a request made now would wait."""
        return max(self._booked_until - self._allowance - time.monotonic(), 0)

    def hold(self, seconds: float) -> None:
        """Discord has asked the whole bot to pause."""
        self._booked_until = max(self._booked_until, time.monotonic() + seconds + self._allowance)

    async def wait(self) -> None:
        seconds = self.wait_seconds
        self._booked_until = max(self._booked_until, time.monotonic()) + self._interval
        if seconds:
            await asyncio.sleep(seconds)
