"""The board follows the match. Every check reads the pixels of the encoded PNG."""

import io
from dataclasses import replace
from itertools import combinations, islice

import pytest
from PIL import Image, ImageChops

from game import rules
from game.board import CAT, DAYS, LANE, Colour, route_home
from game.cards import CARDS, Card
from game.match import Finish, Mode
from rendering.board import board_image, draw_board, layout
from rendering.drawing import art
from tests.support.pixels import (
    EMPTY,
    POLISH,
    all_different,
    around,
    board,
    count,
    decoded,
    hops,
    name_box,
    same,
)
from tests.support.situations import ALL_PIECES, play, showcase, table, whole_game

RED = art.PLAYERS[Colour.RED].main
CARD = around(layout.TOP_PANEL, 66)
SIGN, NEXT = around(layout.BOTTOM_PANEL, 66), around(layout.RIGHT_PANEL, 70)


def added(image, box, colour):
    return count(image, box, colour) - count(EMPTY, box, colour)


def fields_with_pawn(image, colour):
    main = art.PLAYERS[colour].main
    return [day for day in DAYS if count(image, layout.emblem_box(day.index), main) > 500]


def fields_passed(image, colour):
    """The day fields whose stretch of the die's path is followed by a line of `colour`."""
    return [
        day.index
        for day in DAYS
        if count(image, around(layout.beside_day(day.index, 180, 30), 3), colour) > 10
    ]


def test_the_board_is_square_and_at_least_1000_pixels():
    width, height = board(showcase()["opening"]).size
    assert width == height >= 1000


@pytest.mark.parametrize("colour", Colour)
def test_a_pawn_is_on_its_field_and_no_other(colour):
    for day in DAYS:
        places = " ".join(str(day if each is colour else CAT) for each in Colour)
        assert fields_with_pawn(board(table(places)), colour) == [day]


@pytest.mark.parametrize("colour", Colour)
def test_a_pawn_is_seen_on_its_cat_and_its_lane(colour):
    for at in (CAT, *LANE):
        image = board(table(" ".join(str(at if each is colour else DAYS[3]) for each in Colour)))
        spots = [
            each
            for each in (CAT, *LANE)
            if added(image, around(layout.track_point(colour, each), 24), art.PLAYERS[colour].main) > 600
        ]
        assert spots == [at]


@pytest.mark.parametrize("neighbour", ["day:0", "day:27"])
def test_a_pawn_by_its_cat_shows_its_shape_beside_a_crowded_field(neighbour):
    (x, y), _ = layout.pawn_spot(Colour.RED, CAT, 0, 1)
    head = around((x, y - 10), 24)  # a neighbour may stand in front of its foot
    alone, crowded = (board(table(f"cat {at} {at} {at}")) for at in ("day:10", neighbour))
    assert count(crowded, head, RED) > 0.9 * count(alone, head, RED)


@pytest.mark.parametrize("crowd", [2, 3, 4])
def test_every_pawn_in_a_crowd_is_seen_and_the_name_stays_clear(crowd):
    for day in DAYS:
        match = table(" ".join([str(day)] * crowd))
        image, near = board(match), around(layout.beside_day(day.index, 140), 56)
        assert all(count(image, near, art.PLAYERS[pawn.colour].main) > 450 for pawn in match.pawns)
        assert same(image, EMPTY, name_box(day.index))


@pytest.mark.parametrize("mode", Mode)
def test_nothing_in_a_game_covers_a_name(mode):
    lettered = (
        ImageChops.difference(EMPTY, art.load("board").convert("RGB"))
        .convert("L")
        .point(lambda shade: 255 * (shade > 0))
    )
    for match in islice(whole_game(1, mode), 0, 200, 3):
        image = board(match)
        for box in (name_box(day.index) for day in DAYS):
            changed = ImageChops.difference(image.crop(box), EMPTY.crop(box)).convert("L")
            assert not ImageChops.multiply(changed, lettered.crop(box)).getbbox()
        assert same(image, EMPTY, layout.CENTRE_NAME)


def test_the_die_shows_its_face():
    pips = [
        count(
            board(play(table("cat cat"), face, "today")),
            around((layout.LEFT_PANEL[0], layout.LEFT_PANEL[1] - 58), 56),
            art.INK,
        )
        for face in range(1, 7)
    ]
    one_pip = (pips[5] - pips[0]) / 5
    assert one_pip > 250
    assert [1 + round((area - pips[0]) / one_pip) for area in pips] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("card", "hopped", "end"),
    [
        ("today", [], 4),
        ("after-tomorrow", [4, 5], 6),
        ("three-ago", [1, 2, 3], 1),
        ("in-week", [4, 5, 7, 8, 9, 10], 11),
    ],
)
def test_the_die_and_the_card_each_have_their_own_path(card, hopped, end):
    image = board(play(table("day:1 cat"), 3, card))
    assert fields_passed(image, RED) == [1, 2, 3]
    assert hops(image) == hopped
    assert fields_with_pawn(image, Colour.RED) == [DAYS[end]]


def test_the_path_begins_where_the_pawn_stood():
    start = around(layout.track_point(Colour.RED, DAYS[1]), 6)
    assert count(board(play(table("day:1 cat"), 3, "today")), start, RED) > 100


def test_each_card_shows_its_own_words():
    images = [board(play(table("cat cat", mode=Mode.RIDDLES), 1, key)) for key in CARDS]
    x, y = map(round, layout.TOP_PANEL)
    assert len({image.crop((x - 125, y - 30, x + 125, y + 58)).tobytes() for image in images}) == len(CARDS)


@pytest.mark.parametrize("player", Colour)
def test_the_next_player_is_shown(player):
    match = play(table("cat cat cat cat", player=player), 2, "today")
    image = board(match)
    assert max(Colour, key=lambda colour: count(image, NEXT, art.PLAYERS[colour].main)) is match.player


def test_the_opening_shows_who_starts():
    match = showcase()["opening"]
    assert count(board(match), NEXT, art.PLAYERS[match.player].main) > 3000


def test_the_cat_of_an_empty_seat_sleeps():
    image = board(table("day:3 day:3"))
    asleep = [colour for colour in Colour if not same(image, EMPTY, around(layout.cat_point(colour), 50))]
    assert asleep == [Colour.GREEN, Colour.YELLOW]


@pytest.mark.parametrize("mode", [Mode.QUIZ, Mode.RIDDLES])
def test_an_open_question_does_not_depend_on_its_answer(mode):
    match = table("day:5 day:9 day:20", mode=mode, pieces=frozenset({1, 2}))
    pictures = {
        draw_board(rules.play(match, 4, (Card("tomorrow", offset),)), POLISH) for offset in range(-14, 16)
    }
    assert len(pictures) == 1
    assert hops(decoded(pictures.pop())) == []


def test_a_picture_does_not_depend_on_the_seed():
    for match in showcase().values():
        assert draw_board(match, POLISH) == draw_board(replace(match, seed=b"another"), POLISH)


def test_every_way_an_answer_can_end_has_its_own_sign():
    asked = play(table("day:0 cat", mode=Mode.QUIZ), 2, "tomorrow")
    held = play(table("day:0 cat", mode=Mode.QUIZ, pieces=frozenset({3})), 2, "tomorrow")
    endings = [rules.answer(asked, day) for day in (3, 4, None)] + [rules.answer(held, 3)]
    images = [board(match) for match in endings]
    assert all_different(images, around(layout.BOTTOM_PANEL, 160))
    missed = [count(image, SIGN, art.MISSED) > 1000 for image in images]
    assert missed == [match.last.answer != 3 for match in endings]


def test_an_open_choice_shows_both_cards_and_where_each_leads():
    image = board(play(table("day:0 cat", mode=Mode.TACTICS), 3, "before-yesterday", "after-tomorrow"))
    marked = [
        day.index
        for day in DAYS
        if count(image, around(layout.choice_point(day.index, 1, False), 22), art.LOS) > 900
    ]
    assert marked == [1, 5]
    assert count(image, CARD, art.LOS) > 2000
    assert count(image, SIGN, art.LOS) > 2000


def test_two_cards_that_lead_to_one_field_both_show_their_number():
    image = board(play(table("day:0 cat", mode=Mode.TACTICS), 2, "tomorrow", "tomorrow"))
    assert all(
        count(image, around(layout.choice_point(3, number, True), 22), art.LOS) > 900 for number in (1, 2)
    )


def test_the_way_home_shows_the_rest_of_the_route():
    match = play(table("day:15 cat", pieces=ALL_PIECES), 4)
    image = board(match)
    ahead = route_home(Colour.RED, match.last.at)[:-1]
    marked = [
        at
        for at in (*DAYS, CAT, *LANE)
        if added(image, around(layout.track_point(Colour.RED, at), 4), RED) > 50
    ]
    assert tuple(marked) == (match.last.start, *ahead)


def test_the_sign_counts_the_steps_left():
    images = [board(play(table("day:15 cat", pieces=ALL_PIECES), die)) for die in range(1, 7)]
    assert all_different(images, SIGN)


def test_an_overshot_finish_has_no_path_and_its_own_sign():
    overshot = board(play(table("lane:2 cat", pieces=ALL_PIECES, finish=Finish.EXACT), 5))
    arrived = board(play(table("lane:1 cat", pieces=ALL_PIECES, finish=Finish.EXACT), 1))
    assert same(overshot, EMPTY, around(layout.track_point(Colour.RED, LANE[0]), 24))
    assert not same(overshot, arrived, SIGN)


@pytest.mark.parametrize("colour", Colour)
def test_the_last_board_celebrates_the_winner(colour):
    match = play(table("lane:3 lane:3 lane:3 lane:3", player=colour, pieces=ALL_PIECES), 6)
    image, main = board(match), art.PLAYERS[colour].main
    assert count(image, around((layout.MIDDLE, layout.MIDDLE - 50), 30), main) > 1000
    assert count(image, around(layout.TOP_PANEL, 100), main) > 2000


def test_pawns_differ_in_shape_as_well_as_colour():
    def outline(colour):
        image = board(table(" ".join("day:3" if each is colour else "cat" for each in Colour)))
        return image.crop(layout.field_box(3)).convert("L").point(lambda shade: 255 * (shade == 255))

    for first, second in combinations(map(outline, Colour), 2):
        assert ImageChops.difference(first, second).histogram()[255] > 400


@pytest.mark.parametrize("mode", Mode)
def test_reused_bands_give_exactly_the_composed_picture(mode):
    for match in islice(whole_game(2, mode), 30):
        encoded, composed = Image.open(io.BytesIO(draw_board(match, POLISH))), board_image(match, POLISH)
        assert (encoded.tobytes(), encoded.getpalette()) == (composed.tobytes(), composed.getpalette())


@pytest.mark.parametrize("situation", showcase())
def test_the_sun_stays_in_view(situation):
    match = showcase()[situation]
    face = around((layout.MIDDLE, layout.MIDDLE - 30), 44)
    assert same(board(match), EMPTY, face) == (match.winner is None)  # whose pawn stands there
