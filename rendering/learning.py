"""The pictures of practice: a day as the board shows it, and a learner's progress."""

import io
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from game.board import WEEK, Colour
from rendering.drawing import art
from rendering.drawing.stickers import Pen
from rendering.drawing.text import Slot, fits, lettering, missing_letters, shared_by

DAY_SIZE = (640, 200)
DAY_NAME = Slot(390, 110, largest=84, smallest=30)

WIDTH = 720
HEADING = Slot(470, 56, largest=46, smallest=24)
TOTAL = Slot(470, 64, largest=58, smallest=30)
TITLE = Slot(284, 50, largest=28, smallest=20)
_TOP, _ROW, _MARGIN = 160, 62, 16
_TRACK_LEFT, _TRACK_WIDTH, _STONE_HEIGHT = 376, 316, 32
_KNOWN = art.PLAYERS[Colour.GREEN].main


class UnitRow(NamedTuple):
    """One unit of a course."""

    title: str
    total: int
    met: int
    known: int
    current: bool


@lru_cache(maxsize=64)
def draw_day(weekday: int, name: str) -> bytes:
    width, height = DAY_SIZE
    pen = Pen(width, height)
    pen.box((6, 6, width - 6, height - 6), 26, art.WEEKDAY_COLOURS[weekday], outline=4)
    image = Image.new("RGBA", DAY_SIZE, art.FRAME)
    image.alpha_composite(pen.finish())
    art.stamp(image, art.sprite(f"emblem-{weekday}", 160), (112, height / 2))
    art.stamp(image, lettering(name, DAY_NAME), (416, height / 2))
    return _png(image)


def can_title(text: str) -> bool:
    return not missing_letters(text) and fits(text, TITLE)


def draw_progress(heading: str, rows: Sequence[UnitRow]) -> bytes:
    """A row for each unit, with a stone for each item: green once known, gold once met."""
    image = Image.new("RGBA", (WIDTH, _TOP + _ROW * len(rows) + _MARGIN - 6), art.FRAME)
    image.alpha_composite(_panel(_TOP - 8 - _MARGIN, 22, art.LAWN, outline=3), (_MARGIN, _MARGIN))
    art.stamp(image, art.sprite(f"cat-cheering-{Colour.RED}", 128), (112, 84))
    art.stamp(image, lettering(heading, HEADING), (440, 54))
    total = f"{sum(row.known for row in rows)} / {sum(row.total for row in rows)}"
    art.stamp(image, lettering(total, TOTAL, art.WHITE, outline=4), (440, 112))
    slot = shared_by(tuple(row.title for row in rows), TITLE)
    for at, row in enumerate(rows):
        top = _TOP + _ROW * at
        middle = top + (_ROW - 6) / 2
        colour = art.WEEKDAY_COLOURS[at % WEEK] if row.met or row.current else art.PAPER
        image.alpha_composite(_panel(_ROW - 6, 14, colour), (_MARGIN, top))
        art.stamp(image, _stones(row.total, row.met, row.known), (_TRACK_LEFT + _TRACK_WIDTH / 2, middle))
        title = lettering(row.title, slot)
        art.stamp(image, title, (68 + title.width / 2, middle))
        if row.current or row.known == row.total:
            art.stamp(
                image, art.sprite(f"pawn-{Colour.RED}" if row.current else "icon-trophy", 48), (46, middle)
            )
    return _png(image)


# Smooth shapes are most of a picture's cost, and most learners' pictures have the same ones.
@cache
def _panel(height: int, radius: int, colour: str, outline: int = 0) -> Image.Image:
    width = WIDTH - 2 * _MARGIN
    pen = Pen(width + 1, height + 1)
    pen.box((0, 0, width, height), radius, colour, outline)
    return pen.finish()


@lru_cache(maxsize=32)
def _stones(total: int, met: int, known: int) -> Image.Image:
    pen, pitch = Pen(_TRACK_WIDTH, _STONE_HEIGHT + 2), _TRACK_WIDTH / total
    for stone in range(total):
        left = pitch * stone
        fill = _KNOWN if stone < known else art.GOLD if stone < met else art.WHITE
        pen.box((left, 1, left + pitch * 0.88, 1 + _STONE_HEIGHT), min(8, pitch / 3), fill, outline=2)
    return pen.finish()


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
