"""Play at a table: people's moves, what its host may do, and what happens when a deadline passes."""

from dataclasses import replace
from random import Random

from game import computer, rules
from game.level import Level
from game.match import Match
from game.modes.classic import Verdict
from game.refusal import Reason, RefusedError
from game.tables import lobby, pauses, rounds, seating
from game.tables.table import Event, Notice, Phase, Seat, Table

STAND_IN_LEVEL = Level.NORMAL


def roll(table: Table, user: int, now: float, move: int | None = None) -> Table:
    """Roll, taking back the seat and ending a pause on the way. `move` is the one a button was made for.

    Someone who is away, or at a paused table, is let back even when it is not theirs to roll.
    """
    match = table.require_match()
    seat = table.require_seat(user)
    if table.in_teams:
        raise RefusedError(Reason.NO_ROLLING)
    current = move in (None, match.move)
    if current and seat.colour is match.player and not match.draw:
        rolled = rules.roll(match)
        if rolled.draw and not match.mode.rules.worth_asking(rolled.draw):
            rolled = rules.decide(rolled, match.mode.rules.choices(rolled.draw)[0])
        return _moved(seating.attend(table, seat, now), rolled, Event.PLAYED, now)
    if seat.away or (table.paused and current):
        return seating.attend(table, seat, now)
    _require_turn(table, seat, current)
    raise RefusedError(Reason(f"{match.mode.rules.decision}-first"))


def decide(
    table: Table, user: int, move: int, decision: int, now: float, whim: Random | None = None
) -> Table:
    """Answer the open question, or pick one of the offered cards. Computer teams answer by `whim`."""
    match = table.require_match()
    if table.in_teams:
        return rounds.answer(table, user, move, decision, now, whim or Random())
    seat = table.require_seat(user)
    _require_turn(table, seat, current=move == match.move)
    try:
        decided = rules.decide(match, decision)
    except rules.IllegalMoveError:
        raise RefusedError(Reason.UNKNOWN_BUTTON) from None
    return _moved(seating.attend(table, seat, now), decided, Event.PLAYED, now)


def pause(table: Table, user: int, now: float, moderator: bool = False) -> Table:
    table.require_match()
    if user != table.host and not moderator:
        table.require_seat(user)
    return pauses.pause(table, user, now, moderator)


def resume(table: Table, user: int, now: float, moderator: bool = False) -> Table:
    table.require_match()
    seat = table.seat_of(user) if user == table.host or moderator else table.require_seat(user)
    if not table.paused and not (seat and seat.away):
        raise RefusedError(Reason.NOT_PAUSED)
    if seat and not table.in_teams:
        return seating.attend(table, seat, now)
    # Whoever has a stand-in is waited for once more, or nobody would be.
    if table.people and not table.in_teams and not any(each.attended for each in table.seats):
        table = replace(
            table, seats=tuple(replace(s, missed=s.missed - 1) if s.user else s for s in table.seats)
        )
    return rounds.due_if_answered(pauses.end(table, seat, user, now), now)


def in_charge(table: Table, user: int, moderator: bool) -> bool:
    """A host who is just one of the players could otherwise stop any game that they were losing."""
    return moderator or (user == table.host and lobby.presides(table))


def require_finisher(table: Table, user: int, moderator: bool) -> None:
    table.require_match()
    if not in_charge(table, user, moderator):
        raise RefusedError(Reason.CANNOT_FINISH)


def finish(table: Table, user: int, moderator: bool) -> Table:
    require_finisher(table, user, moderator)
    return table.stopped(Event.FINISHED, user)


def hurry(table: Table, user: int, move: int, now: float, whim: Random, moderator: bool) -> Table:
    """Close the teams' round, or cut its reveal short."""
    match = table.require_match()
    if not table.in_teams:
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    if not in_charge(table, user, moderator):
        raise RefusedError(Reason.NOT_IN_CHARGE)
    if move != match.move:
        raise RefusedError(Reason.OLD_MOVE)
    if table.paused:
        table = pauses.end(table, table.seat_of(user), user, now)
    return rounds.move_on(replace(table, touched_at=now), now, whim, by=user)


def pass_deadline(table: Table, now: float, whim: Random) -> Table:
    """Close an idle lobby, move a round of teams on, or play one turn for whoever is awaited."""
    if table.in_teams and table.match:
        return rounds.move_on(table, now, whim)
    seat = table.acting
    if not seat:
        return table.stopped(Event.EXPIRED)
    match = table.require_match()
    if seat.level:
        return _moved(table, computer.play_turn(match, seat.level, whim), Event.PLAYED, now)
    # The turn that someone walks out of is a missed one, or leaving would beat thinking.
    missed = seat.attended or (seat.vacant and not seat.absences)
    played = _play_missed(match, whim) if missed else computer.play_turn(match, STAND_IN_LEVEL, whim)
    absent = replace(seat, missed=seat.missed + seat.attended, absences=seat.absences + 1)
    after = _moved(table.with_seat(absent), played, Event.TIMED_OUT if seat.attended else Event.STOOD_IN, now)
    if not (seat.attended and absent.away and after.phase.live):
        return after
    return seating.rearranged(after, after.noting(Event.WENT_AWAY, absent), now)


def _play_missed(match: Match, whim: Random) -> Match:
    if not match.draw:
        match = rules.roll(match)
    if not match.draw:
        return match
    pawn = match.pawn(match.player)
    return rules.decide(match, match.mode.rules.by_default(match.finish, pawn, match.draw, whim))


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
    seat = table.seat(table.require_match().player)
    if match.draw or not match.last:
        table = replace(
            table, match=match, news=(*table.news, Notice(Event.DREW, seat, number=match.turns + 1))
        )
        return table.charged(now).with_fresh_clock(now)
    if verdict := event is not Event.STOOD_IN and match.mode.rules.verdict(match.last):
        right = seat.right + (verdict is Verdict.RIGHT)
        table = table.with_seat(replace(seat, answered=seat.answered + 1, right=right))
    notice = Notice(event, seat, turn=match.last, number=match.turns)
    recent = (*table.recent, notice)[-len(table.seats) :]
    table = replace(table, match=match, news=(*table.news, notice), recent=recent, spent=0)
    if match.winner:
        return table.ended(Phase.WON)
    if table.out_of_time(now) and match.player is match.starter:
        return table.stopped(Event.TIME_UP)
    return table.with_fresh_clock(now)
