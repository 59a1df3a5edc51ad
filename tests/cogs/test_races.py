"""Things that arrive in the same instant."""

import asyncio
import threading

from bot.tables import renderer
from tests.support.server import button_ids


async def test_a_double_click_on_roll_plays_one_turn(room):
    await room.begin()
    board = room.last
    outcome = await room.race(*[(room.actor, board, *button_ids(board, "roll"))] * 2)
    assert (room.turns, len(outcome.public), len(outcome.private)) == (1, 1, 1)
    assert "already been played" in outcome.told
    assert room.live == outcome.public


async def test_a_double_click_leaves_the_log_line_as_it_was(room):
    await room.begin()
    await room.move()
    board = room.last
    await room.race(*[(room.actor, board, *button_ids(board, "roll"))] * 2)
    assert room.messages[-2].content.startswith("-# `1`")


async def test_a_double_click_on_join_takes_one_seat(server, room):
    await room.open(1)
    outcome = await room.race(*[(server.people[1], room.last, *button_ids(room.last, "join"))] * 2)
    assert len(room.game.table.seats) == 2
    assert "already have a seat" in outcome.told


async def test_two_people_race_for_the_last_seat(server, room):
    await room.open(3)
    outcome = await room.race(
        *[(who, room.last, *button_ids(room.last, "join")) for who in server.people[3:]]
    )
    assert len(room.game.table.seats) == 4
    assert "table is full" in outcome.prompt.content


async def test_two_people_race_for_a_colour(server, room):
    await room.open(1)
    colour = "red" if room.game.table.seats[0].colour != "red" else "blue"
    for member in server.people[1:3]:
        room.send_join(member, colour)
    outcome = await room.outcome(server.env.settle())
    assert len(room.game.table.seats) == 2
    assert f"{colour} is taken" in outcome.prompt.content
    assert room.live == room.messages


async def test_all_seven_answers_at_once_resolve_the_question_once(server, room):
    await room.begin(mode="quiz")
    await room.move()
    outcome = await room.race(*[(room.actor, room.last, custom_id) for custom_id in room.moves])
    assert (room.turns, len(outcome.public), len(outcome.private)) == (1, 1, 6)


async def test_a_crowds_answers_are_each_counted_once_and_stored_together(server, room):
    await room.begin(mode="party")
    crowd = [server.member(f"guest{number}") for number in range(30)]
    await room.race(*[(guest, room.last, *button_ids(room.last, "team")) for guest in crowd])
    before, board, answers = room.game.version, room.last, room.moves
    clicks = [(guest, board, answers[number % 7]) for number, guest in enumerate(crowd)]
    stale = (server.people[4], board, answers[0].replace(f"{room.game.id}:", "99:", 1))
    outcome = await room.race(*clicks[:15], stale, *clicks[15:])
    counted = {ballot.user: ballot.answer for ballot in room.game.table.ballots}
    assert counted == {guest.id: int(answer[-1]) for guest, _, answer in clicks}
    assert (len(outcome.private), outcome.public) == (31, [])
    assert room.game.version - before < 15


async def test_a_roll_at_the_deadline_plays_exactly_one_turn(server, room, monkeypatch):
    await room.begin()
    game, board, player = room.game, room.last, room.actor
    act = server.bot.tables.act

    async def act_as_the_timer_fires(presenter, *arguments):
        played, _ = await asyncio.gather(
            act(presenter, *arguments), server.bot.tables.wake(presenter, game.id, game.channel_id)
        )
        return played

    server.bot.scheduler.stop()
    await server.wait(120)
    monkeypatch.setattr(server.bot.tables, "act", act_as_the_timer_fires)
    outcome = await room.press(player, "roll", board)
    assert (room.turns, len(outcome.public), outcome.private) == (1, 1, [])
    assert "Time ran out" not in room.last.content


async def test_a_roll_just_after_the_deadline_is_told_that_the_turn_is_played(server, room):
    await room.begin()
    board, player = room.last, room.actor
    await server.wait(120)
    assert "already been played" in await room.refused(
        room.click_stale(player, board, *button_ids(board, "roll"))
    )
    assert room.turns == 1


async def test_cold_art_delays_neither_its_acknowledgement_nor_another_channel(server, monkeypatch):
    slow, quick = await server.room().begin(cards="en"), await server.room().begin()
    await slow.slash(server.manager, "dni settings", layout="full")  # which has not been drawn yet
    draw_table, release = renderer.draw_table, threading.Event()

    def slow_for_english_cards(match, labels, *rest):
        if labels.centre == "SUNDAY":
            release.wait(60)
        return draw_table(match, labels, *rest)

    monkeypatch.setattr(renderer, "draw_table", slow_for_english_cards)
    slow_board, quick_board = slow.last, quick.last
    stuck = slow.send_click(slow.actor, slow_board, *slow.moves)
    quick.send_click(quick.actor, quick_board, *quick.moves)
    try:
        async with asyncio.timeout(60):
            while quick.last.id == quick_board.id:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert stuck.responded
        assert (slow.turns, slow.last.id) == (1, slow_board.id)
    finally:
        release.set()
    await server.env.settle()
    assert slow.last.id != slow_board.id
    assert slow.last.attachments
