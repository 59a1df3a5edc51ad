"""Collages: stickers glued from a plate and what lies on it, such as a sign with its icon and its words.

Drawing is dear and gluing is cheap. So every part is kept, packed small, and only the collages in use.
"""

import zlib
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import wraps
from typing import NamedTuple, ParamSpec

from PIL import Image

from rendering import art, theme
from rendering.cache import SizedCache
from rendering.layout import Point
from rendering.palette import BOARD
from rendering.stickers import SERIALS, Placed, Sticker, cut_out, paste, sticker

Arguments = ParamSpec("Arguments")


class _Part(NamedTuple):
    size: tuple[int, int]
    offset: Point
    pixels: bytes  # compressed
    mask: bytes  # a bit for each pixel


PARTS: SizedCache[_Part] = SizedCache(8_000_000, lambda part: len(part.pixels) + len(part.mask))
COLLAGES: SizedCache[Sticker] = SizedCache(8_000_000, lambda each: each.pixels.width * each.height + 1200)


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
    unpacked = Image.frombytes("P", size, zlib.decompress(pixels)), Image.frombytes("1", size, mask)
    return Sticker(next(SERIALS), *unpacked, size[1], offset).at(layer.centre)


def _packed(layer: Layer, palette: str) -> _Part:
    cut = cut_out(layer.draw(*layer.arguments), layer.ground, palette)
    return _Part(cut.pixels.size, cut.offset, zlib.compress(cut.pixels.tobytes(), 1), cut.mask.tobytes())


def _glued(plate: Layer, *others: Layer) -> Sticker:
    blank, left, top = sticker(plate.draw)(*plate.arguments).at(plate.centre)
    pixels = blank.pixels.copy()
    paste(pixels, map(part, others), (left, top))
    return replace(blank, serial=next(SERIALS), pixels=pixels)
