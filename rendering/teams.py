"""A round of teams: a plate for each, on the lawn nearest its cat, with its die and its day."""

from collections.abc import Iterator

from PIL import Image

from game.board import Colour
from rendering import art, props, theme
from rendering.layout import Point
from rendering.stickers import Layer, collage
from rendering.text import Slot, struck_out

WIDTH, HEIGHT = 156, 130
PLATES: dict[Colour, Point] = {
    Colour.RED: (304, 445),
    Colour.BLUE: (720, 445),
    Colour.GREEN: (720, 579),
    Colour.YELLOW: (304, 579),
}
TODAY = Slot(132, 22, largest=20, smallest=16)
WORDS = Slot(134, 42, largest=38, smallest=24)
RIGHT_DAY = Slot(104, 42, largest=36, smallest=18)
SAID = Slot(60, 48, largest=42, smallest=28)
PIECE = Slot(50, 40, largest=30, smallest=16)

_DIE_SIDE = 56
_ROW, _LOWER_ROW = 35, 92


def _blank_plate(border: str, fill: str) -> Image.Image:
    pen = props.plate(WIDTH, HEIGHT, border)
    pen.box((7, 66, WIDTH - 7, HEIGHT - 10), 13, fill)
    return pen.finish()


def _plate(colour: Colour, border: str, fill: str, crowded: bool = True) -> Iterator[Layer]:
    height, x = (46, 27) if crowded else (54, 44)
    yield Layer(_blank_plate, (border, fill), (WIDTH / 2, HEIGHT / 2))
    yield Layer(art.sprite, (f"badge-{colour}", height), (x, _ROW), border)


def _die(colour: Colour, face: int, x: int, border: str) -> Iterator[Layer]:
    yield Layer(props.blank_die, (colour, _DIE_SIDE), (x, _ROW), border)
    yield Layer(props.pips, (face, _DIE_SIDE), (x, _ROW), theme.WHITE)


def _words(words: str, fill: str) -> Layer:
    return props.words_layer(words, WORDS, (WIDTH / 2, _LOWER_ROW), fill)


@collage
def question(colour: Colour, face: int, today: str, day: str, fill: str) -> Iterator[Layer]:
    yield from _plate(colour, theme.PAPER, fill, crowded=False)
    yield from _die(colour, face, 106, theme.PAPER)
    yield props.words_layer(today, TODAY, (WIDTH / 2, 77), fill)
    yield props.words_layer(day, WORDS._replace(largest=32), (WIDTH / 2, 100), fill)


@collage
def move(colour: Colour, face: int, words: str, fill: str) -> Iterator[Layer]:
    yield from _plate(colour, theme.PAPER, fill, crowded=False)
    yield from _die(colour, face, 106, theme.PAPER)
    yield _words(words, fill)


@collage
def result(colour: Colour, face: int, icon: str, words: str, fill: str, missed: bool) -> Iterator[Layer]:
    """A missed question gets a dark plate, as it gets a dark sign."""
    border = theme.MISSED if missed else theme.PAPER
    yield from _plate(colour, border, fill)
    yield from _die(colour, face, 77, border)
    yield Layer(art.sprite, (icon, 50), (129, _ROW + 1), border)
    yield _words(words, fill)


@collage
def correction(colour: Colour, said: str, right: str, fill: str) -> Iterator[Layer]:
    """The day that was said is struck out beside the cross, and the one that is right has the bulb."""
    yield from _plate(colour, theme.MISSED, fill)
    yield Layer(struck_out, (said, said, SAID, theme.WHITE, theme.INK), (80, _ROW - 1), theme.MISSED)
    yield Layer(art.sprite, ("icon-wrong", 44), (131, _ROW), theme.MISSED)
    yield Layer(art.sprite, ("icon-hint", 42), (25, _LOWER_ROW + 1), fill)
    yield props.words_layer(right, RIGHT_DAY, (94, _LOWER_ROW), fill)


@collage
def named_piece(
    colour: Colour, icon: str, piece: str, piece_fill: str, words: str, fill: str
) -> Iterator[Layer]:
    """For a piece that the plate's words don't name."""
    yield from _plate(colour, theme.PAPER, fill)
    yield Layer(props.tag, (piece, piece_fill, PIECE), (119, _ROW), theme.PAPER)
    yield Layer(art.sprite, (icon, 46), (68, _ROW), theme.PAPER)
    yield _words(words, fill)
