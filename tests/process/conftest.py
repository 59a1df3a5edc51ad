import pytest

from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "dni.db") as bot:
        await bot.start()
        yield bot
        print(bot.output)  # pytest shows it if the test failed


@pytest.fixture
async def party(discord, bot):
    """Two people, one turn into a classic game."""
    party = Party(discord)
    await party.play(1)
    return party
