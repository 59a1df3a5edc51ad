"""Where things are on the board: a cat in each corner, a week along each side, lanes on the diagonals.

Everything is described for red's corner and the top side, then turned about the centre.
"""

from typing import NamedTuple

from game.board import FIRST_MONDAY, WEEK, Colour, Position, Zone

Point = tuple[float, float]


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
EMBLEM_SIZE = 50

_FIELD_GAP = 3
_FIELD_OUTER, _NAME_INNER, _FIELD_INNER = 10, 90, 160
_TRACK = 177  # the die's path runs just inside the fields
_HOP_FOOT, _HOP_TOP = 200, 227  # the card's path hops inside that
_ARROW_HEAD = ((176, 0), (205, -18), (205, 18))  # as (inset, along)
_CORNER_CLEARANCE = {0: 16, WEEK - 1: -16}  # Sunday's and Monday's hops keep apart in the corner
_STONES = (280, 342, 404)

# The lawns between the lanes hold the panels that tell the turn.
TOP_PANEL: Point = (MIDDLE, 301)
BOTTOM_PANEL: Point = (MIDDLE, 724)
LEFT_PANEL: Point = (304, MIDDLE)
RIGHT_PANEL: Point = (718, MIDDLE)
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


def _slice_of_day(index: int, outer: int, inner: int) -> Box:
    half = FIELD_PITCH / 2 - _FIELD_GAP
    (x0, y0), (x1, y1) = beside_day(index, outer, -half), beside_day(index, inner, half)
    return Box(round(min(x0, x1)), round(min(y0, y1)), round(max(x0, x1)), round(max(y0, y1)))


def field_box(index: int) -> Box:
    return _slice_of_day(index, _FIELD_OUTER, _FIELD_INNER)


def name_box(index: int) -> Box:
    """The outer part of a day field, which nothing ever covers."""
    return _slice_of_day(index, _FIELD_OUTER, _NAME_INNER)


def name_point(index: int) -> Point:
    return beside_day(index, 52)


def emblem_point(index: int) -> Point:
    return beside_day(index, 124)


def cat_point(colour: Colour) -> Point:
    return on_diagonal(colour, CAT_SIZE / 2 + 2)


def track_point(colour: Colour, at: Position) -> Point:
    """Where the die's path passes a field."""
    match at.zone:
        case Zone.DAY:
            return beside_day(at.index, _TRACK)
        case Zone.CAT:
            return on_diagonal(colour, _TRACK)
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


def pawn_spot(colour: Colour, at: Position, place: int, crowd: int) -> tuple[Point, int]:
    """The centre and height of a pawn that is number `place` of the `crowd` on its field."""
    if at.zone is not Zone.DAY:
        x, y = track_point(colour, at)
        return (x, y - 4), 100 if at.zone is Zone.CENTRE else 84
    if crowd == 1:
        return beside_day(at.index, 137), 92
    if crowd == 2:
        return beside_day(at.index, 130, 48 * place - 24), 70
    x, y = beside_day(at.index, 144)
    row, column = divmod(place, 2)
    alone_in_row = crowd == 3 and row == 1
    return (x + (0 if alone_in_row else 48 * column - 24), y + 46 * row - 23), 62
