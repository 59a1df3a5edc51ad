"""Leaving, kicking, taking over and resetting in the middle of a game."""

import itertools

import pytest
from simcord.backend import serializers

from game.verify import verify


@pytest.mark.parametrize(("leaver", "turn"), list(itertools.product(range(4), repeat=2)))
async def test_the_turn_never_shifts_when_a_seat_is_left(server, room, leaver, turn):
    await room.begin(4)
    seats = room.game.table.seats
    while room.game.table.acting != seats[turn]:
        await room.move()
    await room.slash(server.members[seats[leaver].user], "dni leave")
    order = []
    for _ in range(4):
        order.append(room.game.table.match.player)
        await room.move()
    assert order == [seats[(turn + step) % 4].colour for step in range(4)]


async def test_someone_leaving_does_not_restart_anothers_clock_or_notify_them_again(server, room):
    await room.begin(3)
    deadline = room.game.table.deadline
    await server.wait(60)
    [board] = (await room.slash(room.waiting(), "dni leave")).public
    assert (room.game.table.deadline, room.notified(board)) == (deadline, [])


async def test_the_hosts_role_passes_on_in_play(server, room):
    await room.begin()
    await room.slash(server.people[0], "dni leave")
    assert "player2 is now the host" in room.as_read(room.last)


async def test_a_left_seat_is_taken_over_with_its_pieces_and_its_turn(server, room):
    await room.begin()
    await room.move()
    await room.move()
    before, newcomer = room.game.table, server.people[4]
    await room.slash(room.actor, "dni leave")
    taken = before.seat_of(room.waiting().id).colour.value
    assert "is not free" in await room.refused(room.slash(newcomer, "dni join", colour=taken))
    await room.slash(newcomer, "dni join")
    await server.wait(100)
    assert (room.actor, room.game.table.match) == (newcomer, before.match)


async def test_a_kicked_player_cannot_come_back_even_after_being_forgotten(server, room):
    await room.begin(3)
    pest = server.people[2]
    [board] = (await room.slash(server.moderator, "dni kick", player=pest)).public
    assert server.moderator.name in board.content
    assert "removed from this game" in await room.refused(room.slash(pest, "dni join"))
    await room.confirm(pest, "dni forget")
    assert str(pest.id) not in server.dump()
    assert "removed from this game" in await room.refused(room.slash(pest, "dni join"))
    assert (await room.slash(server.people[4], "dni join")).public


async def test_the_game_and_its_timers_end_when_the_last_person_leaves(server, room):
    await room.begin(1, ["easy", "easy"])
    await room.slash(server.people[0], "dni leave")
    last = room.last
    await server.wait(3600)
    [record] = server.records()
    assert (room.game, room.last.id, record["status"], record["winner"]) == (None, last.id, "stopped", None)
    assert "this game is over" in last.content
    assert "stand-in plays on" not in last.content
    assert record["seed"] in (await room.press(server.people[0], "record")).told


async def test_a_reset_asks_first_tells_the_channel_and_keeps_the_record(server, room):
    await room.begin()
    await room.move()
    asked = await room.slash(server.moderator, "dni reset")
    assert (asked.public, room.turns) == ([], 1)
    [notice] = (await room.press(server.moderator, "confirm", asked.prompt)).public
    assert f"{server.moderator.name} has reset" in notice.content
    assert (room.game, room.live, room.moves) == (None, [notice], [])
    [record] = server.records()
    assert (record["status"], len(record["turns"])) == ("stopped", 1)
    verify(record)


async def test_a_reset_can_be_cancelled(server, room):
    await room.begin()
    prompt = (await room.slash(server.moderator, "dni reset")).prompt
    assert "Cancelled" in await room.refused(room.press(server.moderator, "cancel", prompt))


async def test_a_late_confirmation_does_nothing_to_the_next_game(server, room):
    await room.begin()
    prompt = (await room.slash(server.moderator, "dni reset")).prompt
    await room.confirm(server.manager, "dni reset")
    await room.begin()
    assert "game that has ended" in await room.refused(room.press(server.moderator, "confirm", prompt))


async def test_a_confirmation_survives_a_restart_but_not_the_loss_of_the_role(server, room):
    role = server.guild.create_role("games")
    steward = server.member("steward", roles=[role])
    await room.begin()
    assert "Only a moderator" in await room.refused(room.slash(steward, "dni reset"))
    await room.slash(server.manager, "dni settings", moderator_role=role)
    first, second = [(await room.slash(steward, "dni reset")).prompt for _ in range(2)]
    await room.slash(server.manager, "dni settings", clear_role=True)
    assert "Only a moderator" in await room.refused(room.press(steward, "confirm", first))
    await room.slash(server.manager, "dni settings", moderator_role=role)
    await server.restart()
    await room.press(steward, "confirm", second)
    assert room.game is None


async def test_the_moderator_role_counts_before_a_new_session_has_brought_the_server(server, room):
    role, backend = server.guild.create_role("games"), server.env.backend
    steward = server.member("steward", roles=[role])
    await room.begin()
    await room.slash(server.manager, "dni settings", moderator_role=role)
    listed = [{"id": str(server.guild.id), "unavailable": True}]
    backend.emit(
        "READY", {"user": serializers.user_payload(backend.bot_user), "guilds": listed, "shard": [0, 1]}
    )
    await room.confirm(steward, "dni reset")
    assert (room.game, server.bot.get_guild(server.guild.id).unavailable) == (None, True)


async def test_an_administrator_is_a_moderator(server, room):
    await room.open()
    await room.confirm(server.member("admin", administrator=True), "dni reset")
    assert (room.game, room.live) == (None, [])
