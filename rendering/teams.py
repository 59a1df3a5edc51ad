"""A round of teams: a plate for each, on the lawn nearest its cat, with its die and its day."""

from collections.abc import Iterator

from PIL import Image

from game.board import Colour
from rendering import art, props, theme
from rendering.collage import Layer, collage
from rendering.layout import Point
from rendering.stickers import Placed
from rendering.text import Slot

WIDTH, HEIGHT = 156, 130
PLATES: dict[Colour, Point] = {
    Colour.RED: (304, 445),
    Colour.BLUE: (720, 445),
    Colour.GREEN: (720, 579),
    Colour.YELLOW: (304, 579),
}
TODAY = Slot(132, 22, largest=20, smallest=16)
WORDS = Slot(134, 42, largest=38, smallest=24)

_DIE_SIDE = 56
_ROW = 35


def _blank_plate(border: str, fill: str) -> Image.Image:
    pen = props.plate(WIDTH, HEIGHT, border)
    pen.box((7, 66, WIDTH - 7, HEIGHT - 10), 13, fill)
    return pen.finish()


def _plate_with_die(colour: Colour, face: int, border: str, fill: str, crowded: bool) -> Iterator[Layer]:
    badge_height, badge_x, die_x = (46, 27, 77) if crowded else (54, 44, 106)
    yield Layer(_blank_plate, (border, fill), (WIDTH / 2, HEIGHT / 2))
    yield Layer(art.sprite, (f"badge-{colour}", badge_height), (badge_x, _ROW), border)
    yield Layer(props.blank_die, (colour, _DIE_SIDE), (die_x, _ROW), border)
    yield Layer(props.pips, (face, _DIE_SIDE), (die_x, _ROW), theme.WHITE)


@collage
def _question(colour: Colour, face: int, today: str, day: str, fill: str) -> Iterator[Layer]:
    yield from _plate_with_die(colour, face, theme.PAPER, fill, crowded=False)
    yield props.words_layer(today, TODAY, (WIDTH / 2, 77), fill)
    yield props.words_layer(day, WORDS._replace(largest=32), (WIDTH / 2, 100), fill)


@collage
def _result(colour: Colour, face: int, icon: str, words: str, fill: str, missed: bool) -> Iterator[Layer]:
    border = theme.MISSED if missed else theme.PAPER
    yield from _plate_with_die(colour, face, border, fill, crowded=True)
    yield Layer(art.sprite, (icon, 50), (129, _ROW + 1), border)
    yield props.words_layer(words, WORDS, (WIDTH / 2, 92), fill)


def question(colour: Colour, face: int, today: str, day: str, fill: str) -> Placed:
    return _question(colour, face, today, day, fill).at(PLATES[colour])


def result(colour: Colour, face: int, icon: str, words: str, fill: str, missed: bool) -> Placed:
    """A missed question gets a dark plate, as it gets a dark sign."""
    return _result(colour, face, icon, words, fill, missed).at(PLATES[colour])
