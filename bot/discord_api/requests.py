"""Every request to Discord is paced, has a time limit, and fails with a `RequestError`.

Left alone, discord.py would sleep out a rate limit of any length, and repeat a post that was accepted.
"""

import asyncio
import json
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar

import aiohttp
import discord
from cachetools import LRUCache

from bot.runtime import metrics
from data.stored import Obstacle

log = logging.getLogger(__name__)

T = TypeVar("T")

# Together at most 40 in any second, which leaves room for logging in, retries and a late timer.
REQUESTS_A_SECOND = 35
BURST = 5
LONGEST_WAIT_SECONDS = 6  # before a request is made
LONGEST_SLEEP_SECONDS = 3  # discord.py may sleep out a 429 this short
UNSTATED_BAN_SECONDS = 60
POSTING, EDITING, FOLLOWING_UP = "posting", "editing", "following up"  # each has its limit in a channel

_RETRIED_RESETS = (54, 10054)  # macOS's and Windows's
_OBSTACLES = {
    10003: Obstacle.CHANNEL_GONE,
    10004: Obstacle.SERVER_GONE,
    # The message or the interaction. A message that has had too many edits (30046) is as good as gone.
    **dict.fromkeys((10008, 10015, 10062, 30046, 50027), Obstacle.GONE),
    **dict.fromkeys((40060, 50001, 50007, 50013, 160006), Obstacle.FORBIDDEN),
    **dict.fromkeys((50083, 160005), Obstacle.THREAD_LOCKED),
    **dict.fromkeys((200000, 200001), Obstacle.FILTERED),
}
_under_way: ContextVar[tuple[int, str] | None] = ContextVar("under_way", default=None)  # channel and kind


class RequestError(Exception):
    def __init__(self, obstacle: Obstacle, *, code: int = 0, pause: float = 0) -> None:
        super().__init__(f"{obstacle} for {pause:.0f} s" if pause else obstacle)
        self.obstacle = obstacle
        self.code = code  # Discord's
        self.pause = pause  # seconds before another try is worth making

    @property
    def passing(self) -> bool:
        """Whether the same request may work later."""
        return self.obstacle in (Obstacle.TRANSIENT, Obstacle.UNANSWERED, Obstacle.THROTTLED)


class Pacer:
    """Keeps the bot's own requests under 50 a second."""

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
        self._booked_until = max(self._booked_until, time.monotonic() + seconds + self._allowance)

    async def wait(self) -> None:
        seconds = self.wait_seconds
        self._booked_until = max(self._booked_until, time.monotonic()) + self._interval
        if seconds:
            await asyncio.sleep(seconds)


class Requests:
    def __init__(self, share: float, seconds: float, on_ban: Callable[[float], None]) -> None:
        """A request may take `seconds`. `on_ban` hears for how long Cloudflare has shut the address out."""
        self.pacer = Pacer(share)
        self.seconds = seconds
        self.trace = aiohttp.TraceConfig()  # for discord.py's `http_trace`
        self.trace.on_request_end.append(self._on_answer)
        self.trace.on_request_exception.append(_on_failure)
        self._on_ban = on_ban
        self._banned_until = -math.inf
        # By channel and kind: how many requests are left, and until when.
        self._left: LRUCache[tuple[int, str], tuple[int, float]] = LRUCache(4096)

    def wait_seconds(self, channel_id: int, kind: str, spare: int = 0) -> float:
        """Until the channel takes a request of this kind and has `spare` more left."""
        left, until = self._left.get((channel_id, kind), (0, -math.inf))
        return 0 if left > spare else max(until - time.monotonic(), 0)

    async def own(
        self, channel_id: int, kind: str, request: Callable[[], Awaitable[T]], seconds: float = math.inf
    ) -> T:
        """One of the bot's own requests. They need permissions, and count towards the global limit."""
        closed = self.wait_seconds(channel_id, kind)
        if (wait := max(closed, self.pacer.wait_seconds)) > LONGEST_WAIT_SECONDS:
            raise RequestError(Obstacle.THROTTLED, pause=wait)
        if closed:
            await asyncio.sleep(closed)
        await self.pacer.wait()
        return await self._make(channel_id, kind, request, seconds)

    async def reply(
        self, channel_id: int, kind: str, request: Callable[[], Awaitable[T]], seconds: float = math.inf
    ) -> T:
        """A request with an interaction's token. It needs no permission, and the global limit spares it."""
        if kind in (FOLLOWING_UP, EDITING) and (wait := self.wait_seconds(channel_id, kind)):
            raise RequestError(Obstacle.THROTTLED, pause=wait)
        return await self._make(channel_id, kind, request, seconds)

    async def _make(
        self, channel_id: int, kind: str, request: Callable[[], Awaitable[T]], seconds: float
    ) -> T:
        if (banned := self._banned_until - time.monotonic()) > 0:
            raise RequestError(Obstacle.THROTTLED, pause=banned)
        token = _under_way.set((channel_id, kind))
        try:
            async with asyncio.timeout(min(seconds, self.seconds)):
                return await request()
        except (RequestError, discord.HTTPException, aiohttp.ClientError, OSError) as cause:
            error = cause if isinstance(cause, RequestError) else _named(cause)
            level = logging.ERROR if error.obstacle is Obstacle.OUR_FAULT else logging.WARNING
            log.log(level, "channel %d: %s: %s", channel_id, kind, str(cause) or "no answer")
            raise error from None
        finally:
            _under_way.reset(token)

    async def _on_answer(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        """Sees each answer before discord.py does. What it raises ends the request, retries and all."""
        response = end.response
        if response.status == 429 or response.status >= 500:
            metrics.ERRORS.labels(f"http-{response.status}").inc()
        if not (key := _under_way.get()):
            return
        if response.status == 429:
            await self._on_rate_limit(key, response)
        elif response.status >= 500 and end.method == "POST":
            await response.read()
            raise discord.DiscordServerError(response, None)
        elif key[1] in (POSTING, EDITING):  # a follow-up's headers say nothing of its channel's limit
            with suppress(KeyError, ValueError):
                until = time.monotonic() + float(response.headers["X-RateLimit-Reset-After"])
                self._left[key] = int(response.headers["X-RateLimit-Remaining"]), until

    async def _on_rate_limit(self, key: tuple[int, str], response: aiohttp.ClientResponse) -> None:
        try:
            answer = json.loads(await response.read())
        except ValueError:  # a page from Cloudflare, which has banned the whole address
            stated = response.headers.get("Retry-After", "")
            pause = float(stated) if stated.isdecimal() else UNSTATED_BAN_SECONDS
            self._banned_until = time.monotonic() + pause
            self.pacer.hold(pause)
            self._on_ban(pause)
            raise RequestError(Obstacle.THROTTLED, pause=pause) from None
        if answer.get("code") in _OBSTACLES:
            raise discord.HTTPException(response, answer)
        pause = float(answer.get("retry_after", UNSTATED_BAN_SECONDS))
        if answer.get("global"):
            # Cancelled while it sleeps out a global limit, discord.py would never send another request.
            self.pacer.hold(pause)
        elif pause <= min(LONGEST_SLEEP_SECONDS, self.seconds / 2):
            return
        else:
            self._left[key] = 0, time.monotonic() + pause
        raise RequestError(Obstacle.THROTTLED, pause=pause)


async def _on_failure(
    _session: object, _context: object, failure: aiohttp.TraceRequestExceptionParams
) -> None:
    if _under_way.get() and getattr(failure.exception, "errno", None) in _RETRIED_RESETS:
        raise aiohttp.ClientConnectionError("connection reset")


def _named(cause: Exception) -> RequestError:
    """What the failure means for a message. It is counted here."""
    if not isinstance(cause, discord.HTTPException):
        unanswered = isinstance(cause, TimeoutError)
        metrics.ERRORS.labels("timeout" if unanswered else "connection").inc()
        return RequestError(Obstacle.UNANSWERED if unanswered else Obstacle.TRANSIENT)
    if cause.code not in _OBSTACLES and (cause.status == 429 or cause.status >= 500):
        return RequestError(Obstacle.TRANSIENT)  # the trace has counted each attempt
    metrics.ERRORS.labels(str(cause.code or f"http-{cause.status}")).inc()
    # An unknown refusal must not be retried: too many of them ban the address.
    unknown = Obstacle.OUR_FAULT if cause.status in (400, 413) else Obstacle.FORBIDDEN
    return RequestError(_OBSTACLES.get(cause.code, unknown), code=cause.code)
