"""`minutes` and `/dni finish`."""

import re

import pytest

from game.verify import verify


@pytest.mark.parametrize("mode", ["classic", "quiz", "riddles", "tactics", "party"])
async def test_after_the_limit_the_round_is_played_out_and_a_pause_uses_none_of_it(server, room, mode):
    await room.begin(3, mode=mode, minutes=2, turn_seconds=600)
    await room.slash(server.people[0], "dni pause")
    await server.wait(600)
    await room.slash(server.people[0], "dni resume")
    while room.turns < 3 or not room.moves:
        await room.move()
    await server.wait(120)
    assert room.game
    await room.play_out()
    [record] = server.records()
    assert (record["status"], len(record["turns"])) == ("stopped", 6)
    verify(record)
    assert "Time is up" in room.last.content
    assert "🥇" in room.last.content
    assert len(room.last.attachments) == 2


async def test_finish_discards_the_open_question_and_gives_the_places_and_the_quiz_results(server, room):
    await room.begin(mode="quiz")
    good, bad = room.actor, room.waiting()
    for right in (True, False):
        await room.move()
        await room.move(right=right)
    before = room.game.table.match.pawn(room.game.table.seat_of(good.id).colour)
    await room.move()
    assert "Only a moderator" in await room.refused(room.slash(server.people[0], "dni finish"))
    await room.confirm(server.moderator, "dni finish")
    content = room.last.content
    assert "moderator finishes the game" in content
    assert re.search(rf"🥇 \S+ {good.name} has 1 of 7 pieces. Right answers: 1 of 1", content)
    assert re.search(rf"🥈 \S+ {bad.name} has 0 of 7 pieces. Right answers: 0 of 1", content)
    assert "not played to the end" in content
    day = f"week {before.at.index // 7 + 1}"
    assert re.search(
        rf"The {before.colour} pawn \(\w+\) stands on \w+ in {day}", room.last.embeds[0].image.description
    )
    assert verify(*server.records()).turns == 2


async def test_a_reset_shows_the_last_board_and_the_standings(server, room):
    await room.begin()
    await room.move()
    await room.confirm(server.moderator, "dni reset")
    assert [file.filename.split("-")[0] for file in room.last.attachments] == ["puzzles", "board"]
    assert "has 1 of 7 pieces" in room.last.content


@pytest.mark.parametrize(("mode", "clock"), [("classic", 0), ("quiz", 600), ("party", 0), ("party", 55)])
async def test_the_limit_is_shown_and_an_idle_game_ends_by_the_time_that_its_last_round_states(
    server, room, mode, clock
):
    await room.begin(4, mode=mode, minutes=1, turn_seconds=clock)
    limit = int(server.env.now().timestamp()) + 60
    assert f"Game time ends <t:{limit}:R>" in room.last.content
    await server.wait(66)
    assert f"last round. The game ends <t:{limit + 90}:R> at the latest" in room.last.content
    await server.wait(84)
    assert (room.game, len(server.records()[0]["turns"]) % 4) == (None, 0)
