from itertools import combinations

import pytest

from game.board import WEEKDAYS, Colour
from rendering import theme
from rendering.artwork.situations import ALL_PIECES
from rendering.layout import Box
from rendering.puzzle import HEIGHT, SCENE, draw_puzzle, piece_middle
from tests.support.pixels import POLISH, count, decoded, same


def puzzle(colour, pieces):
    return decoded(draw_puzzle(colour, frozenset(pieces), POLISH))


def body_of(day):
    """The part of a piece that no neighbour's tab reaches."""
    middle = round(piece_middle(day))
    return Box(middle - 30, SCENE.top, middle + 30, SCENE.bottom)


@pytest.mark.parametrize("colour", Colour)
def test_exactly_the_held_pieces_are_placed(colour):
    empty, finished = puzzle(colour, ()), puzzle(colour, WEEKDAYS)
    assert not any(same(empty, finished, body_of(day)) for day in WEEKDAYS)
    for size in range(8):
        for pieces in combinations(WEEKDAYS, size):
            image = puzzle(colour, pieces)
            assert all(same(image, finished if day in pieces else empty, body_of(day)) for day in WEEKDAYS)


@pytest.mark.parametrize("colour", Colour)
def test_a_missing_piece_names_its_day(colour):
    image, shades = puzzle(colour, ()), theme.PLAYERS[colour]
    assert all(count(image, body_of(day), shades.tray) > 5000 for day in WEEKDAYS)
    assert all(count(image, body_of(day), shades.tint) > 400 for day in WEEKDAYS)
    assert len({image.crop(body_of(day)).tobytes() for day in WEEKDAYS}) == len(WEEKDAYS)


@pytest.mark.parametrize("colour", Colour)
def test_a_placed_piece_has_a_tag_in_its_days_colour(colour):
    image = puzzle(colour, ALL_PIECES)
    for day in WEEKDAYS:
        assert count(image, body_of(day)._replace(top=HEIGHT - 34), theme.WEEKDAY_COLOURS[day]) > 400


def test_pieces_interlock():
    empty, monday = puzzle(Colour.RED, ()), puzzle(Colour.RED, {0})
    seam = round((piece_middle(0) + piece_middle(1)) / 2)
    assert not same(empty, monday, Box(seam + 8, SCENE.top, seam + 20, SCENE.bottom))


def test_the_strip_counts_its_pieces():
    margin = Box(0, 0, SCENE.left - 2, HEIGHT)
    assert len({puzzle(Colour.BLUE, range(size)).crop(margin).tobytes() for size in range(8)}) == 8


def test_four_strips_are_lower_than_they_are_wide():
    width, height = puzzle(Colour.RED, ()).size
    assert 4 * height < width
