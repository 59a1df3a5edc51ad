"""How discord.py's requests are sent. Left alone, it would wait for minutes and repeat an accepted post."""

import asyncio
import json
import math
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord
from aiohttp.connector import Connection
from multidict import CIMultiDictProxy

from bot.discord_api.pacing import Allowance
from bot.runtime import metrics

T = TypeVar("T")

LONGEST_SLEEP_SECONDS = 3  # discord.py may sleep out a 429 this short
UNSTATED_WAIT_SECONDS = 10
_RETRIED_RESETS = (54, 10054)  # macOS's and Windows's
_LIMIT, _REMAINING, _RESET_AFTER = "X-RateLimit-Limit", "X-RateLimit-Remaining", "X-RateLimit-Reset-After"

_bound: ContextVar[tuple[float, Allowance] | None] = ContextVar("bound", default=None)
server_errors_seen: ContextVar[list[int]] = ContextVar("server_errors")  # for `bot.released`


class Response(aiohttp.ClientResponse):
    _shown_headers: CIMultiDictProxy[str] | None = None

    @property
    def headers(self) -> CIMultiDictProxy[str]:
        return self._shown_headers or super().headers

    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        with resets_unrepeated():
            await super().start(connection)
        await examine(self)
        return self

    def hide_header(self, name: str) -> None:
        headers = self.headers.copy()
        del headers[name]
        self._shown_headers = CIMultiDictProxy(headers)


class Connector(aiohttp.TCPConnector):
    def __init__(self) -> None:
        super().__init__(limit=0)  # as discord.py's own: a stuck channel must not use up a pool

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        req.response_class = Response
        if isinstance(req.body, aiohttp.MultipartWriter):
            # In one piece. aiohttp would make three system calls for each part of an upload.
            await req.update_body(await req.body.as_bytes())
        with resets_unrepeated():
            return await super().connect(req, *arguments, **options)


class ThrottledError(aiohttp.ClientError):
    """Discord wants a pause that is too long to sit through."""

    def __init__(self, seconds: float, everywhere: bool = False) -> None:
        super().__init__(f"rate limited for {seconds:.0f} s")
        self.seconds = seconds
        self.everywhere = everywhere


async def bounded(seconds: float, request: Awaitable[T], allowance: Allowance | None = None) -> T:
    """Raises `TimeoutError` after `seconds`. A POST is sent again only after a 429, which did nothing."""
    allowance = allowance or Allowance()
    token = _bound.set((seconds, allowance))
    allowance.in_flight += 1
    try:
        async with asyncio.timeout(seconds):
            return await request
    finally:
        allowance.in_flight -= 1
        _bound.reset(token)


async def examine(response: aiohttp.ClientResponse) -> None:
    """Sees each answer before discord.py does. What it raises ends the request, retries and all."""
    status = response.status
    if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        metrics.ERRORS.labels(f"http-{status}").inc()
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        server_errors_seen.get([]).append(status)
    if (bound := _bound.get()) is None:
        return
    seconds, allowance = bound
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        pause = _pause(response, await response.read())
        if not pause.everywhere:
            allowance.learn(math.inf, 0, pause.seconds)
        # Cancelled while it sleeps out a global limit, discord.py would never send another request.
        if pause.everywhere or pause.seconds > min(LONGEST_SLEEP_SECONDS, seconds / 2):
            raise pause
    elif status >= HTTPStatus.INTERNAL_SERVER_ERROR and response.method == "POST":
        await response.read()
        raise discord.DiscordServerError(response, None)
    elif _REMAINING in response.headers and isinstance(response, Response):
        with suppress(KeyError, ValueError):
            allowance.learn(*(float(response.headers[name]) for name in (_LIMIT, _REMAINING, _RESET_AFTER)))
        # With none remaining, discord.py would sleep until the reset before it returns this answer.
        # The wait belongs before the next request, which may have another way to go.
        response.hide_header(_REMAINING)


@contextmanager
def resets_unrepeated() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if _bound.get() and error.errno in _RETRIED_RESETS:
            raise aiohttp.ClientConnectionError("connection reset") from error
        raise


def _pause(response: aiohttp.ClientResponse, body: bytes) -> ThrottledError:
    try:
        answer = json.loads(body)
        return ThrottledError(float(answer["retry_after"]), bool(answer.get("global")))
    except (ValueError, KeyError, TypeError):
        stated = response.headers.get("Retry-After", "")  # Cloudflare's own answer is a page
        return ThrottledError(int(stated) if stated.isdecimal() else UNSTATED_WAIT_SECONDS)
