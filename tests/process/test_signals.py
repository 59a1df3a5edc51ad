"""SIGTERM and Ctrl-C with turns in flight."""

import signal

import pytest

from tests.load.soak import audit
from tests.support.loopback.limits import REPORTED
from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.timeline import Timeline


@pytest.fixture
async def discord(tmp_path):
    """Not hurried, or the wait for the turns in flight might run out."""
    async with LoopbackDiscord(REPORTED, Timeline(tmp_path / "time")) as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "dni.db") as bot:
        await bot.start()
        yield bot


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_turns_in_flight_are_shown_and_new_ones_refused(discord, bot, party, number):
    others = Party(discord)
    await others.begin()
    old = party.board
    hold = discord.faults.hold("follow_up")
    roll = party.act()
    await hold.reached()

    bot.signal(number)
    await bot.says("Stopping")
    late = others.act()
    await others.channel.until(lambda: late.replies)
    hold.release()

    assert await bot.exit_code() == 0
    assert late.private_reply
    assert party.board is roll.public_reply
    assert not old.buttons
    bot.forked = True  # only its start and its end had to be real
    records = await bot.export()
    assert [len(record["turns"]) for record in records] == [2, 0]
    assert await audit.complaints(discord, bot, records) == []
