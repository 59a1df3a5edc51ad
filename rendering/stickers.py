"""Stickers: everything that changes from turn to turn, drawn once and from then on only pasted."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from itertools import count
from typing import NamedTuple, ParamSpec

from PIL import Image

from rendering import art, theme
from rendering.cache import SizedCache
from rendering.layout import Point
from rendering.palette import indexed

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


def _weight(each: Sticker) -> int:
    return 2 * each.pixels.width * each.height + 2500


STICKERS: SizedCache[Sticker] = SizedCache(20_000_000, _weight)
# A collage shares its mask. It is also quick to make again, so it must not push out what it is made of.
COLLAGES: SizedCache[Sticker] = SizedCache(8_000_000, lambda each: _weight(each) // 2)
_serials = count()


def _cut_out(drawing: Image.Image, ground: str) -> Sticker:
    """Palette images cannot be blended, so soft edges are blended now, with the colour they will lie on."""
    alpha = drawing.getchannel("A").tobytes().translate(_COVERED)
    covered = Image.frombytes("L", drawing.size, alpha)
    left, top, right, bottom = inked = covered.getbbox() or (0, 0, 1, 1)
    blended = Image.new("RGB", (right - left, bottom - top), ground)
    blended.paste(drawing, (-left, -top), drawing)
    mask = covered.crop(inked).convert("1", dither=Image.Dither.NONE)
    offset = left - drawing.width / 2, top - drawing.height / 2
    return Sticker(next(_serials), indexed(blended), mask, bottom - top, offset)


def sticker(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Sticker]:
    """Turn a function that draws in RGBA into one that returns a cached sticker for the lawn."""

    @wraps(draw)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sticker:
        key = (draw, *arguments, *keywords.items())
        return STICKERS.get(key) or STICKERS.keep(key, _cut_out(draw(*arguments, **keywords), theme.LAWN))

    return cached


class Layer(NamedTuple):
    """One part of a collage."""

    draw: Callable[..., Image.Image]
    arguments: tuple[Hashable, ...]
    centre: Point  # seen from the corner of the first layer, which is the plate that the others lie on
    ground: str = theme.LAWN  # the colour under its edges


def flattened(plate: Layer, *others: Layer) -> Image.Image:
    """The layers as one RGBA image."""
    image = plate.draw(*plate.arguments).copy()
    for layer in others:
        art.stamp(image, layer.draw(*layer.arguments), layer.centre)
    return image


def collage(layers: Callable[Arguments, Iterable[Layer]]) -> Callable[Arguments, Sticker]:
    """Turn a function that lists layers into one that returns them as one cached sticker.

    Plates and icons serve every language, and a word serves many plates, so nothing is drawn twice.
    """

    @wraps(layers)
    def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sticker:
        key = (layers, *arguments, *keywords.items())
        return COLLAGES.get(key) or COLLAGES.keep(key, _glued(layers(*arguments, **keywords)))

    return cached


def _placed(layer: Layer) -> Placed:
    draw, arguments, centre, ground = layer
    key = (ground, draw, *arguments)
    return (STICKERS.get(key) or STICKERS.keep(key, _cut_out(draw(*arguments), ground))).at(centre)


def _glued(layers: Iterable[Layer]) -> Sticker:
    plate, *others = map(_placed, layers)
    pixels = plate.sticker.pixels.copy()
    paste(pixels, others, (plate.left, plate.top))
    return replace(plate.sticker, serial=next(_serials), pixels=pixels)


def paste(canvas: Image.Image, stickers: Iterable[Placed], origin: tuple[int, int] = (0, 0)) -> None:
    """Paste onto a palette image whose top left corner is at `origin` on the board."""
    for each, left, top in stickers:
        canvas.paste(each.pixels, (left - origin[0], top - origin[1]), each.mask)
