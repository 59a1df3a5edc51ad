"""The table message: what happened, where everyone stands, and who must act."""

from bot.tables.renderer import Pictures
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from cogs.messages.play import attachments
from cogs.messages.play.sides import narrator
from cogs.messages.play.sides.base import MOST_REMINDED
from cogs.messages.wording import Wording, small
from data.places import Layout
from data.stored import Game
from game.tables.table import LAST_ROUND_SECONDS, Event, Table

PARAGRAPH_BREAK = {Layout.COMPACT: "\n", Layout.FULL: "\n\n"}


def message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    """With no pictures, the standings go into the text."""
    table, layout = game.table, game.settings.layout
    teller = narrator(table)
    wording = teller.wording
    closing = [
        "" if pictures else standings(table),
        _time_limit(wording, table),
        wording.say("prompt-held-pause") if table.pause_held else teller.prompt(),
    ]
    files, embedded = attachments.of(game, pictures)
    seat = table.acting
    return OutgoingMessage(
        fit(teller.story(), closing, PARAGRAPH_BREAK[layout]),
        embedded,
        tuple(teller.rows(game, rules_button(wording, game))),
        files,
        notify=_notified(game),
        addressed=(seat.user,) if seat and seat.user and (seat.attended or table.paused) else (),
    )


def edits_in_place(game: Game) -> bool:
    """Whether this version belongs in the live message: a round and its reveal are one."""
    events = {notice.event for notice in game.table.news}
    return game.table.phase.live and Event.ROUND_CLOSED in events and Event.DREW not in events


def call_to_act(table: Table) -> str:
    """Names the turn and the person that the table is waiting for; empty if it waits for nobody."""
    seat = table.acting
    if not seat or not seat.attended or table.paused:
        return ""
    return f"{table.require_match().turns}:{seat.user}"


def fit(story: list[str], paragraphs: list[str], gap: str = "\n\n") -> str:
    """The story and then the paragraphs, dropping the story's oldest lines if Discord's limit demands it."""
    for first in range(len(story) + 1):
        content = gap.join(part for part in ("\n".join(story[first:]), *paragraphs) if part)
        if len(content) <= MAX_CONTENT:
            break
    return content


def standings(table: Table) -> str:
    teller = narrator(table)
    wording, lines = teller.wording, []
    for pawn in table.require_match().pawns:
        place = wording.place(pawn.at)
        lines.append(
            " · ".join((teller.side(pawn.colour), place, *teller.absence(pawn.colour), wording.lacks(pawn)))
        )
    return "\n".join(lines)


def rules_button(wording: Wording, game: Game) -> Button:
    return Button(ButtonAction.RULES, (game.id, game.version), wording.say("button-rules"), emoji="📖")


def _time_limit(wording: Wording, table: Table) -> str:
    if table.ends_at is None or table.paused:
        return ""
    if table.out_of_time(table.active_at):
        return small(wording.say("prompt-last-round", when=str(int(table.ends_at + LAST_ROUND_SECONDS))))
    return "" if table.revealing else small(wording.say("prompt-time-limit", when=str(int(table.ends_at))))


def _notified(game: Game) -> tuple[int, ...]:
    table = game.table
    call, seat = call_to_act(table), table.acting
    if any(notice.event is Event.REMINDED for notice in table.news):
        return tuple(table.awaited[:MOST_REMINDED])
    if not (game.settings.notify and call and seat and seat.user):
        return ()
    # Whoever plays every seat, or has just moved, is looking already.
    has_moved = any(n.event is Event.PLAYED and n.seat and n.seat.user == seat.user for n in table.news[-1:])
    if has_moved or len(table.people) == 1:
        return ()
    woken = any(notice.event is Event.RESUMED and notice.seat != seat for notice in table.news)
    return (seat.user,) if woken or call != game.display.called else ()
