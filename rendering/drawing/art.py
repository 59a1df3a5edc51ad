"""The colours and the shipped artwork in `rendering/art`, and the one palette that they share.

A picture of palette indices is a third the size of RGB, and compressing it is the main cost.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.board import Colour

FOLDER = Path(__file__).parents[1] / "art"

Point = tuple[float, float]

INK = "#3b2a3a"
WHITE = "#ffffff"
PAPER = "#fff6dc"
FRAME = "#6d4150"
LAWN = "#b9e38b"
MISSED = "#b52f45"
GOLD = "#ffc92e"
LOS = "#7b45c4"  # the cards and their path: a colour that no player has


class Shades(NamedTuple):
    main: str
    tint: str
    deep: str
    tray: str  # behind a missing puzzle piece


PLAYERS = {
    Colour.RED: Shades("#e5434d", "#ffc9c2", "#7d2233", "#4f1420"),
    Colour.BLUE: Shades("#2f7fe0", "#b3defc", "#1c3a75", "#112348"),
    Colour.GREEN: Shades("#2fa24f", "#c9efb8", "#1b5236", "#0f3221"),
    Colour.YELLOW: Shades(GOLD, "#fff0b0", "#7a4a14", "#4a2c0c"),
}

WEEKDAY_COLOURS = ("#d5c3f7", "#ffc2d6", "#b5ebd6", "#ffcf9e", "#b3defc", "#dcee9a", "#ffe680")


def ink_on(ground: str) -> str:
    """Of the players' main colours only yellow is too light for white letters."""
    return INK if ground == GOLD else WHITE


def load(name: str) -> Image.Image:
    with Image.open(FOLDER / f"{name}.png") as file:
        return file.convert("RGBA")


@lru_cache(maxsize=16)
def sprite(name: str, height: int) -> Image.Image:
    """The artwork scaled to `height`. It is shared, so copy it before drawing on it."""
    image = load(name)
    # Hamming adds no ringing, which would cost palette colours and bytes.
    return image.resize((round(image.width * height / image.height), height), Image.Resampling.HAMMING)


def stamp(canvas: Image.Image, image: Image.Image, centre: Point) -> None:
    canvas.alpha_composite(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))


@cache
def palette() -> Image.Image:
    with Image.open(FOLDER / "palette.png") as file:
        return file.copy()


@cache
def colours() -> bytes:
    """Red, green and blue for each index."""
    return bytes(palette().getpalette() or ())


def indexed(image: Image.Image) -> Image.Image:
    return image.convert("RGB").quantize(palette=palette(), dither=Image.Dither.NONE)
