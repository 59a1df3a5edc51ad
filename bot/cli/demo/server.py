"""Runs the bot on a simulated server, with a database that is thrown away, and serves the page."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord
from aiohttp import web

from bot.cli.demo import welcome
from bot.cli.demo.simulation import Simulation
from bot.cli.demo.site import Site
from bot.client import DniBot
from bot.runtime import logs
from bot.runtime.exits import CommandError, StopRequest

LOOPBACK = "127.0.0.1"
# Drawing a replay on a slow machine takes longer than simcord's default patience.
SETTLE_SECONDS = 60


def run(port: int, stop: StopRequest) -> None:
    logs.configure("WARNING")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory(prefix="dni-demo-") as folder:
        asyncio.run(_serve(Path(folder) / "demo.db", port, stop))


async def _serve(database: Path, port: int, stop: StopRequest) -> None:
    async with simulated(database) as simulation, served(simulation, port) as address:
        print(f"The demo is at {address}")
        print("Open it in a browser and type /dni start. Ctrl-C ends it.", flush=True)
        await simulation.keep_time(stop)


@asynccontextmanager
async def simulated(database: Path) -> AsyncIterator[Simulation]:
    bot = DniBot(database, shard_count=1)
    async with simcord.run(bot, check_errors=False, settle_timeout=SETTLE_SECONDS) as env:
        try:
            simulation = Simulation(env)
            await welcome.post(simulation)
            yield simulation
        finally:
            await bot.release()


@asynccontextmanager
async def served(simulation: Simulation, port: int) -> AsyncIterator[str]:
    """Gives the page's address."""
    site = Site(simulation)
    runner = web.AppRunner(site.application, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
        except OSError as error:
            raise CommandError(f"The demo cannot listen on port {port}: {error.strerror}") from error
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/#{site.key}"
    finally:
        await runner.cleanup()
