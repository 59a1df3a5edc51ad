"""Who may replace, close, begin and pause a game."""

import pytest

from tests.support import lobby_options as options
from tests.support.lessons import lesson

HOUR = 3600
DAY = 24 * HOUR


@pytest.mark.parametrize(
    ("chosen", "kept"),
    [({}, DAY), ({"turn_seconds": DAY}, 2 * DAY), ({"turn_seconds": 0}, DAY), ({"mode": "party"}, DAY)],
)
async def test_a_paused_game_belongs_to_its_players_for_a_day_or_two_clocks(server, room, chosen, kept):
    player, outsider = server.people[1], server.people[4]
    await room.begin(**chosen)
    await room.slash(server.people[0], "dni pause")
    until = int(room.game.table.paused_at + kept) + 1
    for wait in (31 * 60, kept - 32 * 60):
        await server.wait(wait)
        for member in (outsider, player):
            told = await room.refused(room.slash(member, "dni start"))
            assert (f"<t:{until}:f>" in told, "thread" in told) == (True, True)
    await server.wait(60)
    await room.confirm(outsider, "dni start", mode="quiz")
    assert (room.game.table.people, room.game.table.options.mode) == ([outsider.id], "quiz")
    assert [record["status"] for record in server.records()] == ["stopped"]


async def test_its_host_or_a_moderator_replaces_a_paused_game_but_not_a_running_one(server):
    for member in (server.people[0], server.moderator):
        room = await server.room().begin()
        assert "already running" in await room.refused(room.slash(member, "dni start"))
        await room.slash(server.people[1], "dni pause")
        await room.confirm(member, "dni start")
        assert (room.game.table.phase, room.game.table.host) == ("lobby", member.id)


async def test_a_pupils_rematch_of_an_earlier_lesson_does_not_replace_the_teachers_paused_game(server, room):
    teacher, pupil = server.people[:2]
    await room.begin(3, seat=False)
    await room.confirm(teacher, "dni finish")
    ending = room.last
    await room.begin(3, seat=False)
    await room.slash(teacher, "dni pause")
    assert "only its host" in await room.refused(room.press(pupil, "rematch", ending))


@pytest.mark.parametrize(("clock", "kept"), [(120, 30 * 60), (3 * HOUR, 3 * HOUR)])
async def test_a_game_is_replaced_half_an_hour_or_a_clock_after_all_went_away(server, room, clock, kept):
    outsider = server.people[4]
    await room.begin(turn_seconds=clock)
    for _ in range(6):
        assert "already running" in await room.refused(room.slash(outsider, "dni start"))
        await server.wait(clock)
    await server.wait(kept - 5)
    assert "Until <t:" in await room.refused(room.slash(outsider, "dni start"))
    await server.wait(5)
    await room.confirm(outsider, "dni start")
    assert room.game.table.people == [outsider.id]


async def test_a_host_replaces_or_closes_their_own_lobby_and_nobody_else_does(server, room):
    teacher, [pupil, _] = await lesson(server, room, 2, begin=False)
    assert "open lobby" in await room.refused(room.slash(pupil, "dni start"))
    await room.refused(room.click_stale(pupil, room.last, f"dni:confirm:close:{room.game.id}"))
    await room.confirm(teacher, "dni start", mode="quiz")
    assert (room.game.table.options.mode, room.live) == ("quiz", [room.last])
    await room.press(teacher, "confirm", (await options.press(room, teacher, "end")).prompt)
    assert room.game is None


async def test_a_hosts_right_to_close_a_lobby_ends_when_its_game_begins(server, room):
    host = server.people[0]
    await room.open()
    asked = (await options.press(room, host, "end")).prompt
    await room.press(host, "begin")
    assert "already begun" in await room.refused(room.press(host, "confirm", asked))


@pytest.mark.parametrize("mode", ["classic", "party"])
async def test_a_host_with_no_seat_alone_begins_and_pauses_and_as_often_as_they_like(server, room, mode):
    teacher, pupil = server.people[:2]
    await room.open(3, mode=mode, seat=False)
    await server.wait(10 * 60)
    assert "Only the host" in await room.refused(room.press(pupil, "begin"))
    await room.press(teacher, "begin")
    assert "Only the host" in await room.refused(room.slash(pupil, "dni pause"))
    for _ in range(2):
        await room.slash(teacher, "dni pause")
        assert "Wait for the host" in await room.refused(room.slash(pupil, "dni resume"))
        await room.slash(teacher, "dni resume")
    assert not room.game.table.paused


async def test_a_moderators_pause_on_top_of_the_hosts_outlasts_the_host(server, room):
    teacher, [pupil, _] = await lesson(server, room, 2)
    await room.slash(teacher, "dni pause")
    await room.slash(server.moderator, "dni pause")
    await room.slash(server.moderator, "dni kick", player=teacher)
    assert "or a moderator" in await room.refused(room.press(pupil, "resume"))


async def test_a_host_who_replaces_a_paused_game_with_rivals_is_warned_and_gets_rivals(server, room):
    host, friend = server.people[:2]
    await (await room.begin()).finish()
    ending = room.last
    await room.begin()
    await room.slash(friend, "dni pause")
    asked = (await room.press(host, "rivals", ending)).prompt
    assert "counts as leaving" in asked.content
    await room.press(host, "confirm", asked)
    table = room.game.table
    assert (table.options.mode, table.people, table.invited) == ("rivals", [host.id], (friend.id,))


async def test_whoever_replaces_a_game_that_their_opponent_has_left_is_told_of_their_win(server, room):
    host, friend = server.people[:2]
    await room.begin()
    while room.turns < 10:
        await room.slash(host if room.game.table.acting.user == host.id else friend, "roll")
    await room.slash(friend, "dni leave")
    await room.slash(host, "dni pause")
    await room.confirm(host, "dni start")
    assert any("counts as a win for player1" in message.content for message in room.messages)
    assert "1 game, 1 win" in (await room.slash(host, "dni stats")).told
