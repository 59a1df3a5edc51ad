"""Stickers: every part of a table's pictures is drawn once, and from then on only pasted.

A picture is a list of placed stickers, bottom first. It is cut into bands of rows that are compressed one by
one, so that a band which was seen before, in any game, is neither pasted nor compressed again.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, ParamSpec, Self, cast

from PIL import Image, ImageDraw

from rendering import png
from rendering.drawing import art
from rendering.drawing.art import Point
from rendering.drawing.text import Slot, lettering

Arguments = ParamSpec("Arguments")

_SCALE = 3
_FAINTEST_EDGE = 90
_COVERED = bytes([0] * _FAINTEST_EDGE + [255] * (256 - _FAINTEST_EDGE))


class Pen:
    """Draws smooth shapes. Pillow does not anti-alias them, so they are drawn large and reduced."""

    def __init__(self, width: int, height: int, origin: Point = (0, 0)) -> None:
        self._origin = origin
        # Reducing needs premultiplied alpha, and opaque shapes are the same either way.
        self._image = Image.new("RGBa", (width * _SCALE, height * _SCALE))
        self._draw = ImageDraw.Draw(self._image)

    @classmethod
    def centred(cls, width: int, height: int) -> Self:
        """A pen with (0, 0) in the middle of its picture."""
        return cls(width, height, origin=(-width / 2, -height / 2))

    def _scaled(self, point: Point) -> Point:
        return (point[0] - self._origin[0]) * _SCALE, (point[1] - self._origin[1]) * _SCALE

    def box(
        self,
        edges: tuple[float, float, float, float],
        radius: float,
        fill: str | None,
        outline: float = 0,
        colour: str = art.INK,
    ) -> None:
        corners = self._scaled(edges[:2]), self._scaled(edges[2:])
        self._draw.rounded_rectangle(corners, radius * _SCALE, fill, colour, round(outline * _SCALE))

    def disc(self, centre: Point, radius: float, fill: str, outline: float = 0) -> None:
        self._draw.circle(self._scaled(centre), radius * _SCALE, fill, art.INK, round(outline * _SCALE))

    def line(self, points: Sequence[Point], width: float, colour: str) -> None:
        self._draw.line([self._scaled(point) for point in points], colour, round(width * _SCALE))
        for point in points:
            self.disc(point, width / 2, colour)

    def polygon(self, points: Sequence[Point], fill: str, outline: float = 0, colour: str = art.INK) -> None:
        if outline:
            self.line([*points, points[0]], 2 * outline, colour)
        self._draw.polygon([self._scaled(point) for point in points], fill)

    def finish(self, tilt: float = 0) -> Image.Image:
        return (self._image.rotate(tilt) if tilt else self._image).reduce(_SCALE).convert("RGBA")


@dataclass(frozen=True, slots=True, eq=False)
class Sticker:
    pixels: Image.Image
    mask: Image.Image | None = None
    offset: Point = (0, 0)  # from the centre of the drawing to the corner of `pixels`

    def at(self, centre: Point) -> "Placed":
        return Placed(self, round(centre[0] + self.offset[0]), round(centre[1] + self.offset[1]))


class Placed(NamedTuple):
    sticker: Sticker
    left: int
    top: int


def cut_out(drawing: Image.Image, ground: str = art.LAWN) -> Sticker:
    """Palette images cannot be blended, so soft edges are blended now, with the colour they will lie on."""
    covered = Image.frombytes("L", drawing.size, drawing.getchannel("A").tobytes().translate(_COVERED))
    left, top, right, bottom = inked = covered.getbbox() or (0, 0, 1, 1)
    blended = Image.new("RGB", (right - left, bottom - top), ground)
    blended.paste(drawing, (-left, -top), drawing)
    mask = covered.crop(inked).convert("1", dither=Image.Dither.NONE)
    return Sticker(art.indexed(blended), mask, (left - drawing.width / 2, top - drawing.height / 2))


def sticker(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Sticker]:
    """Turn a function that draws in RGBA into one that returns a cached sticker for the lawn."""

    def drawn(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sticker:
        return cut_out(draw(*arguments, **keywords))

    return cast("Callable[Arguments, Sticker]", lru_cache(maxsize=128)(drawn))


@lru_cache(maxsize=256)
def artwork(name: str, height: int, ground: str = art.LAWN) -> Sticker:
    return cut_out(art.sprite(name, height), ground)


@lru_cache(maxsize=1024)
def words(text: str, slot: Slot, ground: str, colour: str = art.INK, outline: int = 0) -> Sticker:
    return cut_out(lettering(text, slot, colour, outline), ground)


def pasted(stickers: Iterable[Placed], box: tuple[int, int, int, int]) -> Image.Image:
    """The part of a picture that lies in `box`."""
    left, top, right, bottom = box
    image = Image.new("P", (right - left, bottom - top))
    for each, x, y in stickers:
        image.paste(each.pixels, (x - left, y - top), each.mask)
    return image


def whole_image(stickers: Iterable[Placed], size: tuple[int, int]) -> Image.Image:
    image = pasted(stickers, (0, 0, *size))
    image.putpalette(art.colours())
    return image


class Strip(NamedTuple):
    """Some rows of a picture, and the stickers that reach into them."""

    width: int
    top: int
    bottom: int
    stickers: tuple[Placed, ...]


def strips(stickers: Iterable[Placed], width: int, cuts: Sequence[int]) -> list[Strip]:
    on_each: list[list[Placed]] = [[] for _ in cuts[1:]]
    for placed in stickers:
        top, bottom = max(placed.top, 0), placed.top + placed.sticker.pixels.height
        for reached in on_each[bisect_right(cuts, top) - 1 : bisect_left(cuts, bottom)]:
            reached.append(placed)
    return [Strip(width, *rows, tuple(on)) for rows, on in zip(pairwise(cuts), on_each, strict=True)]


def compressed(strip: Strip, thorough: bool = False) -> png.Band:
    # A PNG's row begins with its filter. The column left of the picture stays zero: the filter "none".
    rows = pasted(strip.stickers, (-1, strip.top, strip.width, strip.bottom))
    return png.compress_band(rows.tobytes(), thorough)
