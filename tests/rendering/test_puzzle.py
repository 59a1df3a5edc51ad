"""The puzzles in both sizes: their pieces, and who acts, leads and has won."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from game.board import WEEKDAYS, Colour
from rendering.board.layout import Box
from rendering.drawing import art
from rendering.puzzle import LARGE, SHELF_HEIGHT, SMALL, WIDTH, draw_puzzle, draw_puzzles, draw_rack, on_rack
from tests.support.pixels import POLISH, count, decoded, same
from tests.support.situations import ALL_PIECES, play, quick, showcase, table

PHONE_WIDTH = 320
NAME, COUNT, CORNER = (
    Box(left, 0, right, SHELF_HEIGHT) for left, right in ((62, 206), (710, 788), (790, 848))
)
FOUR = table("cat cat cat cat")


def large(colour, pieces):
    return decoded(draw_puzzle(colour, frozenset(pieces), POLISH))


def small(colour, pieces):
    return shelves(quick(FOUR, **{colour: "".join(map(str, pieces))}))[colour]


def shelves(match, stopped=False):
    """Of a rack whose puzzles are all small."""
    rack = decoded(draw_rack(match, POLISH, stopped))
    return {
        colour: rack.crop((0, row * SHELF_HEIGHT, WIDTH, (row + 1) * SHELF_HEIGHT))
        for row, colour in enumerate(on_rack(match, stopped))
    }


def strips(match, stopped=False):
    return {colour: decoded(picture) for colour, picture in draw_puzzles(match, POLISH, stopped).items()}


def body_of(day, size):
    """The part of a piece that no neighbour's tab reaches."""
    middle, reach = round(size.middle(day)[0]), size.piece_width // 4
    return Box(middle - reach, size.top, middle + reach, size.top + size.height)


@pytest.mark.parametrize(("puzzle", "size"), [(large, LARGE), (small, SMALL)])
@pytest.mark.parametrize("colour", Colour)
def test_exactly_the_held_pieces_are_placed(colour, puzzle, size):
    empty, finished = puzzle(colour, ()), puzzle(colour, WEEKDAYS)
    assert not any(same(empty, finished, body_of(day, size)) for day in WEEKDAYS)
    for pieces in (each for held in (1, 2, 6) for each in combinations(WEEKDAYS, held)):
        image = puzzle(colour, pieces)
        assert all(same(image, finished if day in pieces else empty, body_of(day, size)) for day in WEEKDAYS)


@pytest.mark.parametrize(("puzzle", "size"), [(large, LARGE), (small, SMALL)])
@pytest.mark.parametrize("colour", Colour)
def test_a_missing_day_is_named_in_letters_that_a_phone_can_show(colour, puzzle, size):
    image, scale = puzzle(colour, ()), PHONE_WIDTH / WIDTH
    assert len({image.crop(body_of(day, size)).tobytes() for day in WEEKDAYS}) == len(WEEKDAYS)
    phone = image.resize((PHONE_WIDTH, round(image.height * scale)), Image.Resampling.BOX).convert("L")
    for day in WEEKDAYS:
        gap = phone.crop([edge * scale for edge in body_of(day, size)])
        _, top, _, bottom = gap.point(lambda shade: 255 * (shade > 165)).getbbox()
        assert bottom - top >= 9


@pytest.mark.parametrize("colour", Colour)
def test_a_large_piece_has_a_tag_in_its_days_colour(colour):
    image = large(colour, ALL_PIECES)
    for day in WEEKDAYS:
        assert (
            count(image, body_of(day, LARGE)._replace(top=image.height - 40), art.WEEKDAY_COLOURS[day]) > 400
        )


def test_pieces_interlock():
    seam = LARGE.left + LARGE.piece_width
    assert not same(large(Colour.RED, ()), large(Colour.RED, {0}), Box(seam + 8, LARGE.top, seam + 20, 150))


@pytest.mark.parametrize("puzzle", [large, small])
def test_a_puzzle_counts_its_pieces(puzzle):
    assert len({puzzle(Colour.BLUE, range(held)).crop(COUNT).tobytes() for held in range(8)}) == 8


def test_four_shelves_are_low_enough_for_a_phone():
    width, height = decoded(draw_rack(FOUR, POLISH)).size
    assert height / width * PHONE_WIDTH < 100


@pytest.mark.parametrize("drawn", [shelves, strips])
@pytest.mark.parametrize("player", Colour)
def test_only_the_player_who_must_act_stands_out(drawn, player):
    def lit(stopped):
        images = drawn(replace(FOUR, player=player), stopped)
        return [colour for colour in Colour if count(images[colour], NAME, art.WHITE) > 4000]

    assert (lit(stopped=False), lit(stopped=True)) == ([player], [])


@pytest.mark.parametrize("drawn", [shelves, strips])
def test_a_crown_marks_each_leader_and_a_coin_a_spare(drawn):
    def marked(**holdings):
        images, plain = drawn(quick(FOUR, **holdings)), drawn(FOUR)
        return [colour for colour in Colour if not same(images[colour], plain[colour], CORNER)]

    assert marked(red="0", green="12") == ["green"]
    assert marked(red="03", green="12") == ["red", "green"]
    assert marked(red="0", blue="1", green="2", yellow="3") == []
    assert marked(red="0", blue="1+", green="2", yellow="3") == ["blue"]
    corners = {drawn(quick(FOUR, red=held))[Colour.RED].crop(CORNER).tobytes() for held in ("0", "+", "0+")}
    assert len(corners) == 3


@pytest.mark.parametrize(("drawn", "size"), [(shelves, SMALL), (strips, LARGE)])
def test_the_piece_that_was_just_placed_is_outlined(drawn, size):
    match = play(table("cat cat", pieces=frozenset({0})), 3, "tomorrow")
    image, plain = (drawn(each)[Colour.RED] for each in (match, replace(match, latest=())))
    assert [day for day in WEEKDAYS if not same(image, plain, body_of(day, size))] == [3]


def test_the_last_rack_has_the_winners_puzzle_at_full_width_above_the_others_by_place():
    won = showcase()["win"]
    won = replace(quick(won, green="0123456", yellow="12", blue="4"), pace=won.pace)
    rack, prize = decoded(draw_rack(won, POLISH)), strips(won)[Colour.GREEN]
    assert same(rack, prize, (0, 0, *prize.size))
    assert LARGE.piece_width * 7 > 0.98 * WIDTH
    others = [
        Box(0, top, WIDTH, top + SHELF_HEIGHT) for top in range(prize.height, rack.height, SHELF_HEIGHT)
    ]
    order = [max(Colour, key=lambda each: count(rack, row, art.PLAYERS[each].deep)) for row in others]
    assert order == ["yellow", "blue", "red"]
