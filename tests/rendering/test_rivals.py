"""Rivals: two turns on one board, the rivals' weekdays on the rack, and a piece that is taken."""

import io
from dataclasses import replace
from itertools import permutations

import pytest
from PIL import Image, ImageSequence

from game import rules
from game.board import WEEKDAYS, Colour
from game.cards import Card
from game.match import Mode
from rendering import layout, puzzle, rack, theme
from rendering.artwork.situations import play, quick, rivals_turn, showcase, table
from rendering.board import draw_board
from rendering.layout import Box
from rendering.replay import ENDING_MILLISECONDS, TAKING_MILLISECONDS, TURN_MILLISECONDS, draw_replay
from tests.support.pixels import EMPTY, POLISH, all_different, around, board, count, decoded, hops, same

SHOWCASE = showcase()
START = table("day:0 day:8 day:18 day:26", mode=Mode.RIVALS)
PLAYED = rivals_turn(START, 1, "after-tomorrow")
LOSER, TAKER, TAKEN_DAY = around((400, 358), 66), around((624, 358), 66), around((512, 474), 36)


def main_colour(image, box):
    return max(Colour, key=lambda colour: count(image, box, theme.PLAYERS[colour].main))


def weekday(image, box):
    return max(WEEKDAYS, key=lambda day: count(image, box, theme.WEEKDAY_COLOURS[day]))


def on_shelf(row, left, right):
    return Box(round(left), row * rack.SHELF_HEIGHT, round(right), (row + 1) * rack.SHELF_HEIGHT)


def test_nothing_depends_on_where_the_cards_lead():
    offers = [(Card("tomorrow", n), Card("today", -n), Card("in-week", n + 3)) for n in range(-7, 8)]
    matches = [rules.play(PLAYED, 4, cards) for cards in offers]
    assert len({(draw_board(match, POLISH), rack.draw_rack(match, POLISH)) for match in matches}) == 1


def test_each_of_the_three_cards_shows_its_words():
    images = [board(play(PLAYED, 4, *cards)) for cards in permutations(("today", "tomorrow", "in-week"))]
    for y in (667, 718, 769):
        assert len({image.crop((380, y - 16, 644, y + 12)).tobytes() for image in images}) == 3


def test_one_board_has_the_last_turn_and_the_open_one():
    image = board(play(PLAYED, 4, "today", "tomorrow", "in-week"))
    assert hops(image) == [1, 2]
    assert (main_colour(image, around((368, 258), 50)), weekday(image, around((512, 331), 36))) == ("red", 3)
    assert main_colour(image, around(layout.LEFT_PANEL, 70)) == "blue"
    assert weekday(image, around(layout.RIGHT_PANEL, 70)) == 5


def test_the_last_turns_die_and_card_are_shown():
    turns = [rivals_turn(START, *each) for each in ((1, "after-tomorrow"), (2, "tomorrow"), (3, "today"))]
    images = [board(play(match, 4, "today", "tomorrow", "in-week")) for match in turns]
    assert all_different(images, around((390, 258), 20))
    assert all_different(images, around((562, 258), 20))


def test_the_rack_shows_the_weekday_that_each_pawn_stands_on():
    image = decoded(rack.draw_rack(play(PLAYED, 4, "today", "tomorrow", "in-week"), POLISH))
    assert [weekday(image, on_shelf(row, 70, rack.SCENE.left)) for row in range(4)] == [3, 5, 4, 5]


@pytest.mark.parametrize(("taker", "loser"), list(permutations(Colour, 2)))
def test_the_board_shows_who_took_which_piece_from_whom(taker, loser):
    places = " ".join({taker: "day:0", loser: "day:16"}.get(colour, "cat") for colour in Colour)
    match = rivals_turn(quick(table(places, player=taker, mode=Mode.RIVALS), **{loser: "4"}), 1, "tomorrow")
    for image in (board(match), board(rules.roll(match))):
        assert (main_colour(image, LOSER), main_colour(image, TAKER)) == (loser, taker)
        assert weekday(image, TAKEN_DAY) == 4
        assert same(image, EMPTY, layout.CENTRE_NAME)


@pytest.mark.parametrize(
    ("situation", "marked"), [("taken", {(0, 5), (3, 5)}), ("taken-before-home", {(0, 6), (2, 6)})]
)
def test_the_taken_piece_is_marked_on_both_puzzles_and_nowhere_else(situation, marked):
    match = SHOWCASE[situation]
    shelves, unmarked = (decoded(rack.draw_rack(each, POLISH)) for each in (match, replace(match, latest=())))
    assert marked == {
        (row, day)
        for row in range(4)
        for day in WEEKDAYS
        if not same(
            shelves, unmarked, on_shelf(row, rack.piece_middle(day) - 15, rack.piece_middle(day) + 15)
        )
    }
    strips, plain = (puzzle.draw_puzzles(each, POLISH) for each in (match, replace(match, latest=())))
    assert {row for row, colour in enumerate(Colour) if strips[colour] != plain[colour]} == dict(
        marked
    ).keys()


def test_the_losers_mark_is_dark_and_the_takers_light():
    image, x = decoded(rack.draw_rack(SHOWCASE["taken"], POLISH)), rack.piece_middle(5)
    boxes = [on_shelf(row, x - 38, x + 38) for row in (0, 3)]
    assert [count(image, box, theme.INK) > count(image, box, theme.WHITE) for box in boxes] == [False, True]


def test_a_replay_lingers_on_a_taken_piece_and_marks_it_in_the_tally():
    taken = SHOWCASE["taken-before-home"]
    gif = Image.open(io.BytesIO(draw_replay([replace(taken, latest=()), taken, taken], POLISH, 10_000_000)))
    frames = [(frame.info["duration"], frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]
    assert [duration for duration, _ in frames] == [
        TURN_MILLISECONDS,
        TAKING_MILLISECONDS,
        ENDING_MILLISECONDS,
    ]
    assert not same(frames[0][1], frames[1][1], (0, layout.SIZE // 2, *gif.size))
