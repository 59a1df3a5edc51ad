"""`/dni forget`, and a server's data after the bot leaves it."""

import asyncio
import sqlite3
from contextlib import closing
from unittest import mock

import pytest
from simcord.backend import serializers

from data.errors import StorageError
from game.verify import verify

DAY = 24 * 3600


async def skip(server, seconds):
    """Like `wait`, without stopping at each of the scheduler's idle ticks."""
    server.env.backend.advance_clock(seconds)
    await server.wait(0)


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.database.parent.glob("dni.db*") if file.is_file())


async def test_forget_erases_the_id_everywhere_and_leaves_the_others_whole(server):
    leaving, staying = server.people[:2]
    finished = await server.room().begin(mode="quiz")
    await finished.finish()
    playing = await server.room().begin(3)
    await playing.move()
    lobby = await server.room().open()
    await finished.press(staying, "rematch")
    assert str(leaving.id).encode() in on_disk(server)

    assert "your data is erased" in (await lobby.confirm(leaving, "dni forget")).told
    assert str(leaving.id) not in server.dump()
    assert str(leaving.id).encode() not in on_disk(server)
    assert leaving.id.to_bytes(8) not in on_disk(server)

    await server.wait(0)
    assert "Someone leaves the game" in playing.last.content
    assert (lobby.game.table.people, lobby.game.table.host) == ([staying.id], staying.id)
    await playing.finish()
    assert str(leaving.id) not in server.dump()
    for record in server.records():
        verify(record)
    assert "2 games" in (await lobby.slash(staying, "dni stats")).told
    assert (await finished.slash(staying, "dni replay")).public[0].attachments


async def test_a_forget_that_fails_erases_nothing_and_says_so(server, room):
    await room.begin(3)
    prompt = (await room.slash(server.people[0], "dni forget")).prompt
    with mock.patch("data.queries.erasure.erase_the_rest", side_effect=StorageError("full")):
        assert "nothing was erased" in await room.refused(room.press(server.people[0], "confirm", prompt))
    assert len(server.take_errors()) == 1
    assert "your data is erased" in (await room.press(server.people[0], "confirm", prompt)).told


@pytest.mark.parametrize("restarting", [False, True])
async def test_a_forget_during_a_long_read_is_completed(server, room, restarting):
    await room.begin(3)
    leaving = server.people[0]
    with closing(sqlite3.connect(server.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        assert "up to a day" in (await room.confirm(leaving, "dni forget")).told
        if restarting:
            await server.bot.release()
        reader.rollback()
        await (server.restart() if restarting else server.wait(4))
        assert str(leaving.id).encode() not in on_disk(server)


def leave_a_trace(server, text):
    """In a free page, which like a gap in a page is beyond the reach of a deletion."""
    with closing(sqlite3.connect(server.database, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("CREATE TABLE dropped AS SELECT ? AS trace", (text * 10_000,))
        connection.execute("DROP TABLE dropped")


@pytest.mark.parametrize("stopping", [False, True])
async def test_traces_go_at_once_or_after_a_rest_or_when_the_bot_stops(server, room, stopping):
    await room.begin(4, turn_seconds=0)
    first, second = server.people[:2]
    leave_a_trace(server, str(first.id))
    await room.confirm(first, "dni forget")
    await server.wait(1)
    assert str(first.id).encode() not in on_disk(server)
    leave_a_trace(server, str(second.id))
    await room.confirm(second, "dni forget")
    await server.wait(1)
    assert str(second.id).encode() in on_disk(server)
    await (server.bot.release() if stopping else server.wait(60))
    assert str(second.id).encode() not in on_disk(server)


async def test_a_scrub_waits_for_room_while_play_goes_on(server, room):
    await room.begin(turn_seconds=0)
    leaving = server.people[4]
    leave_a_trace(server, str(leaving.id))
    with mock.patch("shutil.disk_usage", return_value=mock.Mock(free=10**6)):
        await room.confirm(leaving, "dni forget")
        await server.wait(30)
        assert ["too full" in error for error in server.take_errors()] == [True]
        await room.move()
    await server.wait(600)
    assert (room.turns, str(leaving.id).encode() in on_disk(server)) == (1, False)


async def test_clocks_get_back_the_time_that_a_scrub_takes(server, room):
    await room.begin(turn_seconds=30)
    rebuild = server.bot.database.rebuild

    async def slowly():
        await asyncio.sleep(40)
        await rebuild()

    with mock.patch.object(server.bot.database, "rebuild", slowly):
        await room.confirm(server.people[4], "dni forget")
        await server.wait(65)
    assert room.turns == 0
    await server.wait(10)
    assert room.turns == 1


async def test_forget_asks_first(server, room):
    await room.begin()
    assert "your progress in practice" in await room.refused(room.slash(server.people[0], "dni forget"))


async def test_removal_ends_the_games_and_thirty_days_later_deletes_the_data(server, room):
    await room.slash(server.manager, "dni settings", notify=False)
    await room.begin(mode="quiz")
    await room.finish()
    await room.begin()
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    assert [record["status"] for record in server.records()] == ["won", "stopped"]
    await skip(server, 30 * DAY - 60)
    assert len(server.records()) == 2
    assert server.sql("SELECT * FROM memories")
    await server.wait(60)
    assert server.records() == []
    for gone in (server.guild, *server.people):
        assert str(gone.id) not in server.dump()
        assert gone.id.to_bytes(8) not in on_disk(server)


async def test_a_removal_while_the_bot_was_down_is_noticed(server, room):
    await room.begin(turn_seconds=0)
    await server.bot.release()
    server.env.backend.subscribers.clear()
    server.env.backend.remove_guild(server.guild.id)
    await server.restart()
    assert room.game is None


async def test_a_server_that_uses_the_commands_without_the_bot_keeps_its_games(server, room):
    await room.begin(turn_seconds=0)
    server.sql("UPDATE guilds SET member = 0")
    await server.bot.release()
    server.env.backend.subscribers.clear()
    server.env.backend.remove_guild(server.guild.id)
    await server.restart()
    assert room.game.table.phase == "playing"


@pytest.mark.parametrize("use", ["dni start", "dni settings", None])
async def test_a_server_without_the_bot_loses_its_data_a_year_after_its_last_use(server, room, use):
    server.sql("UPDATE guilds SET member = 0")
    with mock.patch("data.queries.guilds.mark_present"):
        await server.restart()
        if use:
            await skip(server, 100 * DAY)
            await room.slash(server.manager, use, mode="quiz")
            await skip(server, 3600)  # a lobby closes
        await skip(server, 364 * DAY)
        assert str(server.guild.id) in server.dump()
        await skip(server, 2 * DAY)
    assert str(server.guild.id) not in server.dump()


async def test_an_outage_is_not_a_removal(server, room):
    await room.begin(turn_seconds=0)
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.wait(DAY)
    assert room.game.table.phase == "playing"
    await skip(server, 30 * DAY)
    assert len(server.records()) == 1


async def test_coming_back_within_thirty_days_keeps_the_data(server, room):
    await room.begin()
    backend = server.env.backend
    backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await skip(server, 29 * DAY)
    backend.emit(
        "GUILD_CREATE", serializers.guild_create_payload(backend, backend.get_guild(server.guild.id))
    )
    await skip(server, 10 * DAY)
    assert len(server.records()) == 1
