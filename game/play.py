"""Turns at a table: a person's moves, pauses, and what happens when a deadline passes."""

from dataclasses import replace
from random import Random

from game import computer, rules, seating
from game.computer import Level
from game.match import Match
from game.refusal import Reason, RefusedError
from game.table import Event, Notice, Phase, Seat, Table

STAND_IN_LEVEL = Level.NORMAL


def roll(table: Table, user: int, now: float, move: int | None = None) -> Table:
    """Roll, taking back the seat and ending a pause on the way. `move` is the one a button was made for.

    Someone who is away, or at a paused table, is let back even when it is not theirs to roll.
    """
    match = table.require_match()
    seat = table.require_seat(user)
    current = move in (None, match.move)
    if current and seat.colour is match.player and not match.draw:
        return _moved(seating.attend(table, seat, now), rules.roll(match), Event.PLAYED, now)
    if seat.away or (table.paused and current):
        return seating.attend(table, seat, now)
    _require_turn(table, seat, current)
    raise RefusedError(Reason.ANSWER_FIRST if match.mode.asks else Reason.PICK_FIRST)


def decide(table: Table, user: int, move: int, decision: int, now: float) -> Table:
    """Answer the open question, or pick one of the offered cards."""
    match = table.require_match()
    seat = table.require_seat(user)
    _require_turn(table, seat, current=move == match.move)
    try:
        decided = rules.decide(match, decision)
    except rules.IllegalMoveError:
        raise RefusedError(Reason.UNKNOWN_BUTTON) from None
    return _moved(seating.attend(table, seat, now), decided, Event.PLAYED, now)


def pause(table: Table, user: int, now: float) -> Table:
    table.require_match()
    seat = table.require_seat(user)
    if table.paused:
        raise RefusedError(Reason.ALREADY_PAUSED)
    return table.pausing(now, Event.PAUSED, seat)


def resume(table: Table, user: int, now: float) -> Table:
    table.require_match()
    seat = table.require_seat(user)
    if seat.attended and not table.paused:
        raise RefusedError(Reason.NOT_PAUSED)
    return seating.attend(table, seat, now)


def pass_deadline(table: Table, now: float, whim: Random) -> Table:
    """Close an idle lobby, or play one turn for whoever the table is waiting for."""
    seat = table.acting
    if not seat:
        return table.stopped(Event.EXPIRED)
    match = table.require_match()
    if not seat.attended:
        played = computer.play_turn(match, seat.level or STAND_IN_LEVEL, whim)
        return _moved(table, played, Event.PLAYED if seat.level else Event.STOOD_IN, now)
    before = _moved(table, _play_unanswered(match, whim), Event.TIMED_OUT, now)
    if before.phase is Phase.WON:
        return before
    seat = replace(seat, missed=seat.missed + 1)
    after = before.with_seat(seat)
    return seating.rearranged(before, after.noting(Event.WENT_AWAY, seat), now) if seat.away else after


def _play_unanswered(match: Match, whim: Random) -> Match:
    """A missed turn. Nobody answers a question for the player, or waiting would beat thinking."""
    if not match.mode.asks:
        return computer.play_turn(match, STAND_IN_LEVEL, whim)
    if not match.draw:
        match = rules.roll(match)
    return rules.answer(match, None) if match.draw else match


def _require_turn(table: Table, seat: Seat, current: bool) -> None:
    if not current:
        raise RefusedError(Reason.OLD_MOVE)
    acting = table.seat(table.require_match().player)
    if acting == seat:
        return
    if acting.attended:
        raise RefusedError(Reason.NOT_YOUR_TURN, user=str(acting.user))
    raise RefusedError(Reason.COMPUTERS_TURN)


def _moved(table: Table, match: Match, event: Event, now: float) -> Table:
    if match.draw:
        notice = Notice(Event.DREW, table.acting, number=match.turns + 1)
    else:
        notice = Notice(event, table.acting, turn=match.last, number=match.turns)
    table = replace(table, match=match, news=(*table.news, notice))
    return table.ended(Phase.WON) if match.winner else table.with_fresh_clock(now)
