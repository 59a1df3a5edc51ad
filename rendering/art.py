"""The shipped artwork in `rendering/art`."""

from functools import lru_cache
from pathlib import Path

from PIL import Image

from rendering.layout import Point

FOLDER = Path(__file__).parent / "art"


def load(name: str) -> Image.Image:
    with Image.open(FOLDER / f"{name}.png") as file:
        return file.convert("RGBA")


@lru_cache(maxsize=96)
def sprite(name: str, height: int) -> Image.Image:
    """The artwork scaled to `height`. It is shared, so copy it before drawing on it."""
    image = load(name)
    # Hamming adds no ringing, which would cost palette colours and bytes.
    return image.resize((round(image.width * height / image.height), height), Image.Resampling.HAMMING)


def corner_of(image: Image.Image, centre: Point) -> tuple[int, int]:
    return round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)


def stamp(canvas: Image.Image, image: Image.Image, centre: Point) -> None:
    canvas.alpha_composite(image, corner_of(image, centre))
