"""The messages of seats and of teams. `Narrator` lists all that they say differently."""

from cogs.messages.play.sides.base import Narrator
from cogs.messages.play.sides.rivals import RivalsNarrator
from cogs.messages.play.sides.seats import SeatsNarrator
from cogs.messages.play.sides.teams import TeamsNarrator
from cogs.messages.wording import Wording
from game.match import Mode
from game.tables import sides
from game.tables.sides.seats import Seats
from game.tables.sides.teams import Teams
from game.tables.table import Table

_NARRATORS: dict[type[sides.Sides], type[Narrator]] = {Seats: SeatsNarrator, Teams: TeamsNarrator}
_OWN_NARRATORS: dict[Mode, type[Narrator]] = {Mode.RIVALS: RivalsNarrator}


def narrator(table: Table, wording: Wording | None = None) -> Narrator:
    """In the table's own languages, unless a private reply needs its reader's."""
    return narrator_of(table.options.mode)(table, wording or Wording.of(table.options))


def narrator_of(mode: Mode) -> type[Narrator]:
    return _OWN_NARRATORS.get(mode) or _NARRATORS[type(sides.of_mode(mode))]
