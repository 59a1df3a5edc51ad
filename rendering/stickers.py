"""Stickers: everything that changes from turn to turn, drawn once and from then on only pasted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from itertools import count
from typing import NamedTuple, ParamSpec

from PIL import Image

from rendering import theme
from rendering.cache import SizedCache
from rendering.layout import Point
from rendering.palette import BOARD, indexed
from rendering.pillow_internals import paste_masked

Arguments = ParamSpec("Arguments")

_FAINTEST_EDGE = 90
_COVERED = bytes([0] * _FAINTEST_EDGE + [255] * (256 - _FAINTEST_EDGE))


@dataclass(frozen=True, slots=True)
class Sticker:
    serial: int  # stands for the sticker in cache keys without keeping its pixels alive
    pixels: Image.Image
    mask: Image.Image
    height: int
    offset: Point  # from the centre of the drawing to the corner of `pixels`

    def at(self, centre: Point) -> "Placed":
        return Placed(self, round(centre[0] + self.offset[0]), round(centre[1] + self.offset[1]))


class Placed(NamedTuple):
    sticker: Sticker
    left: int
    top: int


STICKERS: SizedCache[Sticker] = SizedCache(
    12_000_000, lambda each: 2 * each.pixels.width * each.height + 2500
)
SERIALS = count()


def cut_out(drawing: Image.Image, ground: str = theme.LAWN, palette: str = BOARD) -> Sticker:
    """Palette images cannot be blended, so soft edges are blended now, with the colour they will lie on."""
    alpha = drawing.getchannel("A").tobytes().translate(_COVERED)
    covered = Image.frombytes("L", drawing.size, alpha)
    left, top, right, bottom = inked = covered.getbbox() or (0, 0, 1, 1)
    blended = Image.new("RGB", (right - left, bottom - top), ground)
    blended.paste(drawing, (-left, -top), drawing)
    mask = covered.crop(inked).convert("1", dither=Image.Dither.NONE)
    offset = left - drawing.width / 2, top - drawing.height / 2
    return Sticker(next(SERIALS), indexed(blended, palette), mask, bottom - top, offset)


def sticker(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Sticker]:
    """Turn a function that draws in RGBA into one that returns a cached sticker for the lawn."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sticker:
        key = (draw, *arguments, *keywords.items())
        return STICKERS.get(key) or STICKERS.keep(key, cut_out(draw(*arguments, **keywords)))

    return cached


def paste(canvas: Image.Image, stickers: Iterable[Placed], origin: tuple[int, int] = (0, 0)) -> None:
    """Paste onto a palette image whose top left corner is at `origin` on the board."""
    for each, left, top in stickers:
        paste_masked(canvas, each.pixels, left - origin[0], top - origin[1], each.mask)
