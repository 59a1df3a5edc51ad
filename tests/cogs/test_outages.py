"""A clock runs only while its player can act."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import timedelta
from unittest import mock

import pytest
from simcord.backend import serializers

from cogs.interactions.caller import Caller
from data import schema
from tests.support.server import running_server

HOUR = 3600
DAY = 24 * HOUR


async def runs_out_after(server, room, seconds):
    turns = room.turns
    await server.wait(seconds - 1)
    assert room.turns == turns
    await server.wait(2)
    assert room.turns == turns + 1


async def healthy(server):
    with server.env.time_context():
        return await server.bot.is_healthy()


async def announce(server, event):
    with server.env.time_context():
        server.bot.dispatch(event, 0)
    await server.env.settle()


def states_its_deadline(room):
    return f"<t:{int(room.game.table.deadline)}:R>" in room.last.content


async def test_the_clock_starts_when_a_slow_post_is_shown(server, room):
    await room.begin(turn_seconds=15)
    publish = Caller.post_follow_up

    async def slowly(caller, outgoing):
        server.env.backend.advance_clock(16)
        return await publish(caller, outgoing)

    with mock.patch.object(Caller, "post_follow_up", slowly):
        [board] = (await room.move()).public
    assert (room.last.id, len(room.last.attachments)) == (board.id, 2)
    assert states_its_deadline(room)
    await runs_out_after(server, room, 15)


@pytest.mark.parametrize(
    ("clock", "before", "outage", "left"),
    [
        (120, 20, 600, 120),
        (120, 118, 1, 120),
        (DAY, HOUR, 5, 23 * HOUR - 5),  # a reconnection does not wind up a long clock
        (DAY, DAY - 10, 5, 120),
        (DAY, HOUR, 20 * HOUR, 20 * HOUR),
        (DAY, DAY - 10, 60, 6 * HOUR),
        (DAY, HOUR, 30 * HOUR, DAY),
    ],
)
async def test_after_its_shard_was_down_a_player_has_a_fair_deadline(
    server, room, clock, before, outage, left
):
    await room.begin(turn_seconds=clock)
    await server.wait(before)
    await announce(server, "shard_disconnect")
    await server.wait(outage)
    assert (room.turns, await healthy(server)) == (0, False)
    await announce(server, "shard_resumed")
    await server.wait(0)
    assert await healthy(server)
    await runs_out_after(server, room, left)


async def test_after_a_restart_the_countdown_is_corrected(server, room):
    await room.begin()
    board = room.last
    await server.restart(after=30)
    await server.wait(20)
    await server.restart(after=3 * DAY)
    await server.wait(0)
    assert room.last.id == board.id
    assert states_its_deadline(room)
    await runs_out_after(server, room, 120)


@pytest.mark.parametrize("pictured", [False, True])
async def test_a_board_that_is_found_after_a_crash_keeps_its_standings_or_its_pictures(
    server, room, pictured
):
    await room.begin()
    with mock.patch("data.queries.games.save_display"), ExitStack() as failing:
        if not pictured:
            failing.enter_context(mock.patch("bot.tables.renderer.draw_table", return_value=None))
        [board] = (await room.move()).public
    await server.restart(after=60)
    await server.wait(0)
    assert (room.last.id, states_its_deadline(room)) == (board.id, True)
    assert room.last.content.lower().count("missing") == (0 if pictured else 2)


@pytest.mark.parametrize(("off", "left"), [(60, 23 * HOUR - 60), (22 * HOUR, 6 * HOUR), (2 * DAY, 6 * HOUR)])
async def test_a_start_leaves_a_day_long_clock_at_least_a_quarter(server, room, off, left):
    await room.begin(turn_seconds=DAY)
    await server.wait(HOUR)
    await server.restart(after=off)
    await runs_out_after(server, room, left)


async def test_a_game_with_no_clock_is_not_abandoned_while_the_bot_is_off(server, room):
    await room.begin(turn_seconds=0)
    await server.restart(after=20 * DAY)
    await server.wait(DAY)
    assert room.game.table.phase == "playing"


@pytest.mark.parametrize("hours", [8, -8])
async def test_timers_survive_a_jump_of_the_date(server, room, hours):
    await room.begin()
    await server.wait(20)
    clock = server.env.backend.clock
    true_date = clock.now
    with mock.patch.object(type(clock), "now", lambda _: true_date() + timedelta(hours=hours)):
        newer = await server.room().begin(turn_seconds=30)
        await runs_out_after(server, newer, 30)
        await runs_out_after(server, room, 120 - 31)


async def test_a_locked_database_costs_no_turn_and_no_miss(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "BUSY_SECONDS", 0.05)
    async with running_server(tmp_path / "dni.db") as server:
        room = await server.room().begin(mode="quiz", turn_seconds=30)
        await room.move()
        await server.wait(25)
        with closing(sqlite3.connect(server.database)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            assert "database is busy" in await room.refused(room.move())
            await server.wait(10)
            assert not await healthy(server)
        assert all("locked" in error for error in server.take_errors())
        await server.wait(12)
        assert (room.turns, await healthy(server)) == (0, True)
        await room.move()
        assert (room.turns, [seat.missed for seat in room.game.table.seats]) == (1, [0, 0])


async def test_nothing_is_played_on_a_deleted_database_and_its_rescue_brings_play_back(server, room):
    await room.begin()
    await room.move()
    for file in server.database.parent.glob("dni.db*"):
        file.unlink()
    outcome = await room.press(room.actor, "roll")
    assert (outcome.public, "Sorry" in outcome.told) == ([], True)
    await server.wait(30)
    assert not await healthy(server)
    assert any("dni.db.rescued-1" in error for error in server.take_errors())

    server.database.with_name("dni.db.rescued-1").rename(server.database)
    await server.restart()
    assert (room.turns, await healthy(server)) == (1, True)
    await room.move()
    assert room.turns == 2


async def test_a_stranger_put_in_the_databases_place_is_left_untouched(server, room):
    await room.begin()
    aside = shutil.move(server.database, server.database.with_name("aside"))
    server.database.write_bytes(b"notes" * 200)
    assert not await healthy(server)
    assert "Sorry" in (await room.press(room.actor, "roll")).told
    assert server.database.read_bytes() == b"notes" * 200
    shutil.move(aside, server.database)
    await server.restart()
    await room.move()
    assert room.turns == 1
    assert server.take_errors()


async def test_a_removal_during_a_lost_session_is_noticed(server, room, caplog):
    caplog.set_level("INFO")
    await room.begin(turn_seconds=0)
    backend = server.env.backend
    await announce(server, "shard_disconnect")
    backend.emit("READY", {"user": serializers.user_payload(backend.bot_user), "guilds": [], "shard": [0, 1]})
    await server.wait(3)
    assert room.game is None
    assert f"Left server {server.guild.id}" in caplog.text


async def test_a_session_lost_before_it_is_ready_ends_no_game(server, room):
    await room.begin(turn_seconds=0)
    backend = server.env.backend
    listed = [{"id": str(server.guild.id), "unavailable": True}]
    for _ in range(2):
        await announce(server, "shard_disconnect")
        backend.emit(
            "READY", {"user": serializers.user_payload(backend.bot_user), "guilds": listed, "shard": [0, 1]}
        )
        await announce(server, "shard_disconnect")
        await server.wait(3)
    assert room.game.table.phase == "playing"


@pytest.mark.parametrize("kind", ["clockless", "paused", "blocked"])
async def test_a_game_that_nobody_returns_to_ends_after_two_weeks(server, room, kind):
    await room.begin(turn_seconds=0 if kind == "clockless" else 120)
    if kind == "paused":
        await room.slash(room.actor, "dni pause")
    if kind == "blocked":
        await room.deny(send_messages=True)
    await server.wait(130)
    server.env.backend.advance_clock(14 * DAY - 200)
    await server.wait(0)
    assert room.game
    await server.wait(400)
    assert (room.game, server.records()[0]["status"]) == (None, "stopped")
