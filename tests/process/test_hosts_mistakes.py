"""A second process, a deleted database and a lost server, under a running bot."""

import asyncio
import signal
import socket

import aiohttp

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


async def test_a_deleted_database_is_logged_and_unhealthy_and_no_turn_is_shown(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with (
        BotProcess(discord, tmp_path / "dni.db", forked=True, DNI_METRICS_PORT=port) as bot,
        aiohttp.ClientSession() as http,
    ):

        async def health_becomes(status):
            while (await http.get(f"http://127.0.0.1:{port}/health")).status != status:
                await discord.time.sleep(1)

        await bot.start()
        party = Party(discord)
        await party.play(1)
        await asyncio.wait_for(health_becomes(200), PATIENCE)
        board = party.board
        bot.database.unlink()
        roll = party.act()
        await party.channel.until(lambda: roll.replies)
        assert roll.private_reply
        await asyncio.wait_for(health_becomes(503), PATIENCE)
        await bot.says(" ERROR ")
        assert party.board is board

        rescued = bot.database.with_name("dni.db.rescued")
        await polled(rescued.exists)
        rescued.rename(bot.database)
        await asyncio.wait_for(health_becomes(200), PATIENCE)
        await party.step()
        assert [len(record["turns"]) for record in await bot.export()] == [2]


async def test_a_removal_from_a_server_during_a_lost_session_is_noticed(discord, bot, party):
    await discord.time.pass_(5)
    discord.gateway.invalidate_sessions()
    discord.remove_guild(party.channel.guild_id, announced=False)
    async with asyncio.timeout(PATIENCE):
        while [record["status"] for record in await bot.export()] != ["stopped"]:
            await discord.time.pass_(5)
