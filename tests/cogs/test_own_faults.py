"""Faults on our side: bugs, the database, and a process that dies between two steps."""

from contextlib import contextmanager
from unittest import mock

import pytest

from data.errors import StorageError
from data.queries import games
from game.verify import verify


def broken(*_arguments, **_options):
    raise RuntimeError("broken on purpose")


@contextmanager
def dying_before(step):
    """Stop a turn where a kill would: nothing after `step` reaches Discord or the database."""
    with (
        mock.patch("data.queries.games.save_display", side_effect=StorageError("killed")),
        mock.patch("bot.tables.service.TableService.fold", mock.AsyncMock()),
        mock.patch(step, side_effect=StorageError("killed")),
    ):
        yield


async def test_a_bug_in_the_middle_of_a_turn_changes_nothing(server, room):
    other = await server.room().begin()
    await room.begin()
    with mock.patch("data.queries.archive._log_turn", broken):
        assert "Sorry" in await room.refused(room.move())
    [logged] = server.take_errors()
    assert f"game {room.game.id} in channel {room.channel.id}" in logged
    await other.move()
    await room.move()
    assert (room.turns, other.turns) == (1, 1)


async def test_a_game_whose_turns_or_messages_always_fail_can_be_reset(server, room):
    await room.begin()
    with mock.patch("game.rules.roll", broken), mock.patch("cogs.messages.play.table.message", broken):
        await server.wait(300)
        assert "a fault on my side" in (await room.slash(room.actor, "dni board")).told
        await room.confirm(server.moderator, "dni reset")
    assert (room.game, room.live) == (None, [room.last])
    assert 0 < len(server.take_errors()) < 20


@pytest.mark.parametrize("garbage", ["{", "[]", "null", '{"phase": "playing"}'])
async def test_a_game_that_cannot_be_read_harms_no_other_and_can_be_reset(server, room, garbage):
    await room.begin()
    await room.move()
    other = await server.room().begin()
    server.sql("UPDATE games SET state = ? WHERE id = ?", garbage, room.game.id)
    assert "can't read this game" in await room.refused(room.press(room.actor, "roll"))
    await server.wait(125)
    assert other.turns == 1
    [notice] = (await room.confirm(server.moderator, "dni reset")).public
    assert server.moderator.name in notice.content
    verify(server.records()[0])
    await room.begin()
    assert len(server.take_errors()) == 2


async def test_anyone_can_replace_a_game_that_cannot_be_read(server, room):
    await room.begin()
    server.sql("UPDATE games SET display = 'x'")
    await room.confirm(server.people[4], "dni start")
    assert room.game.table.people == [server.people[4].id]


async def test_a_picture_that_cannot_be_drawn_leaves_the_turn_as_text(server, room):
    await room.begin()
    with mock.patch("rendering.board.draw_board", broken):
        [board] = (await room.move()).public
    assert (board.attachments, len(room.moves), len(server.take_errors())) == ([], 1, 1)
    assert "Missing:" in board.content
    assert (await room.move()).public[0].attachments


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "readonly"), ("max_page_count = 1", "full")]
)
async def test_a_full_or_read_only_database_is_reported_and_the_game_is_unchanged(
    server, room, pragma, cause
):
    await room.begin()
    # Makes the next turn need new pages.
    server.sql("CREATE TABLE ballast (weight)")
    server.sql(
        "CREATE TRIGGER heavy AFTER INSERT ON turns BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    )
    await server.bot.database.commit_unsynced(
        lambda connection: connection.execute(f"PRAGMA {pragma}").fetchall()
    )
    assert "full or read-only" in await room.refused(room.move())
    assert cause in server.take_errors()[0]
    assert not await server.bot.is_healthy()


async def test_a_turn_stored_but_not_shown_is_posted_after_a_restart(server, room):
    await room.begin()
    with dying_before("cogs.delivery.presenter.ChannelPresenter.show"):
        assert (await room.move()).public == []
    server.take_errors()
    stored = room.game.table.match.last
    await server.restart()
    assert f"rolls **{stored.die}**" in room.last.content
    assert (room.turns, room.live) == (1, [room.last])
    await room.move()
    assert room.turns == 2


@pytest.mark.parametrize("next_step", ["restart", "button", "roll"])
async def test_a_turn_shown_but_not_recorded_as_shown_is_not_posted_twice(server, room, next_step):
    await room.begin()
    with dying_before("data.queries.games.save_display"):
        [orphan] = (await room.move()).public
    assert len(room.live) == 2
    if next_step == "restart":
        await server.restart()
        assert room.last.id == orphan.id
    else:
        assert len((await room.move(next_step)).public) == 1
    assert room.live == [room.last]


async def test_a_board_left_unfolded_by_a_kill_is_folded_after_a_restart(server, room):
    await room.begin()
    with mock.patch("bot.tables.service.TableService.fold", mock.AsyncMock()):
        await room.move()
    assert len(room.live) == 2
    await server.restart()
    assert room.live == [room.last]


async def test_a_kill_between_the_commitment_and_the_first_board_repeats_neither(server, room):
    await room.open()
    with dying_before("cogs.delivery.presenter.ChannelPresenter._put_up"):
        [commitment] = (await room.press(server.people[0], "begin")).public
    server.take_errors()
    await server.restart()
    assert room.messages[-2:] == [commitment, *room.live]


async def test_without_history_an_orphan_is_folded_when_clicked(server, room):
    await room.begin()
    with dying_before("data.queries.games.save_display"):
        [orphan] = (await room.move()).public
    server.fail("GET", "/channels/*/messages", 403, 50013, times=None)
    await server.restart()
    assert len(room.live) == 2
    await room.press(room.actor, "roll", orphan)
    assert (room.turns, room.live) == (2, [room.last])


async def test_a_write_from_a_stale_version_is_refused(server, room):
    await room.begin()
    stale = room.game
    await room.move()
    with pytest.raises(StorageError, match="no longer at version"):
        await server.bot.database.commit(games.advance, stale, stale.table, (), 0.0)


async def test_during_a_shutdown_a_move_is_refused_in_words(server, room):
    await room.begin()
    await server.bot.admission.drain(1)
    assert "restarting" in await room.refused(room.move())
