"""Runs the bot on a simulated server, with a database that is thrown away, and serves the page."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from aiohttp import web

from bot.cli.demo.simulation import Simulation
from bot.cli.demo.site import Site
from bot.client import DniBot
from bot.discord_api import registration
from bot.i18n.labels import example_picture
from bot.runtime import logs
from bot.runtime.exits import CommandError, StopRequest
from game.language import Language

LOOPBACK = "127.0.0.1"
# Drawing a replay on a slow machine takes longer than simcord's default patience.
SETTLE_SECONDS = 60
WELCOME = """\
This is the real bot on a simulated server. Nothing leaves your computer, and nothing is kept.

**Play:** click </dni start:0> and send it. Add a **Computer**, or a **Guest** who shares your screen, \
and press **Begin**.
**Learn the days:** </dni practice:0>
**Teach:** send </dni start:0> with the mode *party*, and join as other players from the menu at the top.
-# </dni rules:0> explains the game. **/** lists every command. 🌐 sets your language. \
You can also play in the DM, at the top left."""


def run(port: int, stop: StopRequest) -> None:
    logs.configure("WARNING")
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
            simulation = Simulation(env, await registration.wanted(bot.tree))
            await _welcome(simulation)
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


async def _welcome(simulation: Simulation) -> None:
    guide = simulation.guild.add_member(simulation.env.create_user("How to play", bot=True))
    example = await asyncio.to_thread(example_picture, Language.EN, Language.PL)
    await guide.send(simulation.channel, WELCOME, attachments=[("welcome.png", example)])
