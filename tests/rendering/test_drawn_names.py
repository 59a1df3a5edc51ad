"""Players' names in the pictures, however they are written."""

import random
import unicodedata

import pytest

from game.board import Colour
from rendering.board import draw_board, layout
from rendering.drawing.text import lettering, missing_letters
from rendering.labels import NAME, drawable
from rendering.puzzle import draw_puzzles, draw_rack
from tests.support.pixels import POLISH, around, board, decoded, same
from tests.support.situations import showcase

SHOWCASE = showcase()


def pictures(match, names):
    return (
        draw_board(match, POLISH, names=names),
        draw_rack(match, POLISH, names=names),
        draw_puzzles(match, POLISH, names=names),
    )


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Łucja", "Łucja"),
        ("Їжачок", "Їжачок"),
        ("Tom & Jerry", "Tom & Jerry"),
        (unicodedata.normalize("NFD", "Nguyễn Zoë"), "Nguyễn Zoë"),
        ("🌸 Ala 🌸", "Ala"),
        ("Ala🌸Kot", "Ala Kot"),
        ("👩‍👩‍👧 Ola 🇵🇱", "Ola"),
        ("[日本] Ken", "Ken"),
        ("𝓜𝓪𝓰𝓭𝓪", "Magda"),
        ("Ｍａｘ Ⓑⓞ", "Max Bo"),
        ("ᴀʟᴀ 🅱🅾", "ALA BO"),
        ("Z̷̢͝a̶͓͠l̵͎̿g̸͚͠o̴͙͝", "Zalgo"),
        ("ǹǐ", "ni"),
        ("\u202eAla\u200b\u00ad\nKot\x00", "Ala Kot"),
        ("**<@1>**", "**<@1>**"),
        ("田中", ""),
        ("محمد", ""),
        ("🔥🔥", ""),
        ("\u3164", ""),
        ("...", ""),
    ],
)
def test_what_the_font_has_of_a_name_is_drawn(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("name", ["W" * 32, "Grzegorz Brzęczyszczykiewicz", "a b " * 40, "i" * 500])
def test_a_long_name_is_cut_short(name):
    drawn = drawable(name)
    assert drawn.endswith("…")
    assert name.startswith(drawn[:-1])
    assert len(drawn) > 5


def test_any_name_fits_its_place_with_no_box_in_it():
    chance = random.Random(1)
    for _ in range(300):
        highest = chance.choice((0x80, 0x500, 0x2200, 0x20000))
        drawn = drawable("".join(chr(chance.randrange(highest)) for _ in range(chance.randint(1, 32))))
        assert not missing_letters(drawn)
        if drawn:
            left, _, right, _ = lettering(drawn, NAME).getbbox()
            assert right - left <= NAME.width + 6


def test_with_nothing_left_of_a_name_the_cats_is_used():
    match = SHOWCASE["forward"]
    assert (
        pictures(match, dict.fromkeys(Colour, "田中")) == pictures(match, POLISH.cats) == pictures(match, {})
    )


@pytest.mark.parametrize("colour", Colour)
def test_each_puzzle_carries_its_own_players_name_in_both_layouts(colour):
    (_, rack, puzzles), (_, plain_rack, plain) = (
        pictures(SHOWCASE["forward"], each) for each in ({colour: "Ala"}, {})
    )
    assert [each for each in Colour if puzzles[each] != plain[each]] == [colour]
    rows = [(0, 64 * row, 848, 64 * row + 64) for row in range(4)]
    assert [not same(decoded(rack), decoded(plain_rack), row) for row in rows] == [
        each is colour for each in Colour
    ]


@pytest.mark.parametrize(
    ("situation", "colour", "lawn"),
    [
        ("forward", Colour.RED, layout.LEFT_PANEL),
        ("forward", Colour.BLUE, layout.RIGHT_PANEL),
        ("rivals", Colour.BLUE, layout.RIGHT_PANEL),
        ("win", Colour.GREEN, layout.BOTTOM_PANEL),
    ],
)
def test_the_board_names_who_moved_who_acts_and_who_won(situation, colour, lawn):
    match = SHOWCASE[situation]
    named, plain = decoded(draw_board(match, POLISH, names={colour: "Ala"})), board(match)
    assert not same(named, plain)
    named.paste(plain.crop(around(lawn, 120)), around(lawn, 120))
    assert same(named, plain)
