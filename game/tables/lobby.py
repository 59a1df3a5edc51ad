"""Opening a table, filling its seats and beginning the match."""

from dataclasses import replace
from functools import reduce
from random import Random

from game import rules
from game.board import Colour
from game.match import Mode
from game.refusal import Reason, RefusedError
from game.tables import ranking, sides
from game.tables.options import Options
from game.tables.table import Event, Phase, Seat, Table
from game.turn import Level

# With a longer clock, each of these is one clock.
HELD_SECONDS = 3 * 60  # a rematch's seats, for those who had them
IDLE_SECONDS = 2 * 60  # before any player may begin


def open_table(options: Options, host: int, now: float, rng: Random) -> Table:
    return _opened(Table(options, Phase.LOBBY, (), host, now), host, Event.OPENED, now, rng)


def can_be_rematched(table: Table) -> bool:
    return table.phase is Phase.WON or table.stopped_by in (Event.FINISHED, Event.TIME_UP)


def open_rematch(
    earlier: Table, earlier_id: int, host: int, now: float, rng: Random, mode: Mode | None = None
) -> Table:
    """A lobby with the same options, colours and computers. The other people are invited, not seated."""
    computers = tuple(Seat(s.colour, level=s.level, order=s.order) for s in earlier.seats if s.level)
    former = tuple(Seat(seat.colour, user) for user in earlier.people if (seat := earlier.seat_of(user)))
    former += tuple(Seat(s.colour, s.user, order=s.order, guest=True) for s in earlier.seats if s.guest)
    kind = sides.of(earlier)
    took_part = host == earlier.host or host in earlier.people
    # Whoever ran the game runs its rematch too, whoever calls for it.
    runner = earlier.host if kind.presides(earlier) else None
    if kind.reported and runner not in (None, host):
        raise RefusedError(Reason.HOSTS_REMATCH, host=str(runner))
    options = replace(earlier.options, seat=runner is None or runner in earlier.people)
    if mode and sides.of_mode(mode) is kind:
        options = replace(options, mode=mode)
    invited = () if kind.always_open else earlier.people  # teams have room for all, and notify nobody
    table = replace(
        Table(options, Phase.LOBBY, computers, runner or host, now, rematch_of=earlier_id, former=former),
        invited=tuple(user for user in invited if user != host),
        held_until=now + max(HELD_SECONDS, options.clock),
        series=ranking.series(earlier),
    )
    try:
        # A rematch notifies the invited, which an onlooker must not be able to do.
        return _opened(table, host, Event.REMATCH if took_part else Event.OPENED, now, rng)
    except RefusedError:
        raise RefusedError(Reason.NOT_YOUR_REMATCH) from None


def seat_person(table: Table, user: int, colour: Colour | None, now: float, rng: Random) -> Table:
    """Seat a newcomer, or move someone already seated to the colour they ask for."""
    own = table.seat_of(user)
    if own and colour and own in table.seats and (colour is not own.colour or own.wants):
        return _moved(table, own, colour, now)
    table = _with_person(table, user, colour, now, rng)
    table = table.with_fresh_clock(now).noting(Event.JOINED, table.seat_of(user))
    if _hosted_by_onlooker(table) and any(seat.user == user for seat in table.former):
        return replace(table, host=user).noting(Event.NEW_HOST, table.seat_of(user))
    return table


def seat_computer(table: Table, user: int, level: Level, now: float, rng: Random) -> Table:
    _require_host(table, user)
    colour = sides.of(table).colour_for_computer(table.require_free_colours(now), rng)
    seat = Seat(colour, level=level, order=_next_in_order(table))
    # A computer that was removed and is added again keeps its wins in the series.
    seated = [each.identity for each in table.seats]
    earlier = next((s.identity for s in table.series if s.level is level and s.identity not in seated), None)
    series = tuple(seat if each.identity == earlier else each for each in table.series)
    return _added(replace(table, series=series), seat, now)


def seat_guest(table: Table, user: int, now: float, rng: Random) -> Table:
    """Seat someone whose turns `user` will press."""
    kind = sides.of(require_lobby(table))
    if not kind.on_one_phone:
        raise RefusedError(Reason.NO_GUESTS)
    kind.require_seat(table, user)
    free = table.require_free_colours(now)
    former = [
        seat.colour for seat in table.former if seat.user == user and seat.guest and seat.colour in free
    ]
    return _added(table, Seat(rng.choice(former or free), user, order=_next_in_order(table), guest=True), now)


def added_seats(table: Table, user: int) -> list[Seat]:
    """The guests and computers that `user` may change or remove, in the order of adding."""
    added = (seat for seat in table.seats if seat.level or seat.guest)
    return sorted((seat for seat in added if user in (table.host, seat.user)), key=lambda seat: seat.order)


def dismiss(table: Table, user: int, now: float, colour: Colour | None = None) -> Table:
    """Remove the guest or computer of that colour, or else the last to be added."""
    seat = _require_added(table, user, colour)
    return table.without_seat(seat).with_fresh_clock(now).noting(Event.LEFT_LOBBY, seat)


def change_added(table: Table, user: int, colour: Colour, wanted: Colour | Level, now: float) -> Table:
    """Choose a guest's colour, or a computer's level."""
    seat = _require_added(table, user, colour)
    if seat.guest and isinstance(wanted, Colour):
        return _moved(table, seat, wanted, now)
    if seat.level and isinstance(wanted, Level):
        return _reseated(table, {seat: replace(seat, level=wanted)}, now)
    raise RefusedError(Reason.NO_COMPUTER)


def swaps_wanted(table: Table) -> list[tuple[Seat, Seat]]:
    """Each seat that has asked for another person's colour, with that other."""
    people = [seat for seat in table.seats if seat.user]
    return [(seat, other) for seat in people for other in people if seat.wants is other.colour]


def step_back(table: Table, user: int, now: float) -> Table:
    """The host gives up their seat, and only runs the game."""
    _require_host(table, user)
    kind = sides.of(table)
    table = kind.without(table, kind.require_seat(table, user), user, now)
    return change_options(table, user, replace(table.options, seat=False), now)


def change_mode(table: Table, user: int, mode: Mode, now: float) -> Table:
    seat = table.options.seat and user in table.people  # a party's host may have left their team
    table = change_options(table, user, replace(table.options, mode=mode, seat=seat), now)
    if not sides.of(table).on_one_phone and any(seat.guest for seat in table.seats):
        raise RefusedError(Reason.NO_GUESTS)
    return sides.of(table).arranged(table)


def change_options(table: Table, user: int, options: Options, now: float) -> Table:
    _require_host(table, user)
    in_use = len({member.colour for member in table.members})
    if options.teams != table.options.teams and options.teams < in_use:
        raise RefusedError(Reason.TEAMS_IN_USE, count=in_use)  # people keep the team that they were told
    if table.held_seats(now) and options.clock != table.options.clock:
        table = replace(table, held_until=now + max(HELD_SECONDS, options.clock))
    return replace(table, options=options, host_left=False).with_fresh_clock(now).noting(Event.ARRANGED)


def begin(table: Table, user: int, seed: bytes, now: float, moderator: bool = False) -> Table:
    """Roll for who starts. A player who begins an idle lobby takes over from a host who only plays."""
    kind = sides.of(require_lobby(table))
    if user != table.host and not moderator:
        seat = kind.require_seat(table, user)
        idle_at = table.active_at + max(IDLE_SECONDS, table.options.clock)
        if table.run_by_host:
            raise RefusedError(Reason.NOT_IN_CHARGE)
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
        (each.colour for each in table.seats),
        seed,
        options.mode,
        options.finish,
        options.pace,
        options.topics,
    )
    ends_at = now + 60 * options.minutes if options.minutes else None
    table = replace(
        table, phase=Phase.PLAYING, match=match, invited=(), former=(), ends_at=ends_at, touched_at=now
    )
    return kind.begun(table.with_fresh_clock(now).noting(Event.BEGAN), now)


def close(table: Table, user: int, moderator: bool) -> Table:
    if not (moderator or user == table.host):
        raise RefusedError(Reason.NOT_IN_CHARGE)
    return require_lobby(table).stopped(Event.RESET, user)


def awaited(table: Table, now: float) -> list[int]:
    """Those for whom a rematch still holds a seat."""
    return list(dict.fromkeys(seat.user for seat in table.held_seats(now) if seat.user))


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


def _next_in_order(table: Table) -> int:
    return max((seat.order for seat in table.seats), default=0) + 1


def _added(table: Table, seat: Seat, now: float) -> Table:
    return table.with_seat(seat).with_fresh_clock(now).noting(Event.JOINED, seat)


def _require_added(table: Table, user: int, colour: Colour | None) -> Seat:
    if found := [seat for seat in added_seats(require_lobby(table), user) if colour in (None, seat.colour)]:
        return found[-1]
    if not added_seats(table, user):
        _require_host(table, user)
    raise RefusedError(Reason.NO_COMPUTER)


def _moved(table: Table, seat: Seat, wanted: Colour, now: float) -> Table:
    """A computer or one's own guest swaps at once. Another person does when they ask for the swap too."""
    moves = {seat: replace(seat, colour=wanted, wants=None)}
    other = next((each for each in table.seats if each.colour is wanted and each != seat), None)
    if other is None:
        table.without_seat(seat).require_free_colours(now, wanted)
    elif other.user in (None, seat.user) or other.wants is seat.colour:
        moves[other] = replace(other, colour=seat.colour, wants=None)
    else:
        moves[seat] = replace(seat, wants=wanted)
    return _reseated(table, moves, now)


def _reseated(table: Table, moves: dict[Seat, Seat], now: float) -> Table:
    """Each keeps their wins in the series."""
    became = {before.identity: after for before, after in moves.items()}
    table = replace(table, series=tuple(became.get(each.identity, each) for each in table.series))
    table = reduce(Table.with_seat, moves.values(), reduce(Table.without_seat, moves, table))
    return table.with_fresh_clock(now).noting(Event.ARRANGED)


def _with_person(table: Table, user: int, wanted: Colour | None, now: float, rng: Random) -> Table:
    table = replace(table, invited=tuple(each for each in table.invited if each != user))
    return sides.of(table).admit(table, user, wanted, now, rng)


def _require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if table.host is None:
        raise RefusedError(Reason.NO_HOST)
    if user != table.host:
        raise RefusedError(Reason.NOT_HOST, host=str(table.host))
