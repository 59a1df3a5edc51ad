"""Spares, their swap, and the run to the cat."""

import io

import pytest
from PIL import Image, ImageSequence

from game import rules
from game.board import DAYS, WEEKDAYS, Colour
from game.cards import CARDS
from game.match import Mode
from game.rules import movers
from rendering.board import layout
from rendering.drawing import art
from rendering.replay import draw_replay
from tests.support.pixels import (
    POLISH,
    all_different,
    around,
    board,
    count,
    same,
)
from tests.support.situations import all_right, quick, table

SIGN = around(layout.BOTTOM_PANEL, 120)
RED = art.PLAYERS[Colour.RED].main


def turn_of_red(holding, mode=Mode.CLASSIC):
    """Red reaches Thursday, on field 17."""
    match = quick(table("day:14 day:1", mode=mode), red=holding)
    match = rules.play_dice(match, [2] * len(movers(match)), (CARDS["tomorrow"],))
    return rules.settle(match, all_right(match)) if match.open_draws else match


def test_a_spare_is_seen_in_a_replay():
    positions = [quick(table("cat cat"), blue=holding) for holding in ("03", "03+")]
    gif = Image.open(io.BytesIO(draw_replay(positions, POLISH, 10_000_000)))
    without, with_spare = (frame.convert("RGB") for frame in ImageSequence.Iterator(gif))
    assert not same(without, with_spare, (gif.width - 30, layout.SIZE // 2, *gif.size))


def test_a_piece_a_spare_and_a_swap_each_look_different():
    assert all_different([board(turn_of_red(held)) for held in ("", "3", "3+", "34+")], SIGN)


def test_a_swap_names_the_day_that_it_bought():
    image = board(turn_of_red("345+"))
    assert max(WEEKDAYS, key=lambda day: count(image, SIGN, art.WEEKDAY_COLOURS[day])) == 6


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.PARTY])
def test_paw_prints_lead_from_the_day_reached_to_the_cat(mode):
    image = board(turn_of_red("012456", mode))
    behind = {day.index: around(layout.beside_day(day.index, layout.TRACK, -72), 14) for day in DAYS}
    printed = [index for index, spot in behind.items() if index % 7 and count(image, spot, RED) > 100]
    turn_itself = (15, 16, 17)
    assert [index for index in printed if index not in turn_itself] == [18, 19, 20, *range(22, 28)]
