"""Stickers: everything that changes from turn to turn, drawn once and from then on only pasted.

A collage is a sticker glued from a plate and what lies on it, such as a sign with its icon and its words.
Drawing is slow and gluing is quick, so every part is kept, packed small, and only the collages in use.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from itertools import count
from typing import NamedTuple, ParamSpec

from PIL import Image

from rendering import art, theme
from rendering.art import BOARD, indexed
from rendering.cache import SizedCache
from rendering.layout import Point
from rendering.pillow_internals import paste_masked
from rendering.png import fastest_zlib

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


class _Part(NamedTuple):
    size: tuple[int, int]
    offset: Point
    pixels: bytes  # compressed
    mask: bytes  # a bit for each pixel


PARTS: SizedCache[_Part] = SizedCache(8_000_000, lambda part: len(part.pixels) + len(part.mask))
COLLAGES: SizedCache[Sticker] = SizedCache(14_000_000, lambda each: each.pixels.width * each.height + 1200)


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
        return COLLAGES.get(key) or COLLAGES.keep(key, _glued(*layers(*arguments, **keywords)))

    return cached


def part(layer: Layer, palette: str = BOARD) -> Placed:
    """One layer alone. It is drawn once, and from then on only unpacked."""
    key = (layer.draw, layer.ground, palette, *layer.arguments)
    size, offset, pixels, mask = PARTS.get(key) or PARTS.keep(key, _packed(layer, palette))
    unpacked = Image.frombytes("P", size, fastest_zlib.decompress(pixels)), Image.frombytes("1", size, mask)
    return Sticker(next(SERIALS), *unpacked, size[1], offset).at(layer.centre)


def _packed(layer: Layer, palette: str) -> _Part:
    cut = cut_out(layer.draw(*layer.arguments), layer.ground, palette)
    return _Part(
        cut.pixels.size, cut.offset, fastest_zlib.compress(cut.pixels.tobytes(), 1), cut.mask.tobytes()
    )


def _glued(plate: Layer, *others: Layer) -> Sticker:
    blank, left, top = sticker(plate.draw)(*plate.arguments).at(plate.centre)
    pixels = blank.pixels.copy()
    paste(pixels, map(part, others), (left, top))
    return replace(blank, serial=next(SERIALS), pixels=pixels)
