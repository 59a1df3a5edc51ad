"""The messages of seats and of teams. `Narrator` lists all that they say differently."""

from cogs.messages.play.sides.base import Narrator
from cogs.messages.play.sides.seats import SeatsNarrator
from cogs.messages.play.sides.teams import TeamsNarrator
from cogs.messages.wording import Wording
from game.match import Mode
from game.modes import rules_of
from game.tables.table import Table


def narrator(table: Table, wording: Wording | None = None) -> Narrator:
    """In the table's own languages, unless a private reply needs its reader's."""
    return narrator_of(table.options.mode)(table, wording or Wording.of(table.options))


def narrator_of(mode: Mode) -> type[Narrator]:
    return TeamsNarrator if rules_of(mode).all_at_once else SeatsNarrator
