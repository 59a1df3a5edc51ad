import asyncio
import os

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli import connection
from bot.runtime import logs
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import API, TOKEN, LoopbackDiscord
from tests.support.shell import dni_here, refusal


@pytest.fixture(autouse=True)
def no_outside_settings(tmp_path, monkeypatch):
    """Neither the developer's token nor their database may reach a test."""
    for name in list(os.environ):
        if name.startswith(("DNI_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def discord(monkeypatch):
    """The loopback Discord. This process's own discord.py is pointed at it too."""
    async with LoopbackDiscord(NO_LIMITS) as discord:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}{API}")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway.url))
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "dni.db", forked=True) as bot:
        yield bot


@pytest.fixture
async def cold_bot(discord, tmp_path):
    """Not forked, so slower: for tests of how the interpreter itself starts and ends."""
    async with BotProcess(discord, tmp_path / "dni.db") as bot:
        yield bot


@pytest.fixture
def dni_online(discord):
    """`dni_here` with a token, in a thread, so that the loopback Discord can answer it."""

    async def run(*arguments, **settings):
        settings = {"DISCORD_TOKEN": TOKEN, "DNI_DATABASE": "dni.db"} | settings
        return await asyncio.to_thread(dni_here, *arguments, **settings)

    return run


@pytest.fixture
def run_here(dni_online, monkeypatch):
    """The exit code and the line of a `dni run` that ends by itself, without the cost of a process."""
    # These would outlast the test.
    monkeypatch.setattr(logs, "configure", lambda *_: None)
    monkeypatch.setattr(connection, "_tune_garbage_collector", lambda: None)

    async def run(**settings):
        result = await dni_online("run", **settings)
        assert TOKEN not in result.stdout + result.stderr
        return result.returncode, refusal(result)

    return run


@pytest.fixture
def start_once(discord, run_here):
    """A whole start, which the gateway then cuts short."""

    async def start(**settings):
        logins, discord.gateway.refuse_with = discord.gateway.logins, 4011
        _, line = await run_here(**settings)
        assert discord.gateway.logins == logins + 1, line

    return start


@pytest.fixture
def read_only(monkeypatch):
    """Makes a path read-only. Root ignores a mode, so the system is made to answer as it would to others."""
    paths = []
    if os.geteuid() == 0:
        monkeypatch.setattr(os, "access", lambda path, mode: os.stat(path).st_mode >> 6 & mode == mode)  # noqa: PTH116

    def protect(path):
        paths.append(path)
        path.chmod(0o500)

    yield protect
    for path in paths:
        path.chmod(0o700)
