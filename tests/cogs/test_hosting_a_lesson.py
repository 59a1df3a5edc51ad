"""The host owns the lesson: its pause, its rounds and its report."""

import pytest

from game.tables.table import REVEAL_SECONDS
from tests.support import lobby_options
from tests.support.lessons import lesson


async def has_report(room, member):
    return "📋 Report" in (await room.press(member, "report")).told


@pytest.mark.parametrize("begun", [False, True])
async def test_a_host_with_no_seat_is_asked_before_leaving_and_keeps_the_report(server, room, begun):
    teacher, [pupil, _] = await lesson(server, room, 2, begin=begun)
    await server.wait(3)
    assert "report stays yours" in await room.refused(room.slash(teacher, "dni leave"))
    await room.confirm(teacher, "dni leave")
    if not begun:
        await server.wait(120)
        await room.press(pupil, "begin")
    await room.move()
    assert "can't finish this game" in await room.refused(room.slash(pupil, "dni finish"))
    await room.confirm(server.moderator, "dni finish")
    assert (await has_report(room, teacher), await has_report(room, pupil)) == (True, False)


async def test_a_host_with_no_seat_hands_a_table_of_seats_over_after_being_asked(server, room):
    await room.open(3, seat=False)
    asked = await lobby_options.press(room, server.people[0], "leave")
    assert room.game.table.host == server.people[0].id
    await room.press(server.people[0], "confirm", asked.prompt)
    assert room.game.table.host in [each.id for each in server.people[1:3]]


async def test_a_host_who_leaves_their_team_still_runs_the_game(server, room):
    teacher = server.people[0]
    await room.open(3, mode="party")
    assert "can't remove yourself" in await room.refused(room.slash(teacher, "dni kick", player=teacher))
    assert "still run the game" in (await lobby_options.press(room, teacher, "leave")).told
    assert "Only the host" in await room.refused(room.press(server.people[1], "begin"))
    await room.press(teacher, "begin")
    await room.confirm(teacher, "dni finish")
    assert await has_report(room, teacher)


@pytest.mark.parametrize("options", [{"mode": "party"}, {"seat": False}])
async def test_no_player_ends_the_hosts_pause(server, room, options):
    teacher, *pupils = server.people[:3]
    await room.begin(3, **options)
    await room.slash(teacher, "dni pause")
    assert "until the host or a moderator resumes" in room.last.content
    for pupil in pupils:
        for doing in (room.press(pupil, "resume"), room.press(pupil, room.moves[0].split(":")[1])):
            assert "Wait for the host" in await room.refused(doing)
    await room.press(server.moderator, "resume")
    assert not room.game.table.paused


async def test_a_stray_tap_neither_closes_a_new_round_nor_skips_a_reveal(server, room):
    teacher, [pupil, _] = await lesson(server, room, 2)
    await room.press(teacher, "close")
    await server.wait(0.5)
    assert "only just appeared" in await room.refused(room.press(teacher, "advance"))
    await server.wait(REVEAL_SECONDS)
    assert "only just appeared" in await room.refused(room.press(teacher, "close"))
    await room.answer(pupil)
    await room.slash(teacher, "dni pause")
    await room.press(teacher, "resume")
    assert "only just appeared" in await room.refused(room.press(teacher, "close"))
    await server.wait(2)
    await room.press(teacher, "close")
    assert room.turns == 4


async def test_a_host_who_plays_gives_the_rivals_half_the_clock_and_a_pause_is_none_of_it(server, room):
    host = server.people[0]
    await room.begin(mode="party")
    await room.answer(host)
    await room.slash(host, "dni pause")
    await server.wait(60)
    await room.press(host, "resume")
    await server.wait(9)
    assert "still answering" in await room.refused(room.press(host, "close"))
    await server.wait(1)
    await room.press(host, "close")
    assert room.turns == 2


@pytest.mark.parametrize("left_first", [False, True])
async def test_a_host_whom_a_moderator_removes_can_do_nothing_more(server, room, left_first):
    teacher, [pupil, _] = await lesson(server, room, 2)
    await room.slash(teacher, "dni pause")
    if left_first:
        await room.confirm(teacher, "dni leave")
    await room.slash(server.moderator, "dni kick", player=teacher)
    await room.press(pupil, "resume")
    await server.wait(5)
    assert "Only the host" in await room.refused(room.press(teacher, "close"))
    for command in ("dni pause", "dni finish", "dni join"):
        await room.refused(room.slash(teacher, command))
    await room.confirm(server.moderator, "dni finish")
    assert (await has_report(room, teacher), await has_report(room, pupil)) == (False, False)


@pytest.mark.parametrize("order", [("kick", "pause"), ("pause", "kick"), ("pause", "leave")])
async def test_no_pupil_ends_a_moderators_pause_once_the_host_has_gone(server, room, order):
    teacher, [pupil, _] = await lesson(server, room, 2)
    steps = {
        "kick": lambda: room.slash(server.moderator, "dni kick", player=teacher),
        "leave": lambda: room.confirm(teacher, "dni leave"),
        "pause": lambda: room.slash(server.moderator, "dni pause"),
    }
    for step in order:
        await steps[step]()
    assert "or a moderator" in await room.refused(room.press(pupil, "resume"))
    await server.wait(31 * 60)
    await room.refused(room.slash(pupil, "dni start"))
    await room.press(server.moderator, "resume")
    assert not room.game.table.paused


async def test_a_moderators_pause_is_anyones_to_end_once_a_player_hosts(server, room):
    await room.begin(3, seat=False)
    await room.slash(server.moderator, "dni pause")
    await room.confirm(server.people[0], "dni leave")
    await room.press(server.people[2], "resume")
    assert not room.game.table.paused


async def test_a_lobby_whose_host_was_removed_promises_no_report_and_anyone_begins_it(server, room):
    teacher, [pupil, _] = await lesson(server, room, 2, begin=False)
    await room.slash(server.moderator, "dni kick", player=teacher)
    assert "report" not in room.last.content
    assert "no host" in await room.refused(room.press(pupil, "computer"))
    await room.press(pupil, "begin")
    assert (room.game.table.host, len(room.moves)) == (None, 7)


async def test_a_pupils_rematch_is_the_teachers_and_counts_against_their_limit(server, room):
    teacher, pupil = server.people[:2]
    await room.slash(server.manager, "dni settings", games_per_member=1)
    await room.begin(3, seat=False)
    await room.confirm(teacher, "dni finish")
    other = await server.room().open(1)
    assert "same host" in await room.refused(room.press(pupil, "rematch"))
    await other.slash(teacher, "dni leave")
    await room.press(pupil, "rematch")
    assert (room.game.table.host, room.game.table.people) == (teacher.id, [pupil.id])


async def test_a_host_who_takes_a_seat_in_their_own_pause_can_still_end_it(server, room):
    host, leaver = server.people[:2]
    await room.begin(3, seat=False)
    await room.slash(leaver, "dni leave")
    await room.slash(host, "dni pause")
    await room.slash(host, "dni join")
    await room.slash(host, "dni resume")
    assert not room.game.table.paused


async def test_a_host_who_has_left_their_team_stays_the_host_in_another_mode(server, room):
    teacher, pupil = server.people[:2]
    await room.open(4, mode="party")
    await room.slash(teacher, "dni leave")
    await server.wait(3)
    await room.choose(teacher, "mode", "quiz")
    await room.slash(pupil, "dni leave")
    assert room.game.table.host == teacher.id
