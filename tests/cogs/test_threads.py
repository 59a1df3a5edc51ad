"""Games that open in threads of their own."""

from unittest import mock

import pytest

from data.errors import StorageError


@pytest.fixture(autouse=True)
async def with_threads(server, room):
    await room.slash(server.manager, "dni settings", threads=True)


def made(server, room):
    return [server.bot.get_channel(thread.id) for thread in room.channel.threads]


async def test_five_starts_at_once_make_five_names_that_stay_listed_for_a_week(server, room):
    for member in server.people:
        room.send_command(member, "start")
    await server.env.settle()
    assert sorted(thread.name[:7] for thread in made(server, room)) == [f"Table {n}" for n in range(1, 6)]
    assert {thread.auto_archive_duration for thread in made(server, room)} == {10080}


async def test_no_thread_is_made_while_the_database_cannot_be_written(server, room):
    with mock.patch("data.database.Database._transact", side_effect=StorageError("locked")):
        assert (await room.slash(server.people[0], "dni start")).told
    assert (len(server.take_errors()), made(server, room)) == (1, [])


@pytest.mark.parametrize("may_delete", [True, False])
async def test_a_thread_whose_game_fails_to_open_is_deleted_or_archived(server, room, may_delete):
    await room.deny(manage_threads=not may_delete)
    with mock.patch("data.queries.games.create", side_effect=StorageError("full")):
        assert (await room.slash(server.people[0], "dni start")).told
    assert len(server.take_errors()) == 1
    left = [server.env.backend.get_channel(thread.id) for thread in room.channel.threads]
    assert [thread.thread_metadata.archived for thread in left] == ([] if may_delete else [True])


async def test_a_command_in_the_threads_channel_links_to_ones_own_game_or_else_to_all(server, room):
    assert "There is no game" in (await room.slash(server.people[0], "roll")).told
    for member in server.people[:2]:
        await room.slash(member, "dni start")
    links = [f"<#{thread.id}>" for thread in room.channel.threads]
    for member, expected in ((server.people[1], [False, True]), (server.people[4], [True, True])):
        told = await room.refused(room.slash(member, "roll"))
        assert [link in told for link in links] == expected


async def test_a_lobby_that_is_replaced_or_rematched_stays_in_its_thread(server, room):
    host, friend = server.people[:2]
    await room.slash(host, "dni start")
    inside = server.room(*room.channel.threads)
    await inside.confirm(host, "dni start", mode="quiz")
    await inside.press(friend, "join")
    await inside.press(host, "begin")
    await inside.confirm(server.moderator, "dni finish")
    await inside.press(friend, "rematch")
    assert (inside.game.table.options.mode, len(room.channel.threads)) == ("quiz", 1)
