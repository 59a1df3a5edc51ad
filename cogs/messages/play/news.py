"""Telling a table's news."""

from cogs.messages.play import turns
from cogs.messages.wording import Wording, mention
from game.match import Match
from game.table import Event, Notice, Phase, Table

# These name someone who may since have been forgotten; their seat then reads as a stand-in's.
_ABOUT_A_PERSON = (Event.LEFT, Event.KICKED, Event.LEFT_LOBBY, Event.KICKED_FROM_LOBBY)
_LOG_MARKS = {Event.TIMED_OUT: " ⏰", Event.STOOD_IN: " 🤖"}


def tell(table: Table) -> list[str]:
    """The news in full, oldest first."""
    return [line for notice in table.news for line in _tell(table, notice)]


def caption(table: Table) -> str:
    """The one line that this version's message will fold to."""
    wording = Wording.of(table.options)
    if table.phase is Phase.LOBBY:
        seats = " · ".join(map(wording.who, table.seats))
        return wording.say("fold-lobby", mode=wording.say(f"mode-{table.options.mode}"), seats=seats)
    lines = [line for notice in table.news if (line := _log(wording, table, notice))]
    line = " ".join(lines) or wording.say("fold-earlier")
    # Small print for what the next message repeats.
    return f"-# {line}" if all(notice.event is Event.DREW for notice in table.news) else line


def _tell(table: Table, notice: Notice) -> list[str]:
    wording, match = Wording.of(table.options), table.match
    who = wording.who(notice.seat)
    if match and notice.turn:
        in_their_place = notice.event in _LOG_MARKS and not (notice.seat and notice.seat.vacant)
        preface = [wording.say(f"news-{notice.event}")] if in_their_place else []
        return preface + turns.tell_turn(wording, who, notice.turn, match)
    if notice.event is Event.DREW:
        return []  # the message itself shows the open draw
    if match and notice.event is Event.BEGAN:
        return _tell_opening(wording, table, match)
    return [_sentence(wording, table, notice)]


def _log(wording: Wording, table: Table, notice: Notice) -> str:
    match, who = table.match, wording.who(notice.seat)
    if match and notice.turn:
        return turns.log_turn(wording, who, notice.number, notice.turn, match.mode) + _LOG_MARKS.get(
            notice.event, ""
        )
    if notice.event is Event.DREW:
        return turns.log_draw(wording, who, notice.number, match.draw) if match and match.draw else ""
    if match and notice.event is Event.BEGAN:
        return _tell_opening(wording, table, match)[-1]
    return _sentence(wording, table, notice)


def _sentence(wording: Wording, table: Table, notice: Notice) -> str:
    seat = notice.seat
    forgotten = seat is not None and seat.vacant and notice.event in _ABOUT_A_PERSON
    return wording.say(
        f"news-{notice.event}",
        who=wording.who(None if forgotten else seat),
        by=wording.who(None) if notice.by is None else mention(notice.by),
        mode=wording.say(f"mode-{table.options.mode}"),
    )


def _tell_opening(wording: Wording, table: Table, match: Match) -> list[str]:
    lines = []
    for number, rolls in enumerate(match.opening):
        dice = " · ".join(f"{wording.who(table.seat(colour))} **{die}**" for colour, die in rolls.items())
        lines.append(wording.say("opening-tie" if number else "opening-rolls", dice=dice))
    last = match.opening[-1]
    return [
        *lines,
        wording.say("opening-starter", who=wording.who(table.seat(max(last, key=last.__getitem__)))),
    ]
