"""Fixed palettes. A picture of palette indices is a third the size of RGB, and encoding is the main cost."""

from functools import cache

from PIL import Image

from rendering import art

BOARD = "board"  # each player's puzzle has a palette too, named after the colour


@cache
def palette(name: str) -> Image.Image:
    with Image.open(art.FOLDER / f"palette-{name}.png") as file:
        return file.copy()


@cache
def colours(name: str) -> bytes:
    """Red, green and blue for each index."""
    return bytes(palette(name).getpalette() or ())


def indexed(image: Image.Image, name: str = BOARD) -> Image.Image:
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    return rgb.quantize(palette=palette(name), dither=Image.Dither.NONE)
