"""The empty board with its words."""

from collections.abc import Iterator
from functools import cache, lru_cache

from PIL import Image

from game.board import DAYS, Colour
from rendering import art, layout, theme
from rendering.art import indexed
from rendering.labels import Labels
from rendering.layout import Point
from rendering.stickers import cut_out, paste
from rendering.text import Slot, lettering, shared_by

SHORT_DAY = Slot(72, 62, largest=52, smallest=38)
FULL_DAY = Slot(72, 22, largest=18, smallest=14)
CENTRE_NAME = Slot(*layout.CENTRE_NAME.size, largest=38, smallest=34)

_RIBBON = theme.PLAYERS[Colour.RED].main


def _words(labels: Labels) -> Iterator[tuple[Image.Image, str, list[Point]]]:
    """Each word, the colour that it stands on, and its places."""
    short_slot = shared_by(labels.short_days, SHORT_DAY)
    for weekday, ground in enumerate(theme.WEEKDAY_COLOURS):
        fields = [layout.name_point(day.index) for day in DAYS if day.weekday == weekday]
        yield lettering(labels.short_days[weekday], short_slot), ground, [(x, y - 8) for x, y in fields]
        yield lettering(labels.days[weekday], FULL_DAY), ground, [(x, y + 21) for x, y in fields]
    yield lettering(labels.centre, CENTRE_NAME, theme.WHITE), _RIBBON, [layout.CENTRE_NAME.centre]


def full_colour(labels: Labels) -> Image.Image:
    board = art.load("board")
    for word, _, places in _words(labels):
        for place in places:
            art.stamp(board, word, place)
    return board.convert("RGB")


@cache
def _wordless() -> Image.Image:
    return indexed(art.load("board"))


@lru_cache(maxsize=1)  # a turn needs only its scanlines, which `board` keeps
def background(labels: Labels) -> Image.Image:
    board = _wordless().copy()
    for word, ground, places in _words(labels):
        paste(board, map(cut_out(word, ground).at, places))
    return board
