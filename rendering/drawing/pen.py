"""Smooth shapes. Pillow does not anti-alias them, so they are drawn large and reduced."""

from collections.abc import Sequence
from typing import Self

from PIL import Image, ImageDraw

from rendering.drawing import theme
from rendering.drawing.art import Point

_SCALE = 3


class Pen:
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
        colour: str = theme.INK,
    ) -> None:
        corners = self._scaled(edges[:2]), self._scaled(edges[2:])
        self._draw.rounded_rectangle(corners, radius * _SCALE, fill, colour, round(outline * _SCALE))

    def disc(self, centre: Point, radius: float, fill: str, outline: float = 0) -> None:
        self._draw.circle(self._scaled(centre), radius * _SCALE, fill, theme.INK, round(outline * _SCALE))

    def line(self, points: Sequence[Point], width: float, colour: str) -> None:
        self._draw.line([self._scaled(point) for point in points], colour, round(width * _SCALE))
        for point in points:
            self.disc(point, width / 2, colour)

    def polygon(
        self, points: Sequence[Point], fill: str, outline: float = 0, colour: str = theme.INK
    ) -> None:
        if outline:
            self.line([*points, points[0]], 2 * outline, colour)
        self._draw.polygon([self._scaled(point) for point in points], fill)

    def finish(self, tilt: float = 0) -> Image.Image:
        return (self._image.rotate(tilt) if tilt else self._image).reduce(_SCALE).convert("RGBA")
