"""The shipped artwork in `rendering/art`, and the one palette of a table's pictures.

A picture of palette indices is a third the size of RGB, and compressing it is the main cost.
"""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).parents[1] / "art"

Point = tuple[float, float]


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
