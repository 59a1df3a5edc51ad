"""The die, the LOS card and the signs, as RGBA images that can be put anywhere."""

from functools import cache, lru_cache

from PIL import Image

from game.board import Colour
from rendering import art, theme
from rendering.pen import Pen
from rendering.text import Slot, lettering

WIDTH, HEIGHT = 264, 138
CARD_WORDS = Slot(232, 88, largest=58, smallest=32)
CARD_HEADING = Slot(70, 34, largest=30, smallest=24)
CARD_NOTE = Slot(160, 36, largest=32, smallest=28)
SIGN_HEADING = Slot(236, 36, largest=30, smallest=26)
SIGN_WORDS = Slot(166, 62, largest=52, smallest=32)

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def die(colour: Colour, face: int, side: int, tilt: float = 0) -> Image.Image:
    """A white die on a base of the player's colour, which is also the colour of its path."""
    canvas, half, edge = round(side * 1.3), side / 2, side / 14
    pen = Pen(canvas, canvas, origin=(-canvas / 2, -canvas / 2))
    pen.box((-half, -half, half, half), side / 4.5, theme.PLAYERS[colour].main, outline=max(2, side / 32))
    inner = half - 1.5 * edge
    pen.box((-inner, -inner, inner, inner), side / 7, theme.WHITE)
    for column, row in _PIPS[face]:
        pen.disc((column * side * 0.2, row * side * 0.21), side * 0.09, theme.INK)
    return pen.finish(tilt)


def numbered_disc(number: int, radius: int, fill: str, colour: str) -> Image.Image:
    pen = Pen(2 * radius + 24, 2 * radius + 24)
    centre = (radius + 12, radius + 12)
    pen.disc(centre, radius, fill, outline=3)
    disc = pen.finish()
    size = round(1.6 * radius)
    art.stamp(disc, lettering(str(number), Slot(size, 2 * radius, size, size), colour), centre)
    return disc


def plate(width: int, height: int, fill: str) -> Pen:
    """A rounded plate with a thick lower edge, as if cut from card."""
    pen = Pen(width, height)
    pen.box((1, 6, width - 1, height - 1), 20, theme.INK)
    pen.box((1, 1, width - 1, height - 4), 20, fill, outline=3)
    return pen


@cache
def _blank_card(numbered: bool) -> Image.Image:
    pen = plate(WIDTH, HEIGHT, theme.LOS)
    pen.box((9, 39, WIDTH - 9, HEIGHT - 12), 13, theme.WHITE)
    if numbered:
        pen.disc((34, 22), 15, theme.WHITE)
        pen.polygon(((62, 12), (80, 22), (62, 32)), theme.WHITE)
    return pen.finish()


def card(words: str, heading: str, note: str) -> Image.Image:
    image = _blank_card(numbered=False).copy()
    art.stamp(image, lettering(words, CARD_WORDS), (WIDTH / 2, 81))
    art.stamp(image, lettering(heading, CARD_HEADING, theme.WHITE), (46, 22))
    art.stamp(image, lettering(note, CARD_NOTE, theme.GOLD), (WIDTH - 38, 22))
    return image


def offered_card(words: str, number: int, day: str) -> Image.Image:
    image = _blank_card(numbered=True).copy()
    art.stamp(image, lettering(words, CARD_WORDS), (WIDTH / 2, 81))
    art.stamp(image, lettering(str(number), CARD_HEADING, theme.LOS), (34, 22))
    art.stamp(image, lettering(day, CARD_NOTE, theme.WHITE), (168, 21))
    return image


@lru_cache(maxsize=16)
def _sign_plate(border: str, fill: str) -> Image.Image:
    pen = plate(WIDTH, HEIGHT - 8, border)
    pen.box((9, 44, WIDTH - 9, HEIGHT - 20), 13, fill)
    return pen.finish()


def blank_sign(heading: str, fill: str, missed: bool = False) -> Image.Image:
    """A missed question gets a dark sign, which differs from the rest in greyscale too."""
    image = _sign_plate(theme.MISSED if missed else theme.PAPER, fill).copy()
    art.stamp(image, lettering(heading, SIGN_HEADING, theme.WHITE if missed else theme.INK), (WIDTH / 2, 24))
    return image


def sign(heading: str, icon: str, words: str, fill: str, missed: bool = False) -> Image.Image:
    image = blank_sign(heading, fill, missed)
    art.stamp(image, art.sprite(icon, 68), (45, 81))
    art.stamp(image, lettering(words, SIGN_WORDS), (165, 80))
    return image
