"""A second tap lands on whatever the first one brought."""

import pytest

from tests.support.server import button_ids


async def tap(room, member, action):
    """At once, where `Room.press` would first read the message."""
    return await room.outcome(member.click(room.last, custom_id=button_ids(room.last, action)[0]))


async def assert_second_tap_does_nothing(room, member, action):
    await room.server.env.advance_time(0.4)
    stored = room.server.dump()
    outcome = await tap(room, member, action)
    assert (outcome.public, outcome.private, room.server.dump()) == ([], [], stored)
    await room.server.env.advance_time(0.1)
    outcome = await tap(room, member, action)
    assert outcome.public or outcome.private


@pytest.mark.parametrize(("mode", "action"), [("rivals", "pick"), ("classic", "roll")])
async def test_on_a_shared_phone_it_does_not_play_for_the_guest(server, room, mode, action):
    parent = server.people[0]
    await room.open(1, mode=mode)
    await room.press(parent, "guest")
    await room.press(parent, "begin")
    await room.move()
    await assert_second_tap_does_nothing(room, parent, action)
    assert room.turns == 2


@pytest.mark.parametrize(
    ("options", "action"),
    [({"mode": "quiz"}, "answer"), ({"topic": "on"}, "option"), ({"mode": "tactics"}, "pick")],
)
async def test_on_roll_it_decides_nothing(room, options, action):
    await room.begin(**options)
    while not room.game.table.match.draw:
        await room.move()
    played = room.turns
    await assert_second_tap_does_nothing(room, room.actor, action)
    assert room.turns == played + 1


async def test_on_resume_it_plays_no_card(room):
    await room.begin(mode="rivals")
    player = room.actor
    await room.slash(player, "dni pause")
    await room.press(player, "resume")
    await assert_second_tap_does_nothing(room, player, "pick")


@pytest.mark.parametrize("action", ["record", "replay"])
async def test_on_the_winning_roll_it_does_not_push_the_result_away(room, action):
    await room.begin()
    await room.skip_to_last()
    while room.game:
        winner = room.actor
        await room.move()
    assert {each.custom_id.split(":")[1] for each in room.last.components[-1].children} == {
        "record",
        "replay",
    }
    await assert_second_tap_does_nothing(room, winner, action)


async def test_a_press_on_what_someone_else_brought_is_never_one(room):
    await room.begin(mode="rivals")
    await room.move()
    await tap(room, room.actor, "pick")
    assert room.turns == 2


@pytest.mark.parametrize("mode", ["classic", "rivals"])
async def test_buttons_keep_their_places_on_a_shared_phone(server, room, mode):
    await room.open(1, mode=mode)
    await room.press(server.people[0], "guest")
    await room.press(server.people[0], "begin")
    for _ in range(3):
        *moves, rules = button_ids(room.last)
        assert (len(room.last.components), moves, rules.split(":")[1]) == (1, room.moves, "rules")
        await room.move()
