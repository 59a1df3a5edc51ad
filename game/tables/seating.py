"""People coming and going."""

from dataclasses import replace
from random import Random

from game.board import Colour
from game.refusal import Reason, RefusedError
from game.tables import lobby, pauses, replacing, sides
from game.tables.seat import fingerprint
from game.tables.table import Event, Notice, Phase, Seat, Table


def join(table: Table, user: int, colour: Colour | None, now: float, rng: Random) -> Table:
    """Sit down in a lobby. In play: join a team, take back one's own seat, or take over one that was left."""
    if not table.seat_of(user):
        table.require_welcome(user)
    if table.phase is Phase.LOBBY:
        return lobby.seat_person(table, user, colour, now, rng)
    return sides.of(table).join(table, user, colour, now)


def leave(table: Table, user: int, now: float) -> Table:
    kind, event = sides.of(table), Event.LEFT_LOBBY if table.phase is Phase.LOBBY else Event.LEFT
    if is_host_apart(table, user):
        return kind.rearranged(
            table, kind.without_host(pauses.unheld_by(table, user)).noting(event, by=user), now
        )
    table = replacing.given_up_by(table, user, now)
    seat = kind.require_seat(table, user)
    if not (table.match and kind.always_open):  # a class coming and going would flood the channel
        table = table.noting(event, seat)
    if user == table.host and table.options.seat:
        table = kind.without_host(pauses.unheld_by(table, user))
    return _vacate(table, seat, user, now)


def is_host_apart(table: Table, user: int) -> bool:
    """Whether they are at the table only as its host."""
    return user == table.host and not table.host_left and not table.seat_of(user)


def kick(table: Table, target: int, by: int, moderator: bool, now: float) -> Table:
    """Remove someone for the rest of the game. Having just left does not escape it."""
    in_lobby = table.phase is Phase.LOBBY
    if not (moderator or (in_lobby and by == table.host)):
        raise RefusedError(Reason.CANNOT_KICK)
    kind, seat, person = sides.of(table), table.seat_of(target), fingerprint(target)
    if target == by == table.host and kind.presides(table):
        raise RefusedError(Reason.KICKING_ONESELF)
    has_left = person in table.gone or any(each.user == target for each in table.departed)
    if not seat and target != table.host and (person in table.barred or not has_left):
        raise RefusedError(Reason.TARGET_NOT_SEATED, user=str(target))
    table = replace(table, barred=(*table.barred, person))
    if seat:
        table = table.noting(Event.KICKED_FROM_LOBBY if in_lobby else Event.KICKED, seat, by)
        return _disqualified(_vacate(_deposed(table, target), seat, target, now), target)
    barring = Notice(Event.BARRED, by=by, about=target)
    after = replace(_disqualified(table, target), news=(*table.news, barring))
    return kind.rearranged(table, _deposed(after, target), now) if target == table.host else after


def forget(table: Table, user: int, now: float) -> Table:
    """Remove every trace of `user`, who leaves first if the table is live."""
    if table.phase.live and (table.seat_of(user) or user == table.host):
        unhosted = _deposed(table, user)
        if table.seat_of(user):
            table = leave(unhosted, user, now)
        else:
            table = sides.of(table).rearranged(table, unhosted, now)

    def anonymous(seat: Seat) -> Seat:
        return Seat(seat.colour) if seat.user == user else seat

    def retold(notice: Notice) -> Notice:
        by, about = (None if each == user else each for each in (notice.by, notice.about))
        return replace(notice, seat=notice.seat and anonymous(notice.seat), by=by, about=about)

    return replace(
        table.without_score_of(user),
        seats=tuple(map(anonymous, table.seats)),
        host=None if table.host == user else table.host,
        # Their part in the game stays, without them, so that their opponents' result stands.
        departed=tuple(replace(seat, user=None) if seat.user == user else seat for seat in table.departed),
        invited=tuple(invited for invited in table.invited if invited != user),
        members=tuple(member for member in table.members if member.user != user),
        kicked_members=tuple(member for member in table.kicked_members if member.user != user),
        ballots=tuple(ballot for ballot in table.ballots if ballot.user != user),
        former=tuple(seat for seat in table.former if seat.user != user),
        series=tuple(seat for seat in table.series if seat.user != user),
        news=tuple(map(retold, table.news)),
        recent=tuple(notice for notice in table.recent if not (notice.seat and notice.seat.user == user)),
    )


def _deposed(table: Table, user: int) -> Table:
    return replace(pauses.unheld_by(table, user), host=None, host_left=False) if user == table.host else table


def _disqualified(table: Table, user: int) -> Table:
    answerer = (each for each in table.past_members if each.user == user and each.answered)
    return replace(table.without_score_of(user), kicked_members=(*table.kicked_members, *answerer))


def _vacate(table: Table, seat: Seat, user: int, now: float) -> Table:
    kind, gone = sides.of(table), tuple(dict.fromkeys((*table.gone, fingerprint(user))))
    return kind.rearranged(table, kind.without(replace(table, gone=gone), seat, user, now), now)
