"""People coming and going. Seats never move once play has begun, so the turn order never shifts."""

import hashlib
from dataclasses import replace
from random import Random

from game import lobby
from game.board import Colour
from game.refusal import Reason, RefusedError
from game.table import SHORT_PAUSE_SECONDS, Event, Notice, Phase, Seat, Table


def fingerprint(user: int) -> str:
    """Stands for a kicked user until the game ends, so that erasing their id doesn't lift the kick.

    It is short on purpose: enough to tell a channel's members apart, too little to name one.
    """
    return hashlib.sha256(str(user).encode()).hexdigest()[:7]


def join(table: Table, user: int, colour: Colour | None, now: float, lots: Random) -> Table:
    """Sit down in a lobby. In play: take back one's own seat, or take over one whose player left."""
    seat = table.seat_of(user)
    if not seat and fingerprint(user) in table.barred:
        raise RefusedError(Reason.KICKED)
    if table.phase is Phase.LOBBY:
        return lobby.seat_person(table, user, colour, now, lots)
    if not seat:
        return _take_over(table, user, colour, now)
    if seat.attended and not table.paused:
        raise RefusedError(Reason.ALREADY_SEATED, colour=seat.colour)
    return attend(table, seat, now)


def attend(table: Table, seat: Seat, now: float) -> Table:
    """The seat's person is here: send any stand-in off and end any pause."""
    after = table.with_seat(replace(seat, missed=0))
    if seat.away:
        after = after.noting(Event.CAME_BACK, after.seat(seat.colour))
    if table.paused_at is None:
        return rearranged(table, after, now)
    after, paused_for = replace(after, paused_at=None), now - table.paused_at
    if paused_for < SHORT_PAUSE_SECONDS and table.acting and table.acting.attended:
        # Otherwise pausing and resuming would refill the clock, and notify its player, without end.
        after = rearranged(table, after.noting(Event.CARRIED_ON, seat), now)
        return after.with_fresh_clock(min(table.active_at + paused_for, now))
    return rearranged(table, after.noting(Event.RESUMED, seat), now)


def leave(table: Table, user: int, now: float) -> Table:
    seat = table.require_seat(user)
    event = Event.LEFT_LOBBY if table.phase is Phase.LOBBY else Event.LEFT
    return _vacate(table.noting(event, seat), seat, now)


def kick(table: Table, target: int, by: int, moderator: bool, now: float) -> Table:
    in_lobby = table.phase is Phase.LOBBY
    if not (moderator or (in_lobby and by == table.host)):
        raise RefusedError(Reason.CANNOT_KICK)
    seat = table.seat_of(target)
    if not seat:
        raise RefusedError(Reason.TARGET_NOT_SEATED, user=str(target))
    table = replace(table, barred=(*table.barred, fingerprint(target)))
    return _vacate(table.noting(Event.KICKED_FROM_LOBBY if in_lobby else Event.KICKED, seat, by), seat, now)


def forget(table: Table, user: int, now: float) -> Table:
    """Remove every trace of `user`, who leaves first if the table is live."""
    if table.phase.live and table.seat_of(user):
        table = leave(table, user, now)

    def anonymous(seat: Seat) -> Seat:
        return Seat(seat.colour) if seat.user == user else seat

    def retold(notice: Notice) -> Notice:
        by = None if notice.by == user else notice.by
        return replace(notice, seat=notice.seat and anonymous(notice.seat), by=by)

    return replace(
        table,
        seats=tuple(map(anonymous, table.seats)),
        host=None if table.host == user else table.host,
        departed=tuple(seat for seat in table.departed if seat.user != user),
        invited=tuple(invited for invited in table.invited if invited != user),
        news=tuple(map(retold, table.news)),
    )


def rearranged(before: Table, after: Table, now: float) -> Table:
    """Follow a change of seats through to the host's role, the pause and the clock."""
    if not after.people:
        return replace(after, host=None).stopped(Event.DESERTED)
    attended = [seat for seat in after.seats if seat.attended]
    candidates = attended or [seat for seat in after.seats if seat.user is not None]
    if all(seat.user != after.host for seat in candidates):
        after = replace(after, host=candidates[0].user).noting(Event.NEW_HOST, candidates[0])
    if not attended and not after.paused:
        return after.pausing(now, Event.ALL_AWAY)
    same_wait = after.phase is Phase.PLAYING and _awaited(before) == _awaited(after)
    return after if same_wait else after.with_fresh_clock(now)


def _awaited(table: Table) -> tuple[int | None, bool]:
    seat = table.acting
    return seat.user if seat and seat.attended else None, table.paused


def _vacate(table: Table, seat: Seat, now: float) -> Table:
    if table.phase is Phase.LOBBY:
        return rearranged(table, lobby.without_seat(table, seat), now)
    departed = (*table.departed, replace(seat, missed=0))
    return rearranged(table, replace(table, departed=departed).with_seat(Seat(seat.colour)), now)


def _take_over(table: Table, user: int, wanted: Colour | None, now: float) -> Table:
    vacant = [seat.colour for seat in table.seats if seat.vacant]
    if not vacant:
        raise RefusedError(Reason.NO_FREE_SEAT)
    if wanted and wanted not in vacant:
        raise RefusedError(Reason.SEAT_NOT_FREE, colour=wanted)
    own = {seat.colour: seat for seat in table.departed if seat.user == user and seat.colour in vacant}
    colour = wanted or next(iter(own or vacant))
    seat = own.get(colour) or Seat(colour, user, since=table.require_match().turns)
    # Only returning to the same seat undoes leaving; hopping to a better one still counts as last place.
    after = replace(table, departed=tuple(each for each in table.departed if each != seat))
    after = after.with_seat(seat).noting(Event.TOOK_OVER, seat)
    if not any(each.attended for each in table.seats):
        after = replace(after, paused_at=None).noting(Event.RESUMED, seat)
    return rearranged(table, after, now)
