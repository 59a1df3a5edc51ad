"""Notices when discord.py silently retries after a server error, which can post a message twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

from bot.runtime import metrics

_server_errors: ContextVar[list[int]] = ContextVar("server_errors")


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
    async def on_response(_session: object, _context: object, params: aiohttp.TraceRequestEndParams) -> None:
        status = params.response.status
        if status == 429 or status >= 500:
            metrics.ERRORS.labels(f"http-{status}").inc()
        if status >= 500:
            _server_errors.get([]).append(status)

    config = aiohttp.TraceConfig()
    config.on_request_end.append(on_response)
    return config
