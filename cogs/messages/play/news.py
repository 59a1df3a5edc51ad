"""Telling a table's news."""

from typing import Protocol

from bot.i18n import languages
from cogs.messages.play import brief, rounds, turns
from cogs.messages.play.corrections import missed
from cogs.messages.wording import Wording, mention, small
from data.queries.guilds import Layout
from game.match import Draw, Match, Turn
from game.tables.table import Event, Notice, Phase, Table

# These name someone who may since have been forgotten; their seat then reads as a stand-in's.
_ABOUT_A_PERSON = (Event.LEFT, Event.KICKED, Event.LEFT_LOBBY, Event.KICKED_FROM_LOBBY)
_MARKS = {Event.TIMED_OUT: " ⏰", Event.STOOD_IN: " 🤖"}
_SHOWN_BY_THE_TABLE = (Event.DREW, Event.ROUND_CLOSED)


class _Teller(Protocol):
    def tell_turn(self, wording: Wording, who: str, turn: Turn, match: Match) -> list[str]: ...

    def tell_draw(self, wording: Wording, who: str, draw: Draw, match: Match) -> list[str]: ...


_TELLERS: dict[Layout, _Teller] = {Layout.COMPACT: brief, Layout.FULL: turns}


def tell(table: Table, layout: Layout = Layout.FULL) -> list[str]:
    """The news, oldest first."""
    return [line for notice in table.news for line in _tell(table, notice, layout)]


def story(table: Table, layout: Layout) -> list[str]:
    """The news, the open draw or else the last turn, and earlier turns that a person must not miss."""
    wording, match = Wording.of(table.options), table.require_match()
    if table.in_teams:
        return [*tell(table, layout), *rounds.tell(wording, table)]
    if match.draw:
        asked = _TELLERS[layout].tell_draw(wording, wording.who(table.acting), match.draw, match)
        return [*tell(table, layout), *asked]
    repeated = [] if any(notice.turn for notice in table.news) else _last_turn(table, match)
    told = [*repeated, *table.news]
    lines = [line for notice in told for line in _tell(table, notice, layout)]
    return [*_recalled(wording, table, {notice.number for notice in told if notice.turn}), *lines]


def caption(table: Table) -> str:
    """What this version's message will fold to."""
    wording = Wording.of(table.options)
    if table.phase is Phase.LOBBY:
        seats = " · ".join(wording.side(table, seat.colour) for seat in table.seats)
        return wording.say("fold-lobby", mode=wording.say(f"mode-{table.options.mode}"), seats=seats)
    lines = [line for notice in table.news if (line := _log(wording, table, notice))]
    if table.in_teams and table.match and any(notice.event in _SHOWN_BY_THE_TABLE for notice in table.news):
        return "\n".join([*lines, rounds.log(wording, table)])
    line = " ".join(lines) or wording.say("fold-earlier")
    # Small print for what the next message repeats.
    return small(line) if all(notice.event is Event.DREW for notice in table.news) else line


def _last_turn(table: Table, match: Match) -> list[Notice]:
    if table.recent and table.recent[-1].number == match.turns:
        return [table.recent[-1]]
    turn = match.last
    return [Notice(Event.PLAYED, table.seat(turn.player), turn=turn, number=match.turns)] if turn else []


def _recalled(wording: Wording, table: Table, told: set[int]) -> list[str]:
    """The last turn of whoever must act, and the last person's while only computers have moved since."""
    own = [n for n in table.recent if n.seat and n.seat.user and n.event is not Event.STOOD_IN]
    acting, mode = table.acting and table.acting.user, table.options.mode
    wanted = [n for n in own if n.number not in told and (n is own[-1] or _user(n) == acting)]
    # A phone has room for one whole correction, and for less of it beside another person's turn.
    misses = sum(missed(notice.turn, mode) for notice in wanted if notice.turn)
    room = 1 if wanted[1:] else 2 if acting and wanted and _user(wanted[0]) != acting else None
    lines: list[str] = []
    for notice in wanted:
        if notice.turn:
            who, corrected = wording.who(notice.seat), notice is own[-1] and misses == 1
            first, *rest = brief.recall_turn(wording, who, notice.number, notice.turn, mode, corrected)
            lines += map(small, [first + _MARKS.get(notice.event, ""), *rest[:room]])
    return lines


def _user(notice: Notice) -> int | None:
    return notice.seat.user if notice.seat else None


def _tell(table: Table, notice: Notice, layout: Layout) -> list[str]:
    wording, match = Wording.of(table.options), table.match
    if notice.event in _SHOWN_BY_THE_TABLE or (notice.turn and table.in_teams):
        return []
    if match and notice.turn:
        return _tell_turn(wording, notice, notice.turn, match, layout)
    if match and notice.event is Event.BEGAN:
        return [] if table.in_teams else _tell_opening(wording, table, match)
    return [_sentence(wording, table, notice)]


def _tell_turn(wording: Wording, notice: Notice, turn: Turn, match: Match, layout: Layout) -> list[str]:
    who, seat = wording.who(notice.seat), notice.seat
    lines = _TELLERS[layout].tell_turn(wording, who, turn, match)
    by_computer = _user(notice) is None or notice.event is Event.STOOD_IN
    if layout is Layout.COMPACT and by_computer and turn.card and match.mode.rules.verdict(turn):
        lines = [brief.tell_aside(wording, who, turn, turn.card, match.mode)]
    if notice.event not in _MARKS or (seat and seat.vacant):
        return lines
    preface = wording.say(f"news-{notice.event}")
    return [small(preface) if layout is Layout.COMPACT else preface, *lines]


def _log(wording: Wording, table: Table, notice: Notice) -> str:
    match, who = table.match, wording.who(notice.seat)
    if table.in_teams and (notice.turn or notice.event in (*_SHOWN_BY_THE_TABLE, Event.BEGAN)):
        return ""
    if match and notice.turn:
        return brief.log_turn(wording, who, notice.number, notice.turn, match.mode) + _MARKS.get(
            notice.event, ""
        )
    if notice.event is Event.DREW:
        return brief.log_draw(wording, who, notice.number, match.draw) if match and match.draw else ""
    if match and notice.event is Event.BEGAN:
        return _tell_opening(wording, table, match)[-1]
    return _sentence(wording, table, notice)


def _sentence(wording: Wording, table: Table, notice: Notice) -> str:
    seat, options = notice.seat, table.options
    by = wording.who(None) if notice.by is None else mention(notice.by)
    if seat is None:
        who = by
    elif seat.vacant and (notice.event in _ABOUT_A_PERSON or table.in_teams):
        who = wording.who(None)
    elif notice.event is Event.BARRED:
        who = mention(seat.user) if seat.user else wording.who(None)
    else:
        who = wording.who(seat)
    no_stand_in = notice.event in (Event.LEFT, Event.KICKED) and (
        not seat or table.in_teams or not table.phase.live
    )
    return wording.say(
        f"news-{notice.event}-for-good" if no_stand_in else f"news-{notice.event}",
        who=who,
        by=by,
        mode=wording.say(f"mode-{options.mode}"),
        cards=languages.name(wording.cards, wording.language),
        teams=options.teams,
    )


def _tell_opening(wording: Wording, table: Table, match: Match) -> list[str]:
    lines = []
    for number, rolls in enumerate(match.opening):
        dice = (
            wording.say("opening-roll", who=wording.who(table.seat(c)), die=str(die))
            for c, die in rolls.items()
        )
        lines.append(wording.say("opening-tie" if number else "opening-rolls", dice=", ".join(dice)))
    return [*lines, wording.say("opening-starter", who=wording.who(table.seat(match.starter)))]
