"""Version 1.0's ways to let acknowledgements go first, and to see Discord's answers."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp

from bot.discord_api.retries import Response, examine, resets_unrepeated, server_errors_seen
from bot.runtime import admission

LONGEST_WAIT_SECONDS = 3.0
LOOKS = 60


class Admission(admission.Admission):
    @contextmanager
    def acknowledging(self) -> Iterator[None]:
        self.unacknowledged += 1
        try:
            yield
        finally:
            self.unacknowledged -= 1

    async def after_acknowledgements(self) -> None:
        for _ in range(LOOKS):
            if self.unacknowledged <= admission.CROWD:
                return
            await asyncio.sleep(LONGEST_WAIT_SECONDS / LOOKS)


@contextmanager
def server_errors() -> Iterator[list[int]]:
    """Collects the 5xx statuses that this task's requests meet."""
    seen: list[int] = []
    token = server_errors_seen.set(seen)
    try:
        yield seen
    finally:
        server_errors_seen.reset(token)


def trace() -> aiohttp.TraceConfig:
    """For a client that does not have the bot's own connector."""

    async def on_answer(_session: object, _context: object, params: aiohttp.TraceRequestEndParams) -> None:
        if not isinstance(params.response, Response):
            await examine(params.response)

    async def on_failure(
        _session: object, _context: object, params: aiohttp.TraceRequestExceptionParams
    ) -> None:
        with resets_unrepeated():
            raise params.exception

    config = aiohttp.TraceConfig()
    config.on_request_end.append(on_answer)
    config.on_request_exception.append(on_failure)
    return config
