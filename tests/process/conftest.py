import pytest

from tests.support.loopback.limits import REPORTED
from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.timeline import Timeline


@pytest.fixture
async def discord(tmp_path):
    """It has the real one's limits. Its time is hurried, so that nobody waits for a computer or a retry."""
    async with LoopbackDiscord(REPORTED, Timeline(tmp_path / "time")) as discord:
        with discord.time.hurried(10):
            yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "dni.db", forked=True) as bot:
        await bot.start()
        yield bot
        print(bot.output)  # pytest shows it if the test failed


@pytest.fixture
async def party(discord, bot):
    """Two people, one turn into a classic game."""
    party = Party(discord)
    await party.play(1)
    return party
