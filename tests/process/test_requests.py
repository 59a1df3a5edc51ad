"""What the bot asks of Discord."""

import math
import sqlite3
from contextlib import closing

import pytest

from game.match import Mode
from tests.support.hosted import tells_a_roll
from tests.support.loopback.faults import Refusal
from tests.support.loopback.limits import FOLLOW_UPS, POSTS
from tests.support.loopback.players import Party
from tests.support.loopback.waiting import polled


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.TACTICS])
async def test_a_move_by_button_makes_three_requests_and_none_against_the_global_limit(discord, bot, mode):
    party = Party(discord, mode=mode.value)
    await party.begin()
    before = discord.traffic.global_requests
    moves = []
    while not party.edition.final:
        moves.append(await party.step())
        await discord.time.sleep(FOLLOW_UPS.seconds / FOLLOW_UPS.requests)
    assert {tuple(move.requests) for move in moves} == {("acknowledge", "follow_up", "edit_reply")}
    assert discord.traffic.global_requests == before


async def test_a_table_that_outruns_the_follow_ups_is_never_held_up(discord, bot):
    party = Party(discord, people=4)
    await party.begin()
    for _ in range(FOLLOW_UPS.requests + 3):
        move = await party.step()
        assert party.board.posted.at - move.sent_at < POSTS.seconds
    assert discord.traffic.over_limit == {FOLLOW_UPS.name: 1}  # which is how the bot learns of that limit


async def test_a_lobby_that_has_had_too_many_edits_is_posted_anew(discord, bot):
    party = Party(discord)
    await party.step()
    old = party.board
    discord.faults.inject(("edit", "edit_reply"), Refusal(429, 30046), times=math.inf)
    party.act()
    await party.channel.until(lambda: party.board is not old)
    assert party.board.buttons_for("begin")


async def test_commands_are_registered_again_only_when_they_have_changed(discord, bot):
    assert {command["name"] for command in discord.commands} == {"dni", "roll", "rzut"}
    await bot.kill()
    await bot.start()
    assert discord.traffic.by_kind["register_commands"] == 1

    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        connection.execute("UPDATE registrations SET digest = 'the commands of an earlier version'")
    await bot.start()
    assert discord.traffic.by_kind["register_commands"] == 2


async def test_a_roll_by_command_makes_two_requests_against_the_global_limit(discord, bot, party):
    old, before = party.board, discord.traffic.global_requests
    roll = discord.command(party.channel, old.last_mention, "roll")
    await party.channel.until(lambda: not old.buttons and roll.original.deleted)
    assert roll.requests == ["acknowledge", "delete_reply"]
    assert discord.traffic.global_requests == before + 2


async def test_a_game_is_chosen_from_menus_and_played_in_a_thread_by_name(discord, bot):
    outside = Party(discord)
    await outside.configure(threads=True)
    outside.act()
    [thread] = await outside.channel.until(lambda: outside.channel.threads)
    party = Party(discord, thread)
    host, guest = party.people = outside.people
    lobby = await thread.until(lambda: party.board)
    discord.choose(lobby, host, lobby.buttons_for("mode")[0], "tactics")
    await thread.until(lambda: lobby.edits)
    await party.begin()
    discord.nicks = {host: "Ala", guest: "Ola"}
    roller = party.board.last_mention
    while party.board.last_mention == roller:
        await party.step()

    board = party.board
    assert discord.nicks[roller] in board.content
    assert [file.name.partition("-")[0] for file in board.files] == ["puzzles", "board"]
    assert board.embed_alt_texts == [board.files[1].alt_text] != [None]
    assert [record["mode"] for record in await bot.export()] == ["tactics"]


async def test_a_refused_post_is_not_tried_again_and_again(discord, bot):
    party = Party(discord, people=1, computer="easy")
    refusal = Refusal(403, 50013)
    discord.faults.inject("post", refusal, times=math.inf, when=tells_a_roll)
    await party.begin()
    party.act()
    await polled(lambda: discord.faults.injected[refusal])
    await discord.time.sleep(60)
    assert discord.faults.injected[refusal] <= 2  # with its pictures, and as text
