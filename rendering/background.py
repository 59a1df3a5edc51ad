"""The empty board with its words."""

from functools import lru_cache

from PIL import Image

from game.board import DAYS, Colour
from rendering import art, layout, theme
from rendering.labels import Labels
from rendering.palette import indexed
from rendering.text import Slot, lettering

SHORT_DAY = Slot(70, 62, largest=56, smallest=38)
FULL_DAY = Slot(73, 22, largest=18, smallest=14)
CENTRE_NAME = Slot(*layout.CENTRE_NAME.size, largest=38, smallest=34)


@lru_cache(maxsize=1)
def wordless() -> Image.Image:
    """The board without words or cats. It is shared, so copy it before drawing on it."""
    return art.load("board")


def full_colour(labels: Labels) -> Image.Image:
    board = wordless().copy()
    short_names = [lettering(name, SHORT_DAY) for name in labels.short_days]
    full_names = [lettering(name, FULL_DAY) for name in labels.days]
    for day in DAYS:
        x, y = layout.name_point(day.index)
        art.stamp(board, short_names[day.weekday], (x, y - 10))
        art.stamp(board, full_names[day.weekday], (x, y + 21))
    art.stamp(board, lettering(labels.centre, CENTRE_NAME, theme.WHITE), layout.CENTRE_NAME.centre)
    for colour in Colour:
        art.stamp(board, art.sprite(f"cat-{colour}", layout.CAT_SIZE), layout.cat_point(colour))
    return board.convert("RGB")


@lru_cache(maxsize=2)
def background(labels: Labels) -> Image.Image:
    return indexed(full_colour(labels))
