"""What the bot asks of Discord."""

import sqlite3
from contextlib import closing

import pytest

from game.match import Mode
from tests.support.loopback.players import Party


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.TACTICS])
async def test_a_move_by_button_makes_three_requests_and_none_against_the_global_limit(discord, bot, mode):
    party = Party(discord, mode=mode.value)
    await party.begin()
    before = discord.traffic.global_requests
    moves = []
    while not party.edition.final:
        moves.append(await party.step())
    assert {tuple(move.requests) for move in moves} == {("acknowledge", "follow_up", "edit_reply")}
    assert discord.traffic.global_requests == before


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
