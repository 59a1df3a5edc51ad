"""A second process and a lost server, under a running bot."""

import asyncio
import signal

from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.waiting import PATIENCE, polled


async def test_of_two_processes_with_one_token_only_the_one_that_acknowledged_plays(discord, bot, tmp_path):
    (tmp_path / "other").mkdir()
    async with BotProcess(discord, tmp_path / "other/dni.db", forked=True) as other:
        await other.start()
        party = Party(discord)
        await party.step()
        await polled(lambda: "another process" in (bot.output + other.output).lower())
        for each in (bot, other):
            each.signal(signal.SIGTERM)
            assert await each.exit_code() == 0
    assert len(party.channel.log) == 1
    assert discord.traffic.rejected["acknowledge", 40060] == 1


async def test_a_removal_from_a_server_during_a_lost_session_is_noticed(discord, bot, party):
    await discord.time.sleep(5)
    discord.gateway.invalidate_sessions()
    discord.remove_guild(party.channel.guild_id, announced=False)
    async with asyncio.timeout(PATIENCE):
        while [record["status"] for record in await bot.export()] != ["stopped"]:
            await discord.time.sleep(5)
