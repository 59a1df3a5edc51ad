"""Several people on one phone."""

import pytest

from game.tables.ranking import wins_in_series
from tests.support import lobby_options
from tests.support.server import button_ids


def guests(table):
    return [seat for seat in table.seats if seat.guest]


async def with_guests(room, people=1, count=1, **options):
    await room.open(people, **options)
    for _ in range(count):
        await room.press(room.server.people[0], "guest")
    return room


async def test_one_account_plays_every_seat_with_no_ping_and_no_clock(server, room):
    parent = server.people[0]
    await with_guests(room, count=2, mode="quiz")
    assert room.last.content.count("'s guest)") == 2
    assert "Time for a move: no limit" in room.last.content
    await room.press(parent, "begin")
    for _ in range(6):
        table = room.game.table
        assert (room.actor, room.notified(room.last), table.deadline) == (parent, [], None)
        assert ("'s guest)," in room.last.content.rpartition("\n")[2]) == table.acting.guest
        await room.move(by="roll")
    assert room.turns == 3


async def test_a_guests_answers_feed_nobodys_memory_and_the_game_counts_for_nobody(server, room):
    await with_guests(room, people=2, mode="quiz")
    await room.press(server.people[0], "begin")
    [guest] = guests(room.game.table)
    await room.finish()
    turns = server.records()[0]["turns"]
    by_people = sum("answer" in turn and turn["player"] != guest.colour for turn in turns)
    assert server.sql("SELECT sum(answered) FROM learners") == [(by_people,)]
    assert server.sql("SELECT count(*) FROM players") == [(0,)]
    assert "A game with a guest" in room.last.content


@pytest.mark.parametrize(
    ("people", "start", "settings", "clock"),
    [
        (1, {"turn_seconds": 120}, {}, 120),
        (1, {}, {"max_turn_seconds": 600}, 120),
        (1, {}, {"turn_seconds": 60}, 0),
        (2, {}, {}, 120),
    ],
)
async def test_a_guests_game_has_a_clock_if_one_is_asked_for_or_others_wait(
    server, room, people, start, settings, clock
):
    await room.slash(server.manager, "dni settings", **settings)
    await with_guests(room, people, **start)
    await room.press(server.people[0], "begin")
    table = room.game.table
    assert (table.deadline - table.active_at if table.deadline else 0) == pytest.approx(clock, abs=1)


async def test_only_whoever_brought_a_guest_plays_for_them_and_is_pinged_once(server, room):
    parent, friend = server.people[:2]
    await with_guests(room, people=2, count=2)
    await room.press(parent, "begin")
    for _ in range(5):
        before = room.actor
        if room.game.table.acting.guest:
            assert "turn" in await room.refused(room.press(friend, "roll"))
        await room.move()
        assert room.notified(room.last) == ([] if room.actor is before else [room.actor.id])


async def test_a_guest_is_added_by_the_seated_and_removed_by_them_or_the_host(server, room):
    host, friend, other, onlooker = server.people[:4]
    await room.open(3)
    assert "not seated" in await room.refused(room.press(onlooker, "guest"))
    for remover in (friend, host):
        await room.press(friend, "guest")
        assert [guest.user for guest in guests(room.game.table)] == [friend.id]
        assert "full" in await room.refused(room.press(host, "guest"))
        seat = guests(room.game.table)[0].colour
        forged = room.click_stale(other, room.last, f"dni:set:seat:{room.game.id}:0:{seat}:remove")
        assert "Only the host" in await room.refused(forged)
        await lobby_options.choose(room, remover, f"seat:{seat}", "remove")
        assert guests(room.game.table) == []
    await room.press(friend, "guest")
    await room.slash(friend, "dni leave")
    assert [seat.guest for seat in room.game.table.seats] == [False, False]


@pytest.mark.parametrize("how", ["leave", "forget"])
async def test_stand_ins_take_the_guests_of_someone_who_goes(server, room, how):
    parent, friend = server.people[:2]
    await with_guests(room, people=2, count=2)
    await room.press(parent, "begin")
    await (room.slash(parent, "dni leave") if how == "leave" else room.confirm(parent, "dni forget"))
    assert [seat.user for seat in room.game.table.seats if not seat.vacant] == [friend.id]
    assert (str(parent.id) in server.dump()) == (how == "leave")
    await room.finish()
    assert server.sql("SELECT count(*) FROM players") == [(0,)]


async def test_a_rematch_keeps_the_guests_and_their_wins(server, room):
    parent, friend = server.people[:2]
    await with_guests(room, people=2, count=2)
    await room.press(parent, "begin")
    seated = [(seat.colour, seat.user, seat.guest) for seat in room.game.table.seats]
    await room.finish()
    await room.press(friend, "rematch")
    assert "held" in await room.refused(room.press(server.people[2], "join"))
    await room.press(parent, "join")
    table = room.game.table
    assert [(seat.colour, seat.user, seat.guest) for seat in table.seats] == seated
    assert [seat.colour for seat in table.seats if wins_in_series(table, seat)] == [
        server.records()[0]["winner"]
    ]


async def test_a_party_has_no_guests(server, room):
    host = server.people[0]
    lobby = (await with_guests(room)).last
    assert "no guests" in await room.refused(room.choose(host, "mode", "party"))
    await lobby_options.choose(room, host, f"seat:{guests(room.game.table)[0].colour}", "remove")
    await room.choose(host, "mode", "party")
    assert button_ids(room.last, "guest") == []
    assert "no guests" in await room.refused(room.click_stale(host, lobby, button_ids(lobby, "guest")[0]))


async def test_the_row_that_adds_players_stays_as_it_is(server, room):
    await room.open(1, mode="quiz")
    before = [each.custom_id for each in room.last.components[1].children]
    await room.press(server.people[0], "guest")
    assert [each.custom_id for each in room.last.components[1].children] == before


async def test_the_clock_starts_when_someone_else_sits_down_again(server, room):
    parent, friend = server.people[:2]
    await with_guests(room, people=2)
    await room.press(parent, "begin")
    await room.slash(friend, "dni leave")
    await room.skip_until(lambda table: table.acting and table.acting.user == parent.id)
    await server.wait(600)
    assert room.game.table.deadline is None
    await room.slash(friend, "dni join")
    assert room.game.table.deadline - server.env.now().timestamp() == pytest.approx(120, abs=1)


async def test_whoever_brought_a_guest_sends_that_guests_stand_in_off(server, room):
    parent, friend = server.people[:2]
    await with_guests(room, people=2, turn_seconds=15)
    await room.press(parent, "begin")
    await room.skip_until(lambda table: table.acting and table.acting.guest)
    while not guests(room.game.table)[0].away:
        await (room.move() if room.actor is friend else server.wait(15))
    assert not room.game.table.seat_of(parent.id).away
    await room.slash(parent, "dni resume")
    assert not guests(room.game.table)[0].away
    assert "(guest) is back" in room.last.content


async def test_a_short_pause_starts_no_clock_in_a_game_that_has_only_a_time_limit(server, room):
    parent = server.people[0]
    await with_guests(room, minutes=10)
    await room.press(parent, "begin")
    await room.slash(parent, "dni pause")
    await room.slash(parent, "dni resume")
    await server.wait(120)
    assert room.turns == 0


async def test_a_topics_question_that_a_guest_missed_comes_back(server, room):
    await with_guests(room, mode="quiz", topic="on")
    await room.press(server.people[0], "begin")
    await room.skip_until(lambda table: table.match.open_draws and table.acting.guest)
    item = room.game.table.match.open_draws[0].question.item
    await room.move(right=False)
    assert room.game.table.coverage.missed == (item,)
