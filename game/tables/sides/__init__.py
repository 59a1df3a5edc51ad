"""Who plays a colour: one person at a seat, or a team. `Sides` lists all that depends on which."""

from game.match import Mode
from game.modes import rules_of
from game.modes.order import ALL_AT_ONCE, IN_TURN
from game.tables.sides.base import Sides as Sides
from game.tables.sides.seats import Seats
from game.tables.sides.teams import Teams
from game.tables.table import Table

_BY_ORDER = {IN_TURN: Seats(), ALL_AT_ONCE: Teams()}


def of(table: Table) -> Sides:
    return of_mode(table.options.mode)


def of_mode(mode: Mode) -> Sides:
    return _BY_ORDER[rules_of(mode).order]
