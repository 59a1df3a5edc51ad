"""Nobody gains by leaving, pausing, silence or a second account."""

import pytest


def ratings(server):
    rows = server.sql("SELECT user_id, games, wins, rated_games, rating FROM players")
    return {server.members[user].name: (games, wins, rated) for user, games, wins, rated, _ in rows}


async def play(room, turns):
    while room.turns < turns:
        await room.move()


async def test_leaving_and_joining_again_and_again_neither_stops_the_clock_nor_floods(server, room):
    await room.begin()
    staller, count = room.actor, len(room.messages)
    for _ in range(4):
        await server.wait(59)
        for command in ("dni leave", "dni join"):
            await room.slash(staller, command)
    assert room.turns >= 1
    assert len(room.messages) - count <= 6
    assert "only once" in await room.refused(room.slash(staller, "dni join"))


async def test_a_pause_cannot_be_repeated_at_once(server, room):
    await room.begin()
    staller, other = room.actor, room.waiting()
    await room.slash(staller, "dni pause")
    await room.slash(other, "dni resume")
    await server.wait(100)
    assert "just had a pause" in await room.refused(room.slash(staller, "dni pause"))
    await room.move()
    await room.slash(staller, "dni pause")
    await room.move()
    assert "just had a pause" in await room.refused(room.slash(staller, "dni pause"))


@pytest.mark.parametrize("rolled", [True, False])
async def test_the_question_that_one_walks_out_of_is_missed(server, room, rolled):
    await room.begin(mode="quiz")
    player = room.actor
    if rolled:
        await room.move()
    await room.slash(player, "dni leave")
    await server.wait(2)
    await room.slash(player, "dni join")
    [turn] = server.records()[0]["turns"]
    assert (turn["answer"], turn["piece"]) == (None, None)


@pytest.mark.parametrize(("begun", "mode"), [(True, "classic"), (False, "classic"), (True, "party")])
async def test_leaving_first_does_not_escape_a_kick(server, room, begun, mode):
    await (room.begin if begun else room.open)(3, mode=mode)
    pest = server.people[2]
    await room.slash(pest, "dni leave")
    await room.slash(server.moderator, "dni kick", player=pest)
    assert "moderator bars player3" in room.last.content
    for command in ("dni join", "dni leave", *(["roll"] if begun else [])):
        assert "removed from this game" in await room.refused(room.slash(pest, command))


async def test_an_opponent_who_leaves_at_once_earns_nobody_a_rating(server, room):
    await room.begin()
    await room.slash(server.people[1], "dni leave")
    await room.finish()
    assert [(name, rated) for name, (_, _, rated) in ratings(server).items()] == [("player1", 0)]
    assert "not rated" in room.last.content
    assert "does not count for player2" in room.last.content


async def test_the_result_stands_when_the_loser_erases_their_data(server, room):
    await room.begin()
    await play(room, 10)
    await room.confirm(server.people[1], "dni forget")
    await server.wait(1)
    await room.finish()
    [(user, rating)] = server.sql("SELECT user_id, rating FROM players WHERE rated_games = 1")
    assert (user, rating > 1000) == (server.people[0].id, True)
    assert str(server.people[1].id) not in server.dump()


@pytest.mark.parametrize("erasing", [False, True])
async def test_the_result_stands_when_both_leave_one_after_the_other(server, room, erasing):
    await room.begin()
    await play(room, 10)
    await room.slash(server.people[1], "dni leave")
    await (
        room.confirm(server.people[0], "dni forget") if erasing else room.slash(server.people[0], "dni leave")
    )
    await server.wait(1)
    assert ratings(server) == {"player2": (1, 0, 1)} | ({} if erasing else {"player1": (1, 1, 1)})
    assert "It counts as last place for player2" in room.last.content


async def test_a_host_who_plays_cannot_repeat_a_pause_either_but_a_moderator_can(server, room):
    await room.open(3, mode="party")
    await room.press(server.people[0], "begin")
    for member, again in ((server.people[0], False), (server.moderator, True)):
        await room.slash(member, "dni pause")
        await room.slash(member, "dni resume")
        await room.slash(member, "dni pause")
        assert room.game.table.paused == again


async def test_a_host_who_plays_cannot_step_back_and_finish_a_lost_game(server, room):
    await room.open(2, seat=False)
    await room.press(server.people[0], "join")
    await room.press(server.people[0], "begin")
    await room.slash(server.people[0], "dni leave")
    assert "Only a moderator" in await room.refused(room.slash(server.people[0], "dni finish"))


@pytest.mark.parametrize("trick", ["stalls", "pauses and replaces", "outwaits"])
async def test_stalling_a_game_with_no_clock_saves_no_loss_and_wins_nothing(server, room, trick):
    await room.begin(turn_seconds=0)
    await play(room, 10)
    staller, other = room.actor, room.waiting()
    if trick == "pauses and replaces":
        await room.slash(staller, "dni pause")
    await server.wait(24 * 3600)
    if trick == "outwaits":
        for member in (other, staller):
            await room.slash(member, "dni leave")
        assert ratings(server) == {staller.name: (1, 0, 0), other.name: (1, 0, 0)}
    else:
        await room.confirm(other if trick == "stalls" else staller, "dni start")
        assert ratings(server) == {staller.name: (1, 0, 1), other.name: (1, 1, 1)}


async def test_leaving_a_game_against_a_computer_is_a_loss_too(server, room):
    await room.begin(1, ["easy"])
    await play(room, 10)
    await room.slash(server.people[0], "dni leave")
    assert ratings(server) == {"player1": (1, 0, 0)}
    assert "stand-in)" not in room.last.content


async def test_a_pause_that_an_opponent_ends_leaves_time_to_act_even_late_in_a_turn(server, room):
    await room.begin(mode="quiz", turn_seconds=60)
    await server.wait(58)
    await room.move()
    await server.wait(57)
    await room.slash(room.actor, "dni pause")
    await room.slash(room.waiting(), "dni resume")
    await server.wait(14)
    assert room.turns == 0
