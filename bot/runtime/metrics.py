"""What the bot counts, served as `/metrics` for Prometheus, beside `/health` for a supervisor."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Protocol

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder

log = logging.getLogger(__name__)

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)

GAMES = Gauge("dni_games", "Open lobbies and running games.", ["phase"], registry=REGISTRY)
TURNS = Counter("dni_turns", "Turns played.", ["mode"], registry=REGISTRY)
ACKNOWLEDGE_SECONDS = Histogram(
    "dni_acknowledge_seconds", "Time to acknowledge an interaction.", buckets=_SECONDS, registry=REGISTRY
)
DRAW_SECONDS = Histogram(
    "dni_draw_seconds", "Time to draw a turn's pictures, queue included.", buckets=_SECONDS, registry=REGISTRY
)
PICTURES_SHED = Counter("dni_pictures_shed", "Turns sent as text because of load.", registry=REGISTRY)
ERRORS = Counter("dni_errors", "Errors by Discord's code, HTTP status or kind.", ["code"], registry=REGISTRY)
GATEWAY_UP = Gauge("dni_gateway_up", "Whether a shard is connected.", ["shard"], registry=REGISTRY)


class Monitored(Protocol):
    async def refresh_metrics(self) -> None: ...

    async def is_healthy(self) -> bool: ...


@asynccontextmanager
async def serve(bot: Monitored, host: str, port: int) -> AsyncIterator[None]:
    """Listen until the block ends. Raises `OSError` if the address cannot be had."""

    async def metrics(request: web.Request) -> web.Response:
        try:
            await bot.refresh_metrics()
        except Exception as error:
            # The database is not open yet, or is failing, which is when the other figures matter most.
            log.warning("The gauges were not refreshed: %s", error)
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(REGISTRY), headers={"Content-Type": content_type})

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
