"""The empty board with its words."""

from functools import lru_cache

from PIL import Image

from game.board import DAYS
from rendering import art, layout, theme
from rendering.labels import MOST_LANGUAGES, Labels
from rendering.palette import indexed
from rendering.text import Slot, lettering, shared_by

SHORT_DAY = Slot(72, 62, largest=52, smallest=38)
FULL_DAY = Slot(72, 22, largest=18, smallest=14)
CENTRE_NAME = Slot(*layout.CENTRE_NAME.size, largest=38, smallest=34)


def full_colour(labels: Labels) -> Image.Image:
    board = art.load("board")
    short_slot = shared_by(labels.short_days, SHORT_DAY)
    short_names = [lettering(name, short_slot) for name in labels.short_days]
    full_names = [lettering(name, FULL_DAY) for name in labels.days]
    for day in DAYS:
        x, y = layout.name_point(day.index)
        art.stamp(board, short_names[day.weekday], (x, y - 8))
        art.stamp(board, full_names[day.weekday], (x, y + 22))
    art.stamp(board, lettering(labels.centre, CENTRE_NAME, theme.WHITE), layout.CENTRE_NAME.centre)
    return board.convert("RGB")


@lru_cache(maxsize=MOST_LANGUAGES)
def background(labels: Labels) -> Image.Image:
    return indexed(full_colour(labels))
