"""Play at a table: people's moves, what its host may do, and what happens when a deadline passes."""

from dataclasses import replace
from random import Random

from game.refusal import Reason, RefusedError
from game.tables import pauses, sides
from game.tables.table import Event, Phase, Table

REMINDED_FROM_SECONDS = 6 * 3600  # with a shorter clock, nobody is reminded


def roll(table: Table, user: int, now: float, move: int | None = None) -> Table:
    """Roll, taking back the seat and ending a pause on the way. `move` is the one a button was made for."""
    return _in_play(table).roll(table, user, now, move)


def decide(table: Table, user: int, move: int, decision: int, now: float, rng: Random | None = None) -> Table:
    """Answer the open question, or pick one of the offered cards. Computer teams answer by `rng`."""
    return _in_play(table).decide(table, user, move, decision, now, rng or Random())


def pause(table: Table, user: int, now: float, moderator: bool = False) -> Table:
    kind = _in_play(table)
    if user != table.host and not moderator:
        kind.require_seat(table, user)
        if table.run_by_host:
            raise RefusedError(Reason.NOT_IN_CHARGE)
    held = _in_charge(table, user, moderator) and (table.run_by_host or kind.always_open)
    return pauses.pause(table, user, now, moderator or table.run_by_host, held)


def resume(table: Table, user: int, now: float, moderator: bool = False) -> Table:
    kind = _in_play(table)
    seat = table.seat_of(user) if user == table.host or moderator else kind.require_seat(table, user)
    if not table.paused and not table.stand_ins_for(user):
        raise RefusedError(Reason.NOT_PAUSED)
    return kind.resume(pauses.unheld(table) if _in_charge(table, user, moderator) else table, seat, user, now)


def finish(table: Table, user: int, moderator: bool) -> Table:
    table.require_match()
    if not _in_charge(table, user, moderator):
        raise RefusedError(Reason.CANNOT_FINISH)
    return table.stopped(Event.FINISHED, user)


def hurry(table: Table, user: int, move: int, now: float, rng: Random, moderator: bool) -> Table:
    """Close the teams' round, or cut its reveal short."""
    return _in_play(table).hurry(table, user, move, now, rng, _in_charge(table, user, moderator))


def pass_deadline(table: Table, now: float, rng: Random) -> Table:
    """Close an idle lobby, move a round of teams on, or play one turn for whoever is awaited."""
    if table.phase is not Phase.PLAYING:
        return table.stopped(Event.EXPIRED)
    if table.waits_for_people and table.out_of_time(now) and not table.out_of_time(table.active_at):
        return table.with_fresh_clock(now)  # the last round begins
    return sides.of(table).pass_deadline(table, now, rng)


def remind_at(table: Table) -> float | None:
    """With a long clock, once in each turn: when a quarter of the time is left."""
    if not (table.clock >= REMINDED_FROM_SECONDS and table.match and table.deadline and table.awaited):
        return None
    moment = table.deadline - table.clock / 4
    return moment if moment > table.active_at and table.reminded_in != table.match.turns else None


def remind(table: Table) -> Table:
    return replace(table, reminded_in=table.require_match().turns).noting(Event.REMINDED, table.acting)


def _in_charge(table: Table, user: int, moderator: bool) -> bool:
    """A host who is just one of the players could otherwise stop any game that they were losing."""
    return moderator or (user == table.host and sides.of(table).presides(table))


def _in_play(table: Table) -> sides.Sides:
    table.require_match()
    return sides.of(table)
