"""Telling a table's news."""

from cogs.messages.play import turns
from cogs.messages.wording import Voice, mention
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
    voice = Voice.of(table.options)
    if table.phase is Phase.LOBBY:
        seats = " · ".join(map(voice.who, table.seats))
        return voice.say("fold-lobby", mode=voice.say(f"mode-{table.options.mode}"), seats=seats)
    lines = [line for notice in table.news if (line := _log(voice, table, notice))]
    line = " ".join(lines) or voice.say("fold-earlier")
    # Small print for what the next message repeats.
    return f"-# {line}" if all(notice.event is Event.DREW for notice in table.news) else line


def _tell(table: Table, notice: Notice) -> list[str]:
    voice, match = Voice.of(table.options), table.match
    who = voice.who(notice.seat)
    if match and notice.turn:
        in_their_place = notice.event in _LOG_MARKS and not (notice.seat and notice.seat.vacant)
        preface = [voice.say(f"news-{notice.event}")] if in_their_place else []
        return preface + turns.tell_turn(voice, who, notice.turn, match)
    if notice.event is Event.DREW:
        return []  # the message itself shows the open draw
    if match and notice.event is Event.BEGAN:
        return _tell_opening(voice, table, match)
    return [_sentence(voice, table, notice)]


def _log(voice: Voice, table: Table, notice: Notice) -> str:
    match, who = table.match, voice.who(notice.seat)
    if match and notice.turn:
        return turns.log_turn(voice, who, notice.number, notice.turn, match.mode) + _LOG_MARKS.get(
            notice.event, ""
        )
    if notice.event is Event.DREW:
        return turns.log_draw(voice, who, notice.number, match.draw) if match and match.draw else ""
    if match and notice.event is Event.BEGAN:
        return _tell_opening(voice, table, match)[-1]
    return _sentence(voice, table, notice)


def _sentence(voice: Voice, table: Table, notice: Notice) -> str:
    seat = notice.seat
    forgotten = seat is not None and seat.vacant and notice.event in _ABOUT_A_PERSON
    return voice.say(
        f"news-{notice.event}",
        who=voice.who(None if forgotten else seat),
        by=voice.who(None) if notice.by is None else mention(notice.by),
        mode=voice.say(f"mode-{table.options.mode}"),
    )


def _tell_opening(voice: Voice, table: Table, match: Match) -> list[str]:
    lines = []
    for number, rolls in enumerate(match.opening):
        dice = " · ".join(f"{voice.who(table.seat(colour))} **{die}**" for colour, die in rolls.items())
        lines.append(voice.say("opening-tie" if number else "opening-rolls", dice=dice))
    last = match.opening[-1]
    return [*lines, voice.say("opening-starter", who=voice.who(table.seat(max(last, key=last.__getitem__))))]
