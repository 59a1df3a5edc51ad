"""`/metrics` for Prometheus and `/health` for a supervisor, served from the bot's own event loop."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Protocol

from aiohttp import web
from prometheus_client import CollectorRegistry
from prometheus_client.exposition import choose_encoder

log = logging.getLogger(__name__)


class Monitored(Protocol):
    async def refresh_metrics(self) -> None: ...

    async def is_healthy(self) -> bool: ...


@asynccontextmanager
async def serve(bot: Monitored, registry: CollectorRegistry, host: str, port: int) -> AsyncIterator[None]:
    """Listen until the block ends. Raises `OSError` if the address cannot be had."""

    async def metrics(request: web.Request) -> web.Response:
        try:
            await bot.refresh_metrics()
        except Exception as error:
            # The database is not open yet, or is failing, which is when the other figures matter most.
            log.warning("The gauges were not refreshed: %s", error)
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(registry), headers={"Content-Type": content_type})

    async def health(_: web.Request) -> web.Response:
        if await bot.is_healthy():
            return web.Response(text="ok\n")
        return web.Response(text="unhealthy\n", status=HTTPStatus.SERVICE_UNAVAILABLE)

    application = web.Application()
    application.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
