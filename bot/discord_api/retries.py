"""Bounds on discord.py's requests, which would wait for minutes and repeat a post that has been accepted."""

import asyncio
import json
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from bot.runtime import metrics

T = TypeVar("T")

LONGEST_SLEEP_SECONDS = 3  # discord.py may sleep out a 429 this short
UNSTATED_WAIT_SECONDS = 10
_RETRIED_RESETS = (54, 10054)  # macOS's and Windows's

_bound: ContextVar[float | None] = ContextVar("bound", default=None)
_server_errors: ContextVar[list[int]] = ContextVar("server_errors")


class ThrottledError(aiohttp.ClientError):
    """Discord wants a pause that is too long to sit through."""

    def __init__(self, seconds: float, everywhere: bool = False) -> None:
        super().__init__(f"rate limited for {seconds:.0f} s")
        self.seconds = seconds
        self.everywhere = everywhere


async def bounded(seconds: float, request: Awaitable[T]) -> T:
    """Raises `TimeoutError` after `seconds`. A POST is sent again only after a 429, which did nothing."""
    token = _bound.set(seconds)
    try:
        async with asyncio.timeout(seconds):
            return await request
    finally:
        _bound.reset(token)


@contextmanager
def server_errors() -> Iterator[list[int]]:
    """Collects the 5xx statuses that this task's requests meet."""
    seen: list[int] = []
    token = _server_errors.set(seen)
    try:
        yield seen
    finally:
        _server_errors.reset(token)


def trace() -> aiohttp.TraceConfig:
    """Sees each answer before discord.py does. What it raises ends the request, retries and all."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_on_answer)
    config.on_request_exception.append(_on_failure)
    return config


async def _on_answer(_session: object, _context: object, params: aiohttp.TraceRequestEndParams) -> None:
    response = params.response
    throttled = response.status == HTTPStatus.TOO_MANY_REQUESTS
    if response.status < HTTPStatus.INTERNAL_SERVER_ERROR and not throttled:
        return
    metrics.ERRORS.labels(f"http-{response.status}").inc()
    if not throttled:
        _server_errors.get([]).append(response.status)
    if (bound := _bound.get()) is None:
        return
    body = await response.read()
    if throttled:
        pause = _pause(response, body)
        # Cancelled while it sleeps out a global limit, discord.py would never send another request.
        if pause.everywhere or pause.seconds > min(LONGEST_SLEEP_SECONDS, bound / 2):
            raise pause
    elif params.method == "POST":
        raise discord.DiscordServerError(response, None)


async def _on_failure(
    _session: object, _context: object, params: aiohttp.TraceRequestExceptionParams
) -> None:
    if _bound.get() and getattr(params.exception, "errno", None) in _RETRIED_RESETS:
        raise aiohttp.ClientConnectionError("connection reset") from params.exception


def _pause(response: aiohttp.ClientResponse, body: bytes) -> ThrottledError:
    try:
        answer = json.loads(body)
        return ThrottledError(float(answer["retry_after"]), bool(answer.get("global")))
    except (ValueError, KeyError, TypeError):
        stated = response.headers.get("Retry-After", "")  # Cloudflare's own answer is a page
        return ThrottledError(int(stated) if stated.isdecimal() else UNSTATED_WAIT_SECONDS)
