"""What can happen to the database under the real process."""

import shutil
import socket
from functools import partial

import aiohttp
import pytest

from tests.load.soak import disk
from tests.support.hosted import begin_game
from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess

NEEDS_FIXING = 78


async def turns(bot):
    return [len(record["turns"]) for record in await bot.export()]


@pytest.mark.parametrize(
    "trouble",
    [disk.locked, pytest.param(disk.full, marks=pytest.mark.skipif(not disk.CAN_FILL, reason="Linux"))],
)
async def test_no_turn_is_shown_that_was_not_stored_and_play_resumes_by_itself(discord, tmp_path, trouble):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with (
        BotProcess(discord, tmp_path / "dni.db", forked=True, DNI_METRICS_PORT=port) as bot,
        aiohttp.ClientSession() as http,
    ):
        await bot.start()
        party = Party(discord)
        await party.play(1)
        board = party.board
        with trouble(bot):
            roll = party.act()
            await party.channel.until(lambda: roll.private_reply)
            assert "The game has not changed" in roll.private_reply.content
            assert (await http.get(f"http://127.0.0.1:{port}/health")).status == 503
            assert (party.board, await turns(bot)) == (board, [1])
            assert disk.EXPECTED_ERRORS.search(bot.output)
        await bot.says("the database works again")
        await party.step()
        await bot.kill()
        assert await turns(bot) == [2]


async def test_a_deleted_database_is_rescued_and_the_bot_stops_with_the_cure(bot, party):
    board = party.board
    bot.database.unlink()
    party.act()
    assert await bot.exit_code() == NEEDS_FIXING
    rescue = bot.database.with_name("dni.db.rescued-1")
    assert f"`dni restore {rescue}`" in bot.output.splitlines()[-1]

    assert (await bot.dni("restore", rescue))[0] == 0
    await bot.start()
    assert f"{rescue} was rescued" in bot.output
    await party.channel.until(lambda: party.board is not board and not board.buttons)  # it is posted again
    await party.step()
    assert (await turns(bot), board.buttons) == ([2], ())


async def test_after_the_whole_folder_is_deleted_only_the_next_bot_plays(discord, tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    async with BotProcess(discord, folder / "dni.db", forked=True) as bot:
        await bot.start()
        party = Party(discord)
        await party.play(1)
        folder.rename(tmp_path / "bin")
        shutil.rmtree(tmp_path / "bin")
        assert await bot.exit_code() == NEEDS_FIXING
        (folder / "dni.db.rescued-1").rename(bot.database)
        await bot.start()
        await party.step()
        assert await turns(bot) == [2]


async def test_after_a_quick_restore_no_post_is_dropped_for_a_nonce_that_was_used_before(discord, bot):
    channel, backup = discord.add_channel(), bot.database.with_name("backup.db")
    board = await begin_game(discord, channel)
    assert (await bot.dni("backup", backup))[0] == 0
    for _ in range(2):
        await bot.kill()
        assert (await bot.dni("restore", backup))[0] == 0
        await bot.start()
        board = await channel.until(partial(newer_board, channel, board))
        assert "restored from a backup" in board.content
        assert await turns(bot) == [0]


def newer_board(channel, earlier):
    newest = channel.newest_with("roll")
    return newest if newest and newest.id > earlier.id else None
