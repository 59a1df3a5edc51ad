"""Games that their players have stopped playing: who may replace one, and who is taken to have quit it."""

from dataclasses import replace

from game.refusal import Reason, RefusedError
from game.tables import ranking, sides
from game.tables.seat import Seat
from game.tables.table import Event, Phase, Table

GIVEN_UP_SECONDS = 30 * 60  # after which nobody is expected back
KEPT_SECONDS = 24 * 3600  # a paused game, or one with no clock, stays its players'


def make_way(table: Table, user: int, moderator: bool, now: float) -> Table:
    """End the channel's game, so that `user` can open another."""
    if table.phase is Phase.LOBBY:
        if user != table.host:
            raise RefusedError(Reason.LOBBY_OPEN)
    elif now < (free_at := _replaceable_at(table)):
        if not table.paused:
            raise RefusedError(Reason.GAME_RUNNING)
        if not (moderator or (user == table.host and (table.run_by_host or table.seat_of(user)))):
            raise RefusedError(Reason.GAME_PAUSED, when=str(int(free_at) + 1))
    return _stopped(table, Event.REPLACED, user, now)


def abandon(table: Table, now: float) -> Table:
    return _stopped(table, Event.ABANDONED, None, now)


def given_up_by(table: Table, user: int, now: float) -> Table:
    """Whoever has kept `user` waiting until they leave has missed a turn, or stalling would win."""
    seat = _stalling(table)
    stalled = seat and seat.user != user and now - table.active_at >= GIVEN_UP_SECONDS
    return _with_missed_turn(table, seat) if stalled else table


def _replaceable_at(table: Table) -> float:
    """When anyone may treat the game as abandoned."""
    patience = max(GIVEN_UP_SECONDS, table.clock)
    if table.paused_at is not None:
        called = table.pause_holder or any(each.resumed_at is None for each in table.pausers)
        present = any(seat.attended for seat in table.seats) or any(not each.silent for each in table.members)
        return table.paused_at + (max(KEPT_SECONDS, 2 * table.clock) if called or present else patience)
    if table.clock and table.deadline:
        return table.deadline + patience  # only where the bot can't post does a deadline stay overdue
    return (table.touched_at or table.active_at) + KEPT_SECONDS


def _stopped(table: Table, event: Event, by: int | None, now: float) -> Table:
    if table.departed and len(table.people) == 1:
        # The last one left walks out on nobody, and keeps any win that leaving would have given them.
        kind, [last] = sides.of(table), table.people
        left = kind.without(table, kind.require_seat(table, last), last, now).stopped(event, by)
        if ranking.rank(left).results.get(last) == 1:
            return left
    absent = _stalling(table)
    if table.paused and by:
        # A player who could have resumed walks out of the game. The others were only taking a break.
        table = replace(table, seats=tuple(s if s.away else replace(s, missed=0) for s in table.seats))
        absent = table.seat_of(by)
    return _with_missed_turn(table, absent).stopped(event, by)


def _stalling(table: Table) -> Seat | None:
    """Whoever is awaited at a table with no clock, where no turn is ever marked as missed."""
    return None if table.clock or table.paused else table.acting


def _with_missed_turn(table: Table, seat: Seat | None) -> Table:
    if seat and seat.user and seat in table.seats:
        return table.with_seat(replace(seat, missed=seat.missed or 1))
    return table
