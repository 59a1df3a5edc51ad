"""A player's puzzle."""

import io
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.board import Colour
from rendering.board import FONT
from rendering.labels import Labels


@lru_cache(maxsize=1024)
def draw_puzzle(colour: Colour, pieces: frozenset[int], labels: Labels) -> bytes:
    image = Image.new("P", (1050, 150), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(FONT, 22)
    for day, name in enumerate(labels.days):
        pen.rectangle((150 * day, 0, 150 * day + 149, 149), colour if day in pieces else None, "grey")
        pen.text((150 * day + 75, 75), name, "black", font, "mm")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
