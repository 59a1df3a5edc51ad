"""Where things are on the board: a cat in each corner, a week along each side, lanes on the diagonals.

Everything is described for red's corner and the top side, then turned about the centre.
"""

from functools import cache
from typing import NamedTuple

from game.board import FIRST_MONDAY, WEEK, Colour, Position, Zone
from rendering.drawing.art import Point


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


SIZE = 1024
MIDDLE = SIZE // 2
CAT_SIZE = 176
FIELD_PITCH = 96
FIELD_RADIUS = 16
STONE_RADIUS = 28

_FIELD_GAP = 3
_FIELD_OUTER, _FIELD_INNER = 10, 160
_NAME_INSETS = (54, 52, 46, 52)  # by side; the top and bottom leave room above for the accent of Ś
TRACK = 180  # the die's path runs just inside the fields
_HOP_FOOT, _HOP_TOP = 202, 229  # the card's path hops inside that
_ARROW_HEAD = ((178, 0), (207, -18), (207, 18))  # as (inset, along)
_CORNER_CLEARANCE = {0: 16, WEEK - 1: -16}  # Sunday's and Monday's hops keep apart in the corner
_BY_THE_CAT = 166
_STONES = (280, 342, 404)

# The lawns between the lanes hold the panels that tell the turn.
TOP_PANEL: Point = (MIDDLE, 301)
BOTTOM_PANEL: Point = (MIDDLE, 724)
LEFT_PANEL: Point = (312, MIDDLE)
RIGHT_PANEL: Point = (712, MIDDLE)
CENTRE_NAME = Box(420, 524, 604, 568)


def turned(point: Point, quarters: int) -> Point:
    """`point` after quarter turns clockwise about the centre."""
    x, y = point
    for _ in range(quarters):
        x, y = SIZE - y, x
    return x, y


def side_of(colour: Colour) -> int:
    return FIRST_MONDAY[colour] // WEEK


def on_diagonal(colour: Colour, inset: float) -> Point:
    return turned((inset, inset), side_of(colour))


def beside_day(index: int, inset: float, along: float = 0) -> Point:
    """The point `inset` from the board's edge, `along` clockwise of a day field's middle."""
    side, weekday = divmod(index, WEEK)
    return turned((CAT_SIZE + FIELD_PITCH * (weekday + 0.5) + along, inset), side)


def _slice_of_day(index: int, outer: int, inner: int, half_width: int = FIELD_PITCH // 2 - _FIELD_GAP) -> Box:
    (x0, y0), (x1, y1) = beside_day(index, outer, -half_width), beside_day(index, inner, half_width)
    return Box(round(min(x0, x1)), round(min(y0, y1)), round(max(x0, x1)), round(max(y0, y1)))


@cache
def field_box(index: int) -> Box:
    return _slice_of_day(index, _FIELD_OUTER, _FIELD_INNER)


def name_point(index: int) -> Point:
    return beside_day(index, _NAME_INSETS[index // WEEK])


@cache
def emblem_box(index: int) -> Box:
    """Holds the day's emblem and, on a Monday, the triangle that shows the direction."""
    return _slice_of_day(index, 98, 150, half_width=40)


def cat_point(colour: Colour) -> Point:
    return on_diagonal(colour, CAT_SIZE / 2 + 1)


@cache
def track_point(colour: Colour, at: Position) -> Point:
    """Where the die's path passes a field."""
    match at.zone:
        case Zone.DAY:
            return beside_day(at.index, TRACK)
        case Zone.CAT:
            return on_diagonal(colour, TRACK)
        case Zone.LANE:
            return on_diagonal(colour, _STONES[at.index - 1])
        case Zone.CENTRE:
            return MIDDLE, MIDDLE - 40


def _beside_hop(index: int, inset: float, along: float = 0) -> Point:
    return beside_day(index, inset, along + _CORNER_CLEARANCE.get(index % WEEK, 0))


def hop_curve(start: int, end: int) -> list[Point]:
    """The Bézier control points of the card's hop between two neighbouring day fields."""
    controls = (start, _HOP_FOOT), (start, _HOP_TOP), (end, _HOP_TOP), (end, _HOP_FOOT)
    return [_beside_hop(index, inset) for index, inset in controls]


def arrow_head(index: int) -> list[Point]:
    """The triangle that ends the card's path and points at a day field."""
    return [_beside_hop(index, inset, along) for inset, along in _ARROW_HEAD]


def choice_point(index: int, number: int, shared: bool) -> Point:
    """Where the number of an offered card goes. Two that share a field stand side by side."""
    return _beside_hop(index, 194, 48 * number - 72 if shared else 0)


@cache
def pawn_spot(colour: Colour, at: Position, place: int, crowd: int) -> tuple[Point, int]:
    """The centre and height of a pawn that is number `place` of the `crowd` on its field."""
    if at.zone is Zone.CENTRE and crowd > 1:
        return (MIDDLE + 50 * place - 25 * (crowd - 1), MIDDLE - 32), 76
    if at.zone is not Zone.DAY:
        x, y = on_diagonal(colour, _BY_THE_CAT) if at.zone is Zone.CAT else track_point(colour, at)
        return (x, y - 4), 100 if at.zone is Zone.CENTRE else 84
    if crowd == 1:
        return beside_day(at.index, 132), 86
    if crowd == 2:
        return beside_day(at.index, 126, 48 * place - 24), 70
    x, y = beside_day(at.index, 143)
    row, column = divmod(place, 2)
    alone_in_row = crowd == 3 and row == 1
    return (x + (0 if alone_in_row else 48 * column - 24), y + 46 * row - 23), 62
