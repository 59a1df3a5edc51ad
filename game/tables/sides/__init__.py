"""Who plays a colour: one person at a seat, or a team.

`Seats` and `Teams` have the same methods and no state. Each method takes the table, and an action returns the
next one.
"""

from game.match import Mode
from game.modes import rules_of
from game.tables.sides.seats import Seats
from game.tables.sides.teams import Teams
from game.tables.table import Table

Sides = Seats | Teams
_SEATS, _TEAMS = Seats(), Teams()


def of(table: Table) -> Sides:
    return of_mode(table.options.mode)


def of_mode(mode: Mode) -> Sides:
    return _TEAMS if rules_of(mode).all_at_once else _SEATS
