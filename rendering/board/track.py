"""What lies on the track: the pawns, the rings around fields, and the paths of a turn.

The die's path is a line of numbered beads, the card's a row of hops, and the way home is dotted.
A stretch of path is drawn relative to its own start, so that one sticker serves every field where it fits.
"""

import math
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import pairwise

from PIL import Image

from game.board import LANE, RING, Colour, Position, Zone, days_on, route_home
from game.match import Draw, Pawn, Turn
from rendering.board import layout
from rendering.drawing import art
from rendering.drawing.art import Point
from rendering.drawing.stickers import Pen, Placed, artwork, sticker
from rendering.drawing.text import Slot, lettering

_START: Point = (0, 0)
_MARGIN = 12
_CURVE_STEPS = 24
_DOT_SPACING = 24
_PAW_PRINTS = ((0.25, 0), (0.75, 14))  # how far along a stretch, and how far inside it


@sticker
def _emblem_cover(size: tuple[int, int], weekday: int) -> Image.Image:
    """Hides the emblem, which would peep out from behind a pawn."""
    return Image.new("RGBA", size, art.WEEKDAY_COLOURS[weekday])


@sticker
def _ring(width: int, height: int, colour: str) -> Image.Image:
    pen = Pen(width + 16, height + 16, origin=(-8, -8))
    pen.box((-7, -7, width + 7, height + 7), layout.FIELD_RADIUS + 7, None, 11, art.WHITE)
    pen.box((-4, -4, width + 4, height + 4), layout.FIELD_RADIUS + 4, None, 6, colour)
    return pen.finish()


def field_ring(field: Position, colour: str) -> Placed:
    box = layout.field_box(field.index)
    return _ring(*box.size, colour).at(box.centre)


def seats(pawns: Sequence[Pawn]) -> Iterator[Placed]:
    """The cat of an empty seat sleeps, and a complete puzzle delights the cat and lights the stones ahead."""
    seated = {pawn.colour: pawn for pawn in pawns}
    for colour in Colour:
        if colour not in seated:
            yield artwork(f"corner-asleep-{colour}", layout.CAT_SIZE).at(layout.cat_point(colour))
        elif seated[colour].homeward:
            yield artwork(f"corner-welcoming-{colour}", layout.CAT_SIZE).at(layout.cat_point(colour))
            light = artwork(f"lit-stone-{colour}", 48)
            ahead = route_home(colour, seated[colour].at)
            yield from (light.at(layout.track_point(colour, at)) for at in LANE if at in ahead)


def standing(pawns: Sequence[Pawn]) -> Iterator[Placed]:
    crowds: defaultdict[Position, list[Colour]] = defaultdict(list)
    for pawn in pawns:
        crowds[pawn.at].append(pawn.colour)
    for at in crowds:
        if at.zone is Zone.DAY:
            emblem = layout.emblem_box(at.index)
            yield _emblem_cover(emblem.size, at.weekday).at(emblem.centre)
    for at, colours in crowds.items():
        for place, colour in enumerate(colours):
            centre, height = layout.pawn_spot(colour, at, place, len(colours))
            yield artwork(f"pawn-{colour}", height).at(centre)


@sticker
def numbered_disc(number: int, radius: int, fill: str, colour: str) -> Image.Image:
    pen = Pen.centred(2 * radius + 24, 2 * radius + 24)
    pen.disc((0, 0), radius, fill, outline=3)
    disc, size = pen.finish(), round(1.6 * radius)
    digit = lettering(str(number), Slot(size, 2 * radius, size, size), colour)
    art.stamp(disc, digit, (radius + 12, radius + 12))
    return disc


def _pen_for(points: Sequence[Point]) -> Pen:
    """A pen with `_START` in the middle of its picture and room for `points`."""
    half_width, half_height = (math.ceil(max(map(abs, axis))) + _MARGIN for axis in zip(*points, strict=True))
    return Pen.centred(2 * half_width, 2 * half_height)


def _seen_from(start: Point, point: Point) -> Point:
    return point[0] - start[0], point[1] - start[1]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _on_curve(controls: Sequence[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [_between(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


@sticker
def _stride(colour: Colour, end: Point) -> Image.Image:
    pen = _pen_for([end])
    pen.line((_START, end), 18, art.INK)
    pen.line((_START, end), 12, art.PLAYERS[colour].main)
    return pen.finish()


@cache
def _hop_between(here: int, there: int, last: bool) -> Placed:
    curve, head = layout.hop_curve(here, there), layout.arrow_head(there) if last else []
    controls, arrow_head = (tuple(_seen_from(curve[0], each) for each in part) for part in (curve, head))
    return _hop(controls, arrow_head).at(curve[0])


@sticker
def _hop(controls: tuple[Point, ...], arrow_head: tuple[Point, ...]) -> Image.Image:
    curve = [_on_curve(controls, step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1)]
    pen = _pen_for([*curve, *arrow_head])
    pen.line(curve, 17, art.WHITE)
    if arrow_head:
        pen.polygon(arrow_head, art.LOS, 4, art.WHITE)
    pen.line(curve, 10, art.LOS)
    return pen.finish()


@sticker
def _dots(colour: Colour, end: Point) -> Image.Image:
    pen = _pen_for([end])
    count = round(math.dist(_START, end) / _DOT_SPACING)
    for step in range(1, count):
        pen.disc(_between(_START, end, step / count), 6.5, art.WHITE, outline=2)
    pen.disc(end, 12, art.PLAYERS[colour].main, outline=3)
    return pen.finish()


@sticker
def _paw_print(colour: Colour, heading: int) -> Image.Image:
    return art.sprite(f"paw-{colour}", 40).rotate(-90 - heading, Image.Resampling.BILINEAR)


def _die_path(
    colour: Colour, start: Position, steps: Sequence[Position], marked: Container[Position] = ()
) -> Iterator[Placed]:
    """On `marked` fields a card's marker replaces the bead."""
    points = [layout.track_point(colour, at) for at in (start, *steps)]
    yield from (_stride(colour, _seen_from(here, there)).at(here) for here, there in pairwise(points))
    for number, at in enumerate(steps, 1):
        if at not in marked:
            yield numbered_disc(number, 18, art.WHITE, art.INK).at(points[number])


def path_over_days(roll: Draw | Turn, marked: Container[Position] = ()) -> Iterator[Placed]:
    steps = [days_on(roll.player, roll.start, step + 1) for step in range(roll.die)]
    return _die_path(roll.player, roll.start, steps, marked)


def path_towards_home(turn: Turn) -> Iterator[Placed]:
    if turn.at != turn.start:
        # The last step is left out, or the path would cross the centre's name.
        yield from _die_path(turn.player, turn.start, route_home(turn.player, turn.start)[:-1][: turn.die])


def card_path(start: Position, offset: int) -> Iterator[Placed]:
    direction = 1 if offset > 0 else -1
    fields = [(start.index + direction * step) % RING for step in range(abs(offset) + 1)]
    return (_hop_between(here, there, there == fields[-1]) for here, there in pairwise(fields))


def _stretches_to_cat(colour: Colour, start: Position) -> Iterator[tuple[Point, Point]]:
    route = [at for at in (start, *route_home(colour, start)) if at.zone in (Zone.DAY, Zone.CAT)]
    return pairwise(layout.track_point(colour, at) for at in route)


def way_home(colour: Colour, start: Position) -> Iterator[Placed]:
    """Dots as far as the lane, whose stones are lit instead."""
    for here, there in _stretches_to_cat(colour, start):
        yield _dots(colour, _seen_from(here, there)).at(here)


def run_to_cat(turn: Turn) -> Iterator[Placed]:
    """Paw prints to the cat, from the pawn's hollow shape on the day that completed the puzzle."""
    if not turn.runs_to_cat:
        return
    for here, there in _stretches_to_cat(turn.player, turn.reached):
        across, down = _seen_from(here, there)
        heading = math.atan2(down, across)
        paw = _paw_print(turn.player, round(math.degrees(heading)))
        for share, aside in _PAW_PRINTS:
            x, y = _between(here, there, share)
            yield paw.at((x - aside * math.sin(heading), y + aside * math.cos(heading)))
    yield artwork(f"ghost-{turn.player}", 60).at(layout.emblem_box(turn.reached.index).centre)
