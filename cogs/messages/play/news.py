"""Telling a table's news. Its narrator tells those of play."""

from cogs.messages.play.sides import narrator
from cogs.messages.play.sides.base import Narrator
from cogs.messages.wording import mention, small
from game.tables.news import SHOWN_BY_LOBBY
from game.tables.table import Event, Notice, Phase, Table

MOST_REMINDED = 25  # in a party

# These name someone who may since have been forgotten; their seat then reads as a stand-in's.
_ABOUT_A_PERSON = (Event.LEFT, Event.KICKED, Event.KICKED_FROM_LOBBY)
_REMOVALS = (Event.KICKED, Event.KICKED_FROM_LOBBY, Event.BARRED)


def tell(table: Table) -> list[str]:
    """The news, oldest first."""
    teller, lines = narrator(table), []
    for notice in _told(table):
        lines += teller.tell(notice) if _of_play(notice) else [_sentence(teller, notice)]
    return lines


def caption(table: Table) -> str:
    """What this version's message will fold to."""
    teller = narrator(table)
    say = teller.wording.say
    if table.phase is Phase.LOBBY:
        seats = " · ".join(teller.side(seat.colour) for seat in table.seats)
        return "\n".join(
            [*removals(table), say("fold-lobby", mode=say(f"mode-{table.options.mode}"), seats=seats)]
        )
    lines = (teller.log(notice) if _of_play(notice) else _sentence(teller, notice) for notice in _told(table))
    return teller.caption([line for line in lines if line]) or small(say("fold-earlier"))


def removals(table: Table) -> list[str]:
    """The lines that say who removed whom. They must stay in the channel."""
    return [_sentence(narrator(table), notice) for notice in table.news if notice.event in _REMOVALS]


def _told(table: Table) -> list[Notice]:
    return [notice for notice in table.news if notice.event not in SHOWN_BY_LOBBY]


def _of_play(notice: Notice) -> bool:
    return bool(notice.turn) or notice.event in (Event.BEGAN, Event.DREW, Event.ROUND_CLOSED)


def _sentence(teller: Narrator, notice: Notice) -> str:
    wording, table, seat = teller.wording, teller.table, notice.seat
    by = wording.who(None) if notice.by is None else mention(notice.by)
    if seat is None and notice.event is Event.BARRED:
        who = mention(notice.about) if notice.about else wording.who(None)
    elif seat is None and notice.event is Event.REMINDED:
        who = wording.people(table.awaited, MOST_REMINDED)
    elif seat is None:
        who = by
    elif seat.vacant and (notice.event in _ABOUT_A_PERSON or not teller.has_stand_ins):
        who = wording.who(None)
    else:
        who = wording.who(seat)
    stand_in_follows = seat and teller.has_stand_ins and table.phase.live
    for_good = notice.event in (Event.LEFT, Event.KICKED) and not stand_in_follows
    return wording.say(f"news-{notice.event}{'-for-good' if for_good else ''}", who=who, by=by)
