"""People coming and going. Seats never move once play has begun, so the turn order never shifts."""

from dataclasses import replace
from random import Random

from game.board import Colour
from game.refusal import Reason, RefusedError
from game.tables import lobby, pauses, rounds, teams
from game.tables.ranking import turns_of
from game.tables.seat import fingerprint as fingerprint
from game.tables.table import REPLACEABLE_PAUSE_SECONDS, Event, Notice, Phase, Seat, Table


def join(table: Table, user: int, colour: Colour | None, now: float, lots: Random) -> Table:
    """Sit down in a lobby. In play: join a team, take back one's own seat, or take over one that was left."""
    seat = table.seat_of(user)
    if not seat:
        table.require_welcome(user)
    if table.phase is Phase.LOBBY:
        return lobby.seat_person(table, user, colour, now, lots)
    if table.in_teams:
        return teams.join(table, user, colour)  # no news: a class coming and going would flood the channel
    if not seat:
        return _take_over(table, user, colour, now)
    if seat.attended and not table.paused:
        raise RefusedError(Reason.ALREADY_SEATED, colour=seat.colour)
    return attend(table, seat, now)


def attend(table: Table, seat: Seat, now: float) -> Table:
    """The seat's person is here: send any stand-in off and end any pause."""
    here = replace(seat, missed=0)
    after = replace(table.with_seat(here), touched_at=now)
    if seat.away:
        after = after.noting(Event.CAME_BACK, here)
    if table.paused:
        return _hosted(pauses.end(after, here, seat.user or 0, now))
    return rearranged(table, after, now)


def leave(table: Table, user: int, now: float) -> Table:
    in_lobby = table.phase is Phase.LOBBY
    if user == table.host and not table.seat_of(user):
        unhosted = replace(table, host=None).noting(Event.LEFT_LOBBY if in_lobby else Event.LEFT, by=user)
        return rearranged(table, unhosted, now)
    if table.stalling and table.stalling.user != user and now - table.active_at >= REPLACEABLE_PAUSE_SECONDS:
        table = table.blaming(table.stalling)  # or they would win by waiting for everyone else to give up
    seat = table.require_seat(user)
    if in_lobby or not table.in_teams:
        table = table.noting(Event.LEFT_LOBBY if in_lobby else Event.LEFT, seat)
    return _vacate(table, seat, user, now)


def kick(table: Table, target: int, by: int, moderator: bool, now: float) -> Table:
    """Remove someone for the rest of the game. Having just left does not escape it."""
    in_lobby = table.phase is Phase.LOBBY
    if not (moderator or (in_lobby and by == table.host)):
        raise RefusedError(Reason.CANNOT_KICK)
    seat, person = table.seat_of(target), fingerprint(target)
    has_left = person in table.gone or any(each.user == target for each in table.departed)
    if not seat and (person in table.barred or not has_left):
        raise RefusedError(Reason.TARGET_NOT_SEATED, user=str(target))
    table = replace(table, barred=(*table.barred, person))
    if not seat:
        return teams.struck_off(table, target).noting(Event.BARRED, Seat(Colour.RED, target), by)
    table = table.noting(Event.KICKED_FROM_LOBBY if in_lobby else Event.KICKED, seat, by)
    unhosted = replace(table, host=None) if target == table.host else table
    return teams.struck_off(_vacate(unhosted, seat, target, now), target)


def forget(table: Table, user: int, now: float) -> Table:
    """Remove every trace of `user`, who leaves first if the table is live."""
    if table.phase.live and (table.seat_of(user) or user == table.host):
        unhosted = replace(table, host=None) if user == table.host else table
        table = leave(unhosted, user, now) if table.seat_of(user) else rearranged(table, unhosted, now)

    def anonymous(seat: Seat) -> Seat:
        return Seat(seat.colour) if seat.user == user else seat

    def retold(notice: Notice) -> Notice:
        by = None if notice.by == user else notice.by
        return replace(notice, seat=notice.seat and anonymous(notice.seat), by=by)

    return replace(
        teams.struck_off(table, user),
        seats=tuple(map(anonymous, table.seats)),
        host=None if table.host == user else table.host,
        # Their part in the game stays, without them, so that their opponents' result stands.
        departed=tuple(replace(seat, user=None) if seat.user == user else seat for seat in table.departed),
        invited=tuple(invited for invited in table.invited if invited != user),
        members=tuple(member for member in table.members if member.user != user),
        ballots=tuple(ballot for ballot in table.ballots if ballot.user != user),
        former=tuple(seat for seat in table.former if seat.user != user),
        series=tuple(seat for seat in table.series if seat.user != user),
        news=tuple(map(retold, table.news)),
        recent=tuple(notice for notice in table.recent if not (notice.seat and notice.seat.user == user)),
    )


def rearranged(before: Table, after: Table, now: float) -> Table:
    """Follow a change of seats through to the host's role, the pause and the clock."""
    if not after.phase.live:
        return after
    waits_for_class = (
        after.host is not None and not after.options.seat and (after.in_teams or not after.match)
    )
    if not after.people and not waits_for_class:
        return replace(after, host=after.host if lobby.presides(after) else None).stopped(Event.DESERTED)
    after = _hosted(after)
    if after.phase is Phase.LOBBY:
        return after.with_fresh_clock(now)
    if after.in_teams:
        return after
    if not any(seat.attended for seat in after.seats) and not after.paused:
        return after.pausing(now, Event.ALL_AWAY)
    same_wait = after.paused or _awaited(before) == _awaited(after)
    return after if same_wait else after.charged(now).with_fresh_clock(now)


def _hosted(table: Table) -> Table:
    """Pass the host's role on if its holder has gone. One who runs the game keeps it without playing."""
    runs_game = not table.options.seat or (table.in_teams and table.match is not None)
    if table.host is not None and runs_game:
        return table
    present = [seat.user for seat in table.seats if seat.attended and seat.user] or table.people
    # Nobody inherits the right to finish a party and read its report.
    if table.host in present or (table.in_teams and table.match):
        return table
    table = replace(table, host=present[0], options=replace(table.options, seat=True))
    return table.noting(Event.NEW_HOST, table.seat_of(present[0]))


def _awaited(table: Table) -> int | None:
    seat = table.acting
    return seat.user if seat and seat.attended else None


def _vacate(table: Table, seat: Seat, user: int, now: float) -> Table:
    after = replace(table, gone=tuple(dict.fromkeys((*table.gone, fingerprint(user)))))
    if table.in_teams:
        after = rounds.due_if_answered(teams.without(after, user), now)
    elif table.match:
        departed = (*table.departed, replace(seat, until=table.match.turns))
        after = replace(after, departed=departed).with_seat(Seat(seat.colour))
    else:
        after = lobby.without_seat(after, seat)
    return rearranged(table, after, now)


def _take_over(table: Table, user: int, wanted: Colour | None, now: float) -> Table:
    match, vacant = table.require_match(), [seat.colour for seat in table.seats if seat.vacant]
    if not vacant:
        raise RefusedError(Reason.NO_FREE_SEAT)
    if wanted and wanted not in vacant:
        raise RefusedError(Reason.SEAT_NOT_FREE, colour=wanted)
    if fingerprint(user) in table.latecomers:
        raise RefusedError(Reason.JOINED_ONCE)
    own = {seat.colour: seat for seat in table.departed if seat.user == user and seat.colour in vacant}
    colour = wanted or next(iter(own or vacant))
    after = replace(table, latecomers=(*table.latecomers, fingerprint(user)), touched_at=now)
    if earlier := own.get(colour):
        # Only returning to the same seat undoes leaving; hopping to a better one still counts as last place.
        away = turns_of(match, colour, match.turns if earlier.until is None else earlier.until, match.turns)
        seat = replace(earlier, missed=0, until=None, absences=earlier.absences + away)
        after = replace(after, departed=tuple(each for each in table.departed if each != earlier))
    else:
        seat = Seat(colour, user, since=match.turns)
        after = (
            replace(after, spent=0)
            if colour is match.player and fingerprint(user) not in table.gone
            else after
        )
    after = lobby.with_host_as_player(after.with_seat(seat)).noting(Event.TOOK_OVER, seat)
    if table.paused and not any(each.attended for each in table.seats):
        return _hosted(pauses.end(after, seat, user, now))
    return rearranged(table, after, now)
