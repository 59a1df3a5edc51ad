"""The shipped artwork in `rendering/art`, and its fixed palettes.

A picture of palette indices is a third the size of RGB, and encoding is the main cost.
"""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from game.board import Colour
from rendering.layout import Point

FOLDER = Path(__file__).parent / "art"
BOARD = "board"  # each player's puzzle has a palette too, named after the colour
RACK = "rack"  # the puzzles' palettes side by side


def load(name: str) -> Image.Image:
    with Image.open(FOLDER / f"{name}.png") as file:
        return file.convert("RGBA")


@lru_cache(maxsize=32)
def sprite(name: str, height: int) -> Image.Image:
    """The artwork scaled to `height`. It is shared, so copy it before drawing on it."""
    image = load(name)
    # Hamming adds no ringing, which would cost palette colours and bytes.
    return image.resize((round(image.width * height / image.height), height), Image.Resampling.HAMMING)


def scaled(image: Image.Image, width: int) -> Image.Image:
    return image.resize((width, round(image.height * width / image.width)), Image.Resampling.HAMMING)


def corner_of(image: Image.Image, centre: Point) -> tuple[int, int]:
    return round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)


def stamp(canvas: Image.Image, image: Image.Image, centre: Point) -> None:
    canvas.alpha_composite(image, corner_of(image, centre))


@cache
def palette(name: str) -> Image.Image:
    if name == RACK:
        joined = Image.new("P", (1, 1))
        joined.putpalette(b"".join(map(colours, Colour)))
        return joined
    with Image.open(FOLDER / f"palette-{name}.png") as file:
        return file.copy()


@cache
def colours(name: str) -> bytes:
    """Red, green and blue for each index."""
    return bytes(palette(name).getpalette() or ())


def indexed(image: Image.Image, name: str = BOARD) -> Image.Image:
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    return rgb.quantize(palette=palette(name), dither=Image.Dither.NONE)
