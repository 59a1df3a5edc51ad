"""Who plays a colour: one person at a seat, or a team. `Sides` lists all that depends on which."""

from game.tables.sides.base import Sides as Sides
from game.tables.sides.seats import Seats
from game.tables.sides.teams import Teams
from game.tables.table import Table

_SEATS, _TEAMS = Seats(), Teams()


def of(table: Table) -> Sides:
    return _TEAMS if table.options.mode.rules.together else _SEATS
