"""Opening a table, filling its seats and beginning the match."""

from dataclasses import replace
from random import Random

from game import rules
from game.board import Colour
from game.language import Language
from game.level import Level
from game.match import Mode, Pace
from game.refusal import Reason, RefusedError
from game.tables import sides
from game.tables.options import Options, require_valid_pace
from game.tables.table import LOBBY_IDLE_SECONDS, Event, Phase, Seat, Table

HELD_SECONDS = 3 * 60  # a rematch's seats, for those who had them


def open_table(options: Options, host: int, now: float, rng: Random) -> Table:
    return _opened(Table(options, Phase.LOBBY, (), host, now), host, Event.OPENED, now, rng)


def can_be_rematched(table: Table) -> bool:
    return table.phase is Phase.WON or table.stopped_by in (Event.FINISHED, Event.TIME_UP)


def open_rematch(earlier: Table, earlier_id: int, host: int, now: float, rng: Random) -> Table:
    """A lobby with the same options, colours and computers. The other people are invited, not seated."""
    computers = tuple(Seat(s.colour, level=s.level, order=s.order) for s in earlier.seats if s.level)
    former = tuple(Seat(seat.colour, user) for user in earlier.people if (seat := earlier.seat_of(user)))
    kind = sides.of(earlier)
    took_part = host == earlier.host or host in earlier.people
    # Whoever ran the game runs its rematch too, whoever calls for it.
    runner = earlier.host if kind.presides(earlier) else None
    options = replace(earlier.options, seat=runner is None or runner in earlier.people)
    winner = earlier.match and earlier.match.winner
    table = replace(
        Table(options, Phase.LOBBY, computers, runner or host, now, rematch_of=earlier_id, former=former),
        invited=tuple(user for user in kind.invited_again(earlier) if user != host),
        held_until=now + HELD_SECONDS,
        series=(*earlier.series, earlier.seat(winner)) if winner else earlier.series,
    )
    try:
        # A rematch notifies the invited, which an onlooker must not be able to do.
        return _opened(table, host, Event.REMATCH if took_part else Event.OPENED, now, rng)
    except RefusedError:
        raise RefusedError(Reason.NOT_YOUR_REMATCH) from None


def seat_person(table: Table, user: int, colour: Colour | None, now: float, rng: Random) -> Table:
    """Seat a newcomer, or move someone already seated to the colour they ask for."""
    table = _with_person(table, user, colour, now, rng)
    table = table.with_fresh_clock(now).noting(Event.JOINED, table.seat_of(user))
    if _hosted_by_onlooker(table) and any(seat.user == user for seat in table.former):
        return replace(table, host=user).noting(Event.NEW_HOST, table.seat_of(user))
    return table


def seat_computer(table: Table, user: int, level: Level, now: float, rng: Random) -> Table:
    _require_host(table, user)
    colour = sides.of(table).colour_for_computer(table.require_free_colours(now), rng)
    seat = Seat(colour, level=level, order=max((seat.order for seat in table.seats), default=0) + 1)
    return table.with_seat(seat).with_fresh_clock(now).noting(Event.JOINED, seat)


def dismiss_computer(table: Table, user: int, now: float) -> Table:
    """Remove the computer that was added last."""
    _require_host(table, user)
    computers = sorted((seat for seat in table.seats if seat.level), key=lambda seat: seat.order)
    if not computers:
        raise RefusedError(Reason.NO_COMPUTER)
    return table.without_seat(computers[-1]).with_fresh_clock(now).noting(Event.LEFT_LOBBY, computers[-1])


def change_mode(table: Table, user: int, mode: Mode, now: float) -> Table:
    _require_host(table, user)
    table = replace(table, options=replace(table.options, mode=mode))
    return _chosen(sides.of(table).arranged(table), table.options, Event.MODE_CHANGED, now)


def change_pace(table: Table, user: int, pace: Pace, now: float) -> Table:
    _require_host(table, user)
    options = replace(table.options, chosen_pace=pace)
    require_valid_pace(options)
    return _chosen(table, options, Event.PACE_CHANGED, now)


def change_cards(table: Table, user: int, cards: Language, now: float) -> Table:
    _require_host(table, user)
    return _chosen(table, replace(table.options, cards=cards), Event.CARDS_CHANGED, now)


def change_teams(table: Table, user: int, count: int, now: float) -> Table:
    _require_host(table, user)
    return sides.of(table).deal(
        _chosen(table, replace(table.options, teams=count), Event.TEAMS_CHANGED, now), count
    )


def begin(table: Table, user: int, seed: bytes, now: float, moderator: bool = False) -> Table:
    """Roll for who starts. A player who begins an idle lobby takes over from a host who only plays."""
    kind = sides.of(require_lobby(table))
    if user != table.host and not moderator:
        seat, idle_at = kind.require_seat(table, user), table.active_at + LOBBY_IDLE_SECONDS
        if table.host and now < idle_at:
            raise RefusedError(Reason.NOT_HOST_YET, host=str(table.host), when=str(int(idle_at) + 1))
        if table.host and not kind.presides(table):
            table = replace(table, host=user).noting(Event.NEW_HOST, seat)
    if len(table.seats) < rules.MIN_PLAYERS:
        raise RefusedError(kind.too_few)
    if not moderator and _hosted_by_onlooker(table) and table.held_seats(now):
        raise RefusedError(Reason.SEATS_HELD, when=str(int(table.held_until) + 1))
    options = table.options
    match = rules.begin(
        (each.colour for each in table.seats), seed, options.mode, options.finish, options.pace
    )
    ends_at = now + 60 * options.minutes if options.minutes else None
    table = replace(
        table, phase=Phase.PLAYING, match=match, invited=(), former=(), ends_at=ends_at, touched_at=now
    )
    return kind.begun(table.with_fresh_clock(now).noting(Event.BEGAN), now)


def require_lobby(table: Table) -> Table:
    if table.phase is not Phase.LOBBY:
        raise RefusedError(Reason.ALREADY_BEGUN)
    return table


def _hosted_by_onlooker(table: Table) -> bool:
    outsider = bool(table.former) and all(seat.user != table.host for seat in table.former)
    return outsider and table.options.seat and not sides.of(table).presides(table)


def _opened(table: Table, opener: int, event: Event, now: float, rng: Random) -> Table:
    if table.options.seat or opener != table.host:
        table = _with_person(table, opener, None, now, rng)
    return table.with_fresh_clock(now).noting(event, table.seat_of(opener), opener)


def _chosen(table: Table, options: Options, event: Event, now: float) -> Table:
    table = replace(table, options=options, host_left=False).with_fresh_clock(now)
    return table.noting(event, table.seat_of(table.host or 0), table.host)


def _with_person(table: Table, user: int, wanted: Colour | None, now: float, rng: Random) -> Table:
    table = replace(table, invited=tuple(each for each in table.invited if each != user))
    return sides.of(table).admit(table, user, wanted, now, rng)


def _require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if table.host is None:
        raise RefusedError(Reason.NO_HOST)
    if user != table.host:
        raise RefusedError(Reason.NOT_HOST, host=str(table.host))
