"""The pictures of practice: a day as the board shows it, and a learner's progress."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from game.board import WEEK, Colour
from rendering import art, theme
from rendering.pen import Pen
from rendering.text import Slot, fits, lettering, missing_letters, shared_by

DAY_SIZE = (640, 200)
DAY_NAME = Slot(390, 110, largest=84, smallest=30)

WIDTH = 720
HEADING = Slot(470, 56, largest=46, smallest=24)
TOTAL = Slot(470, 64, largest=58, smallest=30)
TITLE = Slot(284, 50, largest=28, smallest=20)
_TOP, _ROW, _MARGIN = 160, 62, 16
_TRACK_LEFT, _TRACK_RIGHT = 376, WIDTH - 28
_KNOWN = theme.PLAYERS[Colour.GREEN].main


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
    pen.box((6, 6, width - 6, height - 6), 26, theme.WEEKDAY_COLOURS[weekday], outline=4)
    image = Image.new("RGBA", DAY_SIZE, theme.FRAME)
    image.alpha_composite(pen.finish())
    art.stamp(image, art.sprite(f"emblem-{weekday}", 160), (112, height / 2))
    art.stamp(image, lettering(name, DAY_NAME), (416, height / 2))
    return _png(image)


def can_title(text: str) -> bool:
    return not missing_letters(text) and fits(text, TITLE)


def draw_progress(heading: str, rows: Sequence[UnitRow]) -> bytes:
    """A row for each unit, with a stone for each item: green once known, gold once met."""
    height = _TOP + _ROW * len(rows) + _MARGIN - 6
    pen = Pen(WIDTH, height)
    pen.box((_MARGIN, _MARGIN, WIDTH - _MARGIN, _TOP - 8), 22, theme.LAWN, outline=3)
    for at, row in enumerate(rows):
        top = _TOP + _ROW * at
        colour = theme.WEEKDAY_COLOURS[at % WEEK] if row.met or row.current else theme.PAPER
        pen.box((_MARGIN, top, WIDTH - _MARGIN, top + _ROW - 6), 14, colour)
        _stones(pen, row, top + (_ROW - 6) / 2)
    image = Image.new("RGBA", (WIDTH, height), theme.FRAME)
    image.alpha_composite(pen.finish())

    art.stamp(image, art.sprite(f"cat-cheering-{Colour.RED}", 128), (112, 84))
    art.stamp(image, lettering(heading, HEADING), (440, 54))
    total = f"{sum(row.known for row in rows)} / {sum(row.total for row in rows)}"
    art.stamp(image, lettering(total, TOTAL, theme.WHITE, outline=4), (440, 112))
    slot = shared_by([row.title for row in rows], TITLE)
    for at, row in enumerate(rows):
        middle = _TOP + _ROW * at + (_ROW - 6) / 2
        title = lettering(row.title, slot)
        art.stamp(image, title, (68 + title.width / 2, middle))
        if row.current or row.known == row.total:
            art.stamp(
                image, art.sprite(f"pawn-{Colour.RED}" if row.current else "icon-trophy", 48), (46, middle)
            )
    return _png(image)


def _stones(pen: Pen, row: UnitRow, middle: float) -> None:
    pitch = (_TRACK_RIGHT - _TRACK_LEFT) / row.total
    for stone in range(row.total):
        left = _TRACK_LEFT + pitch * stone
        fill = _KNOWN if stone < row.known else theme.GOLD if stone < row.met else theme.WHITE
        pen.box((left, middle - 16, left + pitch * 0.88, middle + 16), min(8, pitch / 3), fill, outline=2)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
