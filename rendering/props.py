"""The die, the LOS card and the signs, as RGBA images that can be put anywhere."""

import math
from functools import lru_cache

from PIL import Image

from game.board import Colour
from rendering import art, theme
from rendering.layout import Point
from rendering.pen import Pen
from rendering.stickers import Layer, flattened
from rendering.text import Slot, lettering, struck_out

WIDTH, HEIGHT = 264, 138
CARD_WORDS = Slot(232, 88, largest=58, smallest=32)
CARD_HEADING = Slot(70, 34, largest=30, smallest=24)
CARD_NOTE = Slot(160, 36, largest=32, smallest=28)
SIGN_HEADING = Slot(236, 36, largest=30, smallest=26)
SIGN_WORDS = Slot(166, 62, largest=52, smallest=32)

_SIGN_HEIGHT = HEIGHT - 8
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def _centred_pen(side: int) -> Pen:
    return Pen(side, side, origin=(-side / 2, -side / 2))


def blank_die(colour: Colour, side: int, tilt: float = 0) -> Image.Image:
    """A white die on a base of the player's colour, which is also the colour of its path."""
    pen, half = _centred_pen(2 * round(side * 0.6)), side / 2
    pen.box((-half, -half, half, half), side / 4.5, theme.PLAYERS[colour].main, outline=max(2, side / 32))
    inner = half - 1.5 * side / 14
    pen.box((-inner, -inner, inner, inner), side / 7, theme.WHITE)
    return pen.finish(tilt)


def pips(face: int, side: int, tilt: float = 0) -> Image.Image:
    pen = _centred_pen(2 * round(side * 0.36))
    for column, row in _PIPS[face]:
        pen.disc((column * side * 0.2, row * side * 0.21), side * 0.09, theme.INK)
    return pen.finish(tilt)


def die(colour: Colour, face: int, side: int, tilt: float = 0) -> Image.Image:
    image = blank_die(colour, side, tilt)
    art.stamp(image, pips(face, side, tilt), (image.width / 2, image.height / 2))
    return image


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


def blank_plate(width: int, height: int, fill: str) -> Image.Image:
    return plate(width, height, fill).finish()


@lru_cache(maxsize=4)
def burst(width: int, height: int, fill: str, rim: str, spikes: int) -> Image.Image:
    """The bang of a comic, for a piece that is taken. It is shared, so copy it before drawing on it."""
    pen = Pen(width, height, origin=(-width / 2, -height / 2))

    def star(inset: float) -> list[Point]:
        reaches = ((1, 0.8, 0.94, 0.8)[corner % 4] for corner in range(2 * spikes))
        return [
            (
                (width / 2 * reach - inset) * math.cos(math.pi * corner / spikes),
                (height / 2 * reach - inset) * math.sin(math.pi * corner / spikes),
            )
            for corner, reach in enumerate(reaches)
        ]

    pen.line([*star(3), star(3)[0]], 5, theme.INK)
    pen.polygon(star(3), rim)
    pen.polygon(star(3 + min(height / 14, 14)), fill)
    return pen.finish()


def tag(words: str, fill: str, slot: Slot) -> Image.Image:
    pen = Pen(slot.width + 16, slot.height + 4)
    pen.box((1, 1, slot.width + 15, slot.height + 3), 13, fill, outline=3)
    image = Image.new("RGBA", (slot.width + 16, slot.height + 16))
    for part in (pen.finish(), lettering(words, slot)):
        art.stamp(image, part, (image.width / 2, image.height / 2))
    return image


def _blank_card(numbered: bool) -> Image.Image:
    pen = plate(WIDTH, HEIGHT, theme.LOS)
    pen.box((9, 39, WIDTH - 9, HEIGHT - 12), 13, theme.WHITE)
    if numbered:
        pen.disc((34, 22), 15, theme.WHITE)
        pen.polygon(((62, 12), (80, 22), (62, 32)), theme.WHITE)
    return pen.finish()


def words_layer(text: str, slot: Slot, centre: Point, ground: str, colour: str = theme.INK) -> Layer:
    return Layer(lettering, (text, slot, colour), centre, ground)


def card_layers(words: str, heading: str, note: str) -> list[Layer]:
    return [
        Layer(_blank_card, (False,), (WIDTH / 2, HEIGHT / 2)),
        words_layer(words, CARD_WORDS, (WIDTH / 2, 81), theme.WHITE),
        words_layer(heading, CARD_HEADING, (18 + CARD_HEADING.width / 2, 22), theme.LOS, theme.WHITE),
        words_layer(note, CARD_NOTE, (WIDTH - 38, 22), theme.LOS, theme.GOLD),
    ]


def offered_card_layers(words: str, number: int, day: str) -> list[Layer]:
    return [
        Layer(_blank_card, (True,), (WIDTH / 2, HEIGHT / 2)),
        words_layer(words, CARD_WORDS, (WIDTH / 2, 81), theme.WHITE),
        words_layer(str(number), CARD_HEADING, (34, 22), theme.WHITE, theme.LOS),
        words_layer(day, CARD_NOTE, (168, 21), theme.LOS, theme.WHITE),
    ]


def _sign_plate(border: str, fill: str) -> Image.Image:
    pen = plate(WIDTH, _SIGN_HEIGHT, border)
    pen.box((9, 44, WIDTH - 9, _SIGN_HEIGHT - 12), 13, fill)
    return pen.finish()


def blank_sign_layers(heading: str, fill: str, missed: bool = False) -> list[Layer]:
    """A missed question gets a dark sign, which differs from the rest in greyscale too."""
    border, ink = (theme.MISSED, theme.WHITE) if missed else (theme.PAPER, theme.INK)
    return [
        Layer(_sign_plate, (border, fill), (WIDTH / 2, _SIGN_HEIGHT / 2)),
        words_layer(heading, SIGN_HEADING, (WIDTH / 2, 24), border, ink),
    ]


def sign_layers(heading: str, icon: str, words: str, fill: str, missed: bool = False) -> list[Layer]:
    return [
        *blank_sign_layers(heading, fill, missed),
        Layer(art.sprite, (icon, 68), (45, 81), fill),
        words_layer(words, SIGN_WORDS, (165, 80), fill),
    ]


def correction_layers(heading: str, said: str, right: str, fill: str) -> list[Layer]:
    """A sign whose heading has the day that was said struck out, above the day that is right."""
    plate, _, *rest = sign_layers(heading, "icon-hint", right, fill, missed=True)
    struck = (heading, said, SIGN_HEADING, theme.WHITE, theme.INK)
    return [plate, Layer(struck_out, struck, (WIDTH / 2, 24), theme.MISSED), *rest]


def card(words: str, heading: str, note: str) -> Image.Image:
    return flattened(*card_layers(words, heading, note))


def sign(heading: str, icon: str, words: str, fill: str, missed: bool = False) -> Image.Image:
    return flattened(*sign_layers(heading, icon, words, fill, missed))
