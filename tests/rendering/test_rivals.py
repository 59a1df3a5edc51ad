"""Rivals: one decision on the board, and a take on the two puzzles."""

import io
from dataclasses import replace
from itertools import permutations, product

import pytest
from PIL import Image, ImageSequence

from game import rules
from game.board import WEEKDAYS, Colour
from game.cards import Card
from game.match import Mode
from rendering import puzzle
from rendering.board import draw_board, layout
from rendering.drawing import art
from rendering.replay import ENDING_MILLISECONDS, TAKING_MILLISECONDS, TURN_MILLISECONDS, draw_replay
from tests.support.pixels import (
    POLISH,
    around,
    board,
    count,
    decoded,
    main_colour,
    same,
    weekday,
)
from tests.support.situations import play, quick, rivals_turn, showcase, table

SHOWCASE = showcase()
START = table("day:0 day:8 day:18 day:26", mode=Mode.RIVALS)
PLAYED = rivals_turn(START, 1, "after-tomorrow")


def cell(row, day):
    x, y = puzzle.SMALL.middle(day)
    return around((x, y + row * puzzle.SHELF_HEIGHT), 18)


def taking(taker, loser, day=4):
    """The taker reaches a Wednesday, where the loser stands, and takes Friday or another `day`."""
    places = " ".join({taker: "day:0", loser: "day:16"}.get(colour, "day:5") for colour in Colour)
    start = quick(table(places, player=taker, mode=Mode.RIVALS), **{loser: str(day), taker: "2"})
    return rivals_turn(start, 1, "tomorrow")


def test_nothing_depends_on_where_the_cards_lead():
    offers = [(Card("tomorrow", n), Card("today", -n), Card("in-week", n + 3)) for n in range(-7, 8)]
    matches = [rules.play(PLAYED, 4, cards) for cards in offers]
    assert len({(draw_board(match, POLISH), puzzle.draw_rack(match, POLISH)) for match in matches}) == 1


def test_the_board_has_only_the_player_the_die_and_today():
    match = play(PLAYED, 4, "today", "tomorrow", "in-week")
    image = board(match)
    assert [main_colour(image, around(lawn, 70)) for lawn in (layout.LEFT_PANEL, layout.RIGHT_PANEL)] == [
        "blue"
    ] * 2
    assert weekday(image, around(layout.BOTTOM_PANEL, 50)) == 5
    assert same(image, board(replace(match, latest=()))), "nothing of the last turn"
    assert same(image, board(play(PLAYED, 4, "yesterday", "in-three", "week-ago"))), "nor of the cards"


@pytest.mark.parametrize(("taker", "loser"), list(permutations(Colour, 2)))
def test_an_arrow_leads_from_the_losers_gap_to_the_takers_piece(taker, loser):
    rows = [list(Colour).index(colour) for colour in (taker, loser)]
    for match in (taking(taker, loser), rules.roll(taking(taker, loser))):
        rack, plain = (decoded(puzzle.draw_rack(each, POLISH)) for each in (match, replace(match, latest=())))
        for row, day in product(range(4), WEEKDAYS):
            assert row in rows or same(rack, plain, cell(row, day)), "the other rows can still be read"
        seam = puzzle.SMALL.middle(4)[0] + puzzle.SMALL.piece_width / 2
        for row in set(range(4)) - {rows[1]}:
            top = row * puzzle.SHELF_HEIGHT
            box = (round(seam) - 20, top + 4, round(seam) + 20, top + 60)
            assert same(rack, plain, box) != (min(rows) <= row <= max(rows))
        gap = around((puzzle.SMALL.middle(4)[0] - 30, (rows[1] + 0.5) * puzzle.SHELF_HEIGHT), 24)
        assert count(rack, gap, art.GOLD) > 100, "the gap is outlined"


def test_the_arrow_for_sunday_keeps_off_the_counts_beside_it():
    match = taking(Colour.RED, Colour.GREEN, day=6)
    rack, plain = (decoded(puzzle.draw_rack(each, POLISH)) for each in (match, replace(match, latest=())))
    assert not same(rack, plain, (0, 70, puzzle.WIDTH, 120)), "it crosses the row between them"
    assert same(rack, plain, (712, 0, puzzle.WIDTH, rack.height))


def test_in_the_full_layout_a_take_shows_on_the_two_puzzles():
    match = rules.roll(taking(Colour.RED, Colour.GREEN))
    marked, plain = (puzzle.draw_puzzles(each, POLISH) for each in (match, replace(match, latest=())))
    assert [colour for colour in Colour if marked[colour] != plain[colour]] == ["red", "green"]


@pytest.mark.parametrize("loser", [Colour.BLUE, Colour.GREEN], ids=["moved on", "still there"])
def test_a_take_leaves_no_mark_on_the_board_of_the_next_decision(loser):
    match = play(taking(Colour.RED, loser), 4, "today", "tomorrow", "in-week")
    assert same(board(match), board(replace(match, latest=())))


def test_a_replay_lingers_on_a_taken_piece_and_marks_it():
    taken = SHOWCASE["taken-before-home"]
    gif = Image.open(
        io.BytesIO(draw_replay([replace(taken, latest=()), taken, SHOWCASE["win"]], POLISH, 10_000_000))
    )
    frames = [(frame.info["duration"], frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]
    assert [duration for duration, _ in frames] == [
        TURN_MILLISECONDS,
        TAKING_MILLISECONDS,
        ENDING_MILLISECONDS,
    ]
    assert not same(frames[0][1], frames[1][1], (0, layout.SIZE // 2, *gif.size))
