"""Keeps within Discord's limits: one for the whole bot, and one for each kind of request in a channel."""

import asyncio
import math
import time

# Together at most 40 in any second, which leaves room for logging in, retries and a late timer.
REQUESTS_A_SECOND = 35
BURST = 5

POSTING, EDITING, FOLLOWING_UP = "posting", "editing", "following up"  # each has its allowance in a channel
SHORTEST_WAIT_SECONDS = 0.1
SAME_PERIOD_SECONDS = 1


class Pacer:
    """Keeps the bot's own requests under 50 a second. Replies to interactions are exempt."""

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


class Allowance:
    """What is left of a channel's posts, edits or follow-ups. It is endless until Discord names a limit."""

    def __init__(self) -> None:
        self.in_flight = 0
        self._limit = self._remaining = math.inf
        self._resets_at = -math.inf

    def wait_seconds(self, spare: int = 0) -> float:
        """Until a request could be made that leaves `spare` more."""
        seconds = self._resets_at - time.monotonic()
        left = self._remaining if seconds > 0 else self._limit
        return (
            0 if left - self.in_flight > min(spare, self._limit - 1) else max(seconds, SHORTEST_WAIT_SECONDS)
        )

    def learn(self, limit: float, remaining: float, seconds: float) -> None:
        moment = time.monotonic()
        # Answers may overtake one another, so within one period the lowest count is the true one.
        same_period = moment < self._resets_at and moment + seconds < self._resets_at + SAME_PERIOD_SECONDS
        self._remaining = min(remaining, self._remaining) if same_period else remaining
        self._limit, self._resets_at = limit, moment + seconds
