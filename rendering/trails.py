"""The paths of a turn: the die's is a line of numbered beads, the card's a row of hops, the way home dotted."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from game.board import RING, Colour, Position, Zone, route_home
from rendering import art, layout, theme
from rendering.layout import Point
from rendering.pen import Pen
from rendering.stickers import Drawing, Sticker, sticker
from rendering.text import Slot, lettering

_MARGIN = 30
_CURVE_STEPS = 16
_DOT_SPACING = 24


def _pen_around(points: Sequence[Point]) -> tuple[Pen, Point]:
    """A pen that draws in board coordinates, and the centre of its picture."""
    xs, ys = zip(*points, strict=True)
    box = layout.Box(
        int(min(xs)) - _MARGIN, int(min(ys)) - _MARGIN, int(max(xs)) + _MARGIN, int(max(ys)) + _MARGIN
    )
    return Pen(*box.size, origin=(box.left, box.top)), box.centre


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _on_curve(controls: Sequence[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [_between(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


@lru_cache(maxsize=16)
def numbered_disc(number: int, radius: int, fill: str, colour: str) -> Image.Image:
    pen = Pen(2 * radius + 24, 2 * radius + 24)
    centre = (radius + 12, radius + 12)
    pen.disc(centre, radius, fill, outline=3)
    disc = pen.finish()
    size = round(1.6 * radius)
    art.stamp(disc, lettering(str(number), Slot(size, 2 * radius, size, size), colour), centre)
    return disc


@sticker
def stride(colour: Colour, start: Point, end: Point) -> Drawing:
    pen, centre = _pen_around((start, end))
    pen.line((start, end), 18, theme.INK)
    pen.line((start, end), 12, theme.PLAYERS[colour].main)
    return pen.finish(), centre


@sticker
def bead(number: int, centre: Point) -> Drawing:
    return numbered_disc(number, 18, theme.WHITE, theme.INK), centre


@sticker
def ghost(colour: Colour, centre: Point) -> Drawing:
    """Where the pawn stood."""
    return art.sprite(f"ghost-{colour}", 52), centre


@sticker
def hop(start: int, end: int, last: bool) -> Drawing:
    controls = layout.hop_curve(start, end)
    curve = [_on_curve(controls, step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1)]
    pen, centre = _pen_around(curve)
    pen.line(curve, 16, theme.WHITE)
    if last:
        head = layout.arrow_head(end)
        pen.line([*head, head[0]], 8, theme.WHITE)
        pen.polygon(head, theme.LOS)
    pen.line(curve, 9, theme.LOS)
    return pen.finish(), centre


@sticker
def dots(colour: Colour, start: Point, end: Point) -> Drawing:
    pen, centre = _pen_around((start, end))
    count = round(math.dist(start, end) / _DOT_SPACING)
    for step in range(1, count):
        pen.disc(_between(start, end, step / count), 7, theme.PLAYERS[colour].main, outline=2)
    pen.disc(end, 10, theme.PLAYERS[colour].main, outline=2.5)
    return pen.finish(), centre


@sticker
def choice_marker(number: int, index: int, shared: bool) -> Drawing:
    along = (48 * number - 72) if shared else 0
    return numbered_disc(number, 25, theme.LOS, theme.WHITE), layout.beside_day(index, 196, along)


def die_path(
    colour: Colour, start: Position, steps: Sequence[Position], arrow_at: Position | None = None
) -> Iterator[Sticker]:
    """`arrow_at` is the field where the card's arrow takes the place of a bead."""
    points = [layout.track_point(colour, at) for at in (start, *steps)]
    yield from (stride(colour, *ends) for ends in pairwise(points))
    yield ghost(colour, points[0])
    yield from (bead(number, points[number]) for number, at in enumerate(steps, 1) if at != arrow_at)


def card_path(start: Position, offset: int) -> Iterator[Sticker]:
    direction = 1 if offset > 0 else -1
    fields = [(start.index + direction * step) % RING for step in range(abs(offset) + 1)]
    for number, ends in enumerate(pairwise(fields), 1):
        yield hop(*ends, number == abs(offset))


def way_home(colour: Colour, start: Position) -> Iterator[Sticker]:
    """Dots as far as the lane, whose stones are lit instead."""
    route = [at for at in (start, *route_home(colour, start)) if at.zone in (Zone.DAY, Zone.CAT)]
    points = [layout.track_point(colour, at) for at in route]
    yield from (dots(colour, *ends) for ends in pairwise(points))
