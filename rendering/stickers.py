"""Stickers: everything that changes from turn to turn, drawn once for its place and then only pasted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from itertools import count
from typing import ParamSpec

from PIL import Image

from rendering import art
from rendering.background import wordless
from rendering.cache import SizedCache
from rendering.layout import Box, Point
from rendering.palette import indexed

Arguments = ParamSpec("Arguments")
Drawing = tuple[Image.Image, Point]  # in RGBA, and where its centre goes

_FAINTEST_EDGE = 48
_COVERED = [0] * _FAINTEST_EDGE + [255] * (256 - _FAINTEST_EDGE)


@dataclass(frozen=True, slots=True)
class Sticker:
    serial: int  # stands for the sticker in cache keys without keeping its pixels alive
    box: Box
    pixels: Image.Image
    mask: Image.Image


STICKERS: SizedCache[Sticker] = SizedCache(
    20_000_000, lambda sticker: 2 * sticker.pixels.width * sticker.pixels.height + 2500
)
_serials = count()


def _cut_out(image: Image.Image, centre: Point) -> Sticker:
    """Palette images cannot be blended, so soft edges are blended now with the board that lies beneath."""
    x, y = art.corner_of(image, centre)
    mask = image.getchannel("A").point(_COVERED, "1")
    left, top, right, bottom = inked = mask.getbbox() or (0, 0, 1, 1)
    box = Box(x + left, y + top, x + right, y + bottom)
    blended = Image.alpha_composite(wordless().crop(box), image.crop(inked))
    return Sticker(next(_serials), box, indexed(blended), mask.crop(inked))


def sticker(draw: Callable[Arguments, Drawing]) -> Callable[Arguments, Sticker]:
    """Turn a drawing function into one that returns a cached sticker."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sticker:
        key = (draw, *arguments, *keywords.items())
        return STICKERS.get(key) or STICKERS.keep(key, _cut_out(*draw(*arguments, **keywords)))

    return cached


def paste(canvas: Image.Image, stickers: Iterable[Sticker], origin: tuple[int, int] = (0, 0)) -> None:
    """Paste onto a palette image whose top left corner is at `origin` on the board."""
    for each in stickers:
        canvas.paste(each.pixels, (each.box.left - origin[0], each.box.top - origin[1]), each.mask)
