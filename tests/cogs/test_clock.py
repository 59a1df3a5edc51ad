"""Deadlines, stand-ins, computers and pauses."""

import pytest

from tests.support.server import button_ids

DAY = 24 * 3600


async def miss_three_turns(room, absent):
    """Everyone else plays, until `absent` has a stand-in."""
    while not room.game.table.seat_of(absent.id).away:
        await (room.server.wait(120) if room.actor is absent else room.move())


async def test_the_deadline_is_shown_and_the_bot_plays_when_it_passes(server, room):
    await room.begin()
    assert f"<t:{int(server.env.now().timestamp()) + 120}:R>" in room.last.content
    await server.wait(119)
    assert room.turns == 0
    await server.wait(1)
    assert room.turns == 1
    assert "Time ran out" in room.last.content
    assert room.live == [room.last]
    assert len(room.last.attachments) == 2
    assert room.notified(room.last) == [room.actor.id]


async def test_a_timer_posts_to_the_channel_long_after_the_last_token_died(server, room):
    await room.begin(turn_seconds=1200)
    server.fail("*", "/webhooks/*", 401, 50027, times=None)
    await server.wait(1200)
    assert room.turns == 1
    assert room.live == [room.last]


async def test_with_no_clock_the_table_waits(server, room):
    await room.slash(server.manager, "dni settings", turn_seconds=0)
    await room.begin()
    await server.wait(8 * DAY)
    assert room.turns == 0
    assert "<t:" not in room.last.content


async def test_a_deadline_survives_a_restart_and_starts_afresh(server, room):
    await room.begin()
    await server.wait(100)
    await server.restart(after=100)
    await server.wait(119)
    assert room.turns == 0
    await server.wait(1)
    assert room.turns == 1


async def test_a_long_outage_costs_no_turn(server, room):
    await room.begin()
    await server.restart(after=3 * DAY)
    await server.wait(119)
    assert room.turns == 0
    await server.wait(1)
    assert room.turns == 1


async def test_a_played_turn_wipes_out_earlier_misses(server, room):
    await room.begin()
    player = room.actor
    for plays in (False, False, True, False, False):
        await (room.move() if plays else server.wait(120))
        await room.move()
    assert room.game.table.seat_of(player.id).missed == 2


async def test_after_three_misses_a_stand_in_plays_without_waiting_or_notifying(server, room):
    await room.begin()
    host = server.people[0]
    await miss_three_turns(room, host)
    assert "stand-in takes over" in room.last.content
    assert room.game.table.host == server.people[1].id
    await room.move()
    assert room.notified(room.last) == []
    turns = room.turns
    await server.wait(2)
    assert room.turns == turns + 1
    assert "A stand-in plays this turn" in room.last.content


async def test_a_seat_is_taken_back_out_of_turn_by_roll_join_or_any_roll_button(server):
    for come_back in (
        lambda room, who, _: room.slash(who, "roll"),
        lambda room, who, _: room.slash(who, "dni join"),
        lambda room, who, _: room.press(who, "roll"),
        lambda room, who, old: room.click_stale(who, old, *button_ids(old, "roll")),
    ):
        room = await server.room().begin()
        absent, old = room.actor, room.last
        await miss_three_turns(room, absent)
        before, moves = room.game.table, room.moves
        [board] = (await come_back(room, absent, old)).public
        after = room.game.table
        assert after.seat_of(absent.id).attended
        assert (after.match, after.deadline, room.moves) == (before.match, before.deadline, moves)
        assert room.notified(board) == []


async def test_coming_back_on_ones_own_turn_rolls(server, room):
    await room.begin()
    absent = room.actor
    await miss_three_turns(room, absent)
    await room.move()
    turns = room.turns
    await room.press(absent, "roll")
    assert room.turns == turns + 1
    assert room.game.table.seat_of(absent.id).attended


async def test_when_every_person_is_away_the_game_pauses_until_one_returns(server, room):
    await room.begin(2, ["easy"])
    await server.wait(DAY)
    turns = room.turns
    assert turns <= 9
    assert "Everyone is away" in room.last.content
    await room.press(server.people[1], "resume")
    await server.wait(130)
    assert room.turns > turns


async def test_any_player_ends_a_pause_and_the_clock_starts_afresh(server):
    for command in ("dni resume", "roll", "dni join"):
        room = await server.room().begin()
        await server.wait(100)
        await room.slash(room.actor, "dni pause")
        assert "already paused" in await room.refused(room.slash(room.waiting(), "dni pause"))
        await server.wait(1000)
        [board] = (await room.slash(room.waiting(), command)).public
        assert room.notified(board) == [room.actor.id]
        await server.wait(119)
        assert room.turns == 0
        await server.wait(1)
        assert room.turns == 1


async def test_computers_play_two_seconds_apart_and_are_drawn(server, room):
    await room.begin(1, ["easy", "normal", "expert"])
    while not room.game.table.acting.attended:
        await room.move()
    await room.move()
    assert "computer is playing" in await room.refused(room.slash(server.people[0], "roll"))
    turns = room.turns
    for played in (1, 2, 3):
        assert room.moves == []
        await server.wait(2)
        assert (room.turns, len(room.last.attachments)) == (turns + played, 2)
    assert room.actor is server.people[0]


async def test_a_clockless_game_silent_for_a_day_is_replaced_unless_it_wakes_first(server, room):
    outsider = server.people[4]
    await room.begin(turn_seconds=0)
    await server.wait(DAY)
    prompt = (await room.slash(outsider, "dni start")).prompt
    await room.move()
    assert "already running" in await room.refused(room.press(outsider, "confirm", prompt))
    await server.wait(DAY)
    await room.confirm(outsider, "dni start")
    assert room.game.table.phase == "lobby"


async def test_a_players_own_short_pause_neither_refills_the_clock_nor_notifies_again(server, room):
    await room.begin()
    await server.wait(100)
    await room.slash(room.actor, "dni pause")
    await server.wait(30)
    [board] = (await room.slash(room.actor, "dni resume")).public
    assert room.notified(board) == []
    await server.wait(19)
    assert room.turns == 0
    await server.wait(1)
    assert room.turns == 1


@pytest.mark.parametrize("own_pause", [True, False])
async def test_a_pause_ended_by_the_opponent_brings_a_ping_and_time_to_act(server, room, own_pause):
    await room.begin()
    await server.wait(115)
    await room.slash(room.actor if own_pause else room.waiting(), "dni pause")
    await server.wait(50)
    [board] = (await room.slash(room.waiting(), "dni resume")).public
    assert room.notified(board) == [room.actor.id]
    await server.wait(119)
    assert room.turns == 0
