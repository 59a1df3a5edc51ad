"""A clock runs only while its player can act. It is not stopped: it gets the lost time back when read."""

from bot.runtime.clock import SMALLEST_JUMP_SECONDS
from bot.runtime.outages import Outages
from data.stored import Game
from game.tables.options import MIN_TURN_SECONDS
from game.tables.table import Table

NEGLIGIBLE_SECONDS = 0.25
LONG_OVERDUE_SECONDS = 60


def given_back(game: Game, outages: Outages, moment: float) -> Table:
    """The table with the time that it spent off the screen or in an outage. The same object if none."""
    table, display = game.table, game.display
    if not table.phase.live:
        return table
    since = display.counted_until or table.active_at
    if since > moment + SMALLEST_JUMP_SECONDS:  # the date was set back
        return table.postponed(moment - since)
    shown_until = min(display.hidden_since or since, moment) if game.unshown else moment
    spans = outages.between(game.guild_id, since, shown_until)
    lost = sum(end - start for start, end in spans) + moment - shown_until
    if spans and table.deadline is not None and table.waits_for_people:
        back_at = spans[-1][1]
        if table.deadline + lost < back_at - LONG_OVERDUE_SECONDS:  # a restored backup, say
            lost = moment - since
        # Whoever was turned away needs a moment to notice that play is back.
        lost = max(lost, back_at + MIN_TURN_SECONDS - table.deadline)
    return table.postponed(lost) if lost > NEGLIGIBLE_SECONDS else table
