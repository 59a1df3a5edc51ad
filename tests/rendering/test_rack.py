"""The one picture of all the puzzles."""

from itertools import combinations

import pytest
from PIL import Image

from game.board import WEEKDAYS, Colour
from rendering import theme
from rendering.layout import Box
from rendering.rack import SCENE, SHELF_HEIGHT, WIDTH, Shelf, draw_shelves, piece_middle
from tests.support.pixels import POLISH, count, decoded, same

PHONE_WIDTH = 290


def rack(**pieces):
    return decoded(draw_shelves([Shelf(Colour(each), frozenset(pieces[each])) for each in pieces], POLISH))


def body_of(day):
    """The part of a piece that no neighbour's tab reaches."""
    middle = round(piece_middle(day))
    return Box(middle - 20, SCENE.top, middle + 20, SCENE.bottom)


@pytest.mark.parametrize("colour", Colour)
def test_exactly_the_held_pieces_are_placed(colour):
    empty, finished = rack(**{colour: ()}), rack(**{colour: WEEKDAYS})
    assert not any(same(empty, finished, body_of(day)) for day in WEEKDAYS)
    for pieces in (each for size in (1, 2, 6) for each in combinations(WEEKDAYS, size)):
        image = rack(**{colour: pieces})
        assert all(same(image, finished if day in pieces else empty, body_of(day)) for day in WEEKDAYS)


def test_each_player_has_a_shelf_in_their_colour_and_order():
    pieces = {"red": {0}, "green": {1, 2}, "yellow": ()}
    image = rack(**pieces)
    assert image.height == 3 * SHELF_HEIGHT
    for row, colour in enumerate(pieces):
        shelf = image.crop((0, row * SHELF_HEIGHT, WIDTH, (row + 1) * SHELF_HEIGHT))
        assert same(shelf, rack(**{colour: pieces[colour]}))
        assert count(shelf, Box(0, 0, SCENE.left, SHELF_HEIGHT), theme.PLAYERS[colour].main) > 4000


def test_four_shelves_are_low_enough_for_a_phone():
    width, height = rack(**dict.fromkeys(Colour, ())).size
    assert height / width * PHONE_WIDTH < 112


@pytest.mark.parametrize("colour", Colour)
def test_a_missing_day_is_named_in_letters_that_a_phone_can_show(colour):
    image = rack(**{colour: ()})
    assert len({image.crop(body_of(day)).tobytes() for day in WEEKDAYS}) == len(WEEKDAYS)
    scale = PHONE_WIDTH / WIDTH
    small = image.resize((PHONE_WIDTH, round(SHELF_HEIGHT * scale)), Image.Resampling.BOX).convert("L")
    for day in WEEKDAYS:
        bright = small.crop([edge * scale for edge in body_of(day)]).point(lambda shade: 255 * (shade > 200))
        _, top, _, bottom = bright.getbbox()
        assert bottom - top >= 9


def test_a_shelf_counts_its_pieces():
    margin = Box(SCENE.right + 2, 0, WIDTH, SHELF_HEIGHT)
    assert len({rack(blue=range(size)).crop(margin).tobytes() for size in range(8)}) == 8
