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
from rendering.palette import indexed

Arguments = ParamSpec("Arguments")

_FAINTEST_EDGE = 90
_COVERED = [0] * _FAINTEST_EDGE + [255] * (256 - _FAINTEST_EDGE)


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
    15_000_000, lambda each: 2 * each.pixels.width * each.height + 2500
)
_serials = count()


def _cut_out(drawing: Image.Image) -> Sticker:
    """Palette images cannot be blended, so soft edges are blended now, with the lawn that most lie on."""
    mask = drawing.getchannel("A").point(_COVERED, "1")
    left, top, _, bottom = inked = mask.getbbox() or (0, 0, 1, 1)
    blended = Image.alpha_composite(Image.new("RGBA", drawing.size, theme.LAWN), drawing)
    offset = left - drawing.width / 2, top - drawing.height / 2
    return Sticker(next(_serials), indexed(blended.crop(inked)), mask.crop(inked), bottom - top, offset)


def sticker(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Sticker]:
    """Turn a function that draws in RGBA into one that returns a cached sticker."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sticker:
        key = (draw, *arguments, *keywords.items())
        return STICKERS.get(key) or STICKERS.keep(key, _cut_out(draw(*arguments, **keywords)))

    return cached


def paste(canvas: Image.Image, stickers: Iterable[Placed], origin: tuple[int, int] = (0, 0)) -> None:
    """Paste onto a palette image whose top left corner is at `origin` on the board."""
    for each, left, top in stickers:
        canvas.paste(each.pixels, (left - origin[0], top - origin[1]), each.mask)
