"""Games with a long clock: the lobby's patience, the reminder, and the list of one's own games."""

import re

import pytest

from tests.support import lobby_options as options

HOUR = 3600
DAY = 24 * HOUR


async def test_with_a_move_a_day_the_lobby_and_a_rematchs_seats_wait_a_day(server, room):
    host, friend, _, _, outsider = server.people
    await room.open(1)
    menu = (await options.offered(room, host))["option:turn_seconds"]
    [daily] = [each.value for each in menu.options if each.label == "A move a day"]
    await options.choose(room, host, "option:turn_seconds", daily)
    await server.wait(DAY + HOUR)
    await room.press(friend, "join")
    await server.wait(HOUR)
    assert "begins the game" in await room.refused(room.press(friend, "begin"))
    await room.press(host, "begin")
    await room.confirm(server.moderator, "dni finish")
    await room.press(host, "rematch")
    held = room.game.table.held_seats(server.env.now().timestamp())[0].colour
    await server.wait(DAY - 1)
    assert "held for a player" in await room.refused(room.slash(outsider, "dni join", colour=held))
    await server.wait(1)
    await room.slash(outsider, "dni join", colour=held)
    assert room.game.table.seat(held).user == outsider.id


async def test_a_rematch_whose_clock_is_made_longer_holds_its_seats_longer(server, room):
    await room.begin(2, ["easy"])
    await room.confirm(server.moderator, "dni finish")
    await room.press(server.people[0], "rematch")
    await options.choose(room, server.people[0], "option:turn_seconds", str(DAY))
    await server.wait(DAY - 1)
    assert "still waiting for player2" in (await room.press(server.people[0], "begin")).told


@pytest.mark.parametrize(("people", "computers"), [(2, []), (1, ["easy"])])
async def test_one_reminder_comes_at_a_quarter_of_the_time_whatever_restarts(server, room, people, computers):
    await room.begin(people, computers, turn_seconds=DAY)
    await server.wait(3)
    player, turns, deadline = room.actor, room.turns, room.game.table.deadline
    await server.wait(3 * HOUR)
    await server.restart()
    assert (await room.outcome(server.wait(15 * HOUR - 60))).public == []
    [reminder] = (await room.outcome(server.wait(120))).public
    assert ("still waiting" in reminder.content, room.notified(reminder)) == (True, [player.id])
    assert (room.live, room.game.table.deadline) == ([reminder], pytest.approx(deadline, abs=30))
    await server.restart()
    await server.wait(1)
    left = room.game.table.deadline - server.env.now().timestamp()
    assert (await room.outcome(server.wait(left - 60))).public == []
    await room.press(player, "roll")
    assert room.turns == turns + 1


async def test_each_turn_has_its_own_reminder(server, room):
    await room.begin(turn_seconds=6 * HOUR)
    for _ in range(2):
        player = room.actor
        [reminder] = (await room.outcome(server.wait(5 * HOUR))).public
        assert room.notified(reminder) == [player.id]
        await room.move()


async def test_a_party_reminds_those_who_have_not_answered(server, room):
    await room.begin(3, mode="party", turn_seconds=DAY)
    await room.answer(server.people[0])
    [reminder] = (await room.outcome(server.wait(19 * HOUR))).public
    assert sorted(room.notified(reminder)) == [each.id for each in server.people[1:3]]
    assert len(room.game.table.ballots) == 1


@pytest.mark.parametrize("why", ["short clock", "notify is off", "paused"])
async def test_when_nobody_is_reminded(server, room, why):
    await room.begin(turn_seconds=6 * HOUR - (why == "short clock"))
    if why == "notify is off":
        await room.slash(server.manager, "dni settings", notify=False)
    if why == "paused":
        await room.slash(room.actor, "dni pause")
    assert (await room.outcome(server.wait(6 * HOUR - 60))).public == []


async def test_anyone_lists_their_own_games_with_those_that_await_them_first(server, room):
    me, friend, stranger = *server.people[:2], server.people[4]
    theirs, mine = [await server.room().begin(turn_seconds=DAY) for _ in range(2)]
    for table, to_move in ((theirs, friend), (mine, me)):
        if table.actor is not to_move:
            await table.move()
        await server.wait(60)
    await server.room().slash(stranger, "dni start")
    for member, order in ((me, [mine, theirs]), (friend, [theirs, mine])):
        listing = (await room.slash(member, "dni games")).prompt
        assert re.findall(r"<#(\d+)>", listing.content) == [str(each.channel.id) for each in order]
        assert (listing.content.count("your move"), listing.components) == (1, [])
    assert "not in any game" in (await room.slash(server.people[3], "dni games")).told
    assert "Only a moderator" in await room.refused(room.slash(stranger, "dni games", player=me))


@pytest.mark.parametrize(("days", "hours_off"), [(1, 0), (1, 10), (7, 0)])
async def test_despite_daily_restarts_a_long_clock_reminds_once_and_runs_out(server, room, days, hours_off):
    await room.begin(turn_seconds=days * DAY)
    for _ in range(days + 1):
        await server.wait(DAY - hours_off * HOUR - 60)
        if room.turns:
            break
        await server.restart(after=hours_off * HOUR + 120)
    assert room.turns == 1
    assert sum("still waiting" in message.content for message in room.messages) == 1


async def test_a_party_that_everyone_has_left_reminds_nobody(server, room):
    await room.begin(3, mode="party", seat=False, turn_seconds=DAY)
    for pupil in server.people[1:3]:
        await room.slash(pupil, "dni leave")
    assert (await room.outcome(server.wait(DAY - HOUR))).public == []


async def test_a_long_list_of_ones_own_games_has_pages(server, room):
    me = server.people[0]
    await room.slash(server.manager, "dni settings", games_per_member=0)
    rooms = [await server.room().open(1) for _ in range(11)]
    first = (await room.slash(me, "dni games")).prompt
    second = (await room.press(me, "games", first)).prompt
    listed = [re.findall(r"<#(\d+)>", page.content) for page in (first, second)]
    assert sorted(listed[0] + listed[1]) == [str(each.channel.id) for each in rooms]
    assert (await room.press(me, "games", second)).told == first.content
