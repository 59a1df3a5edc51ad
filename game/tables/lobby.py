"""Opening a table, filling its seats and beginning the match."""

from dataclasses import replace
from random import Random

from game import rules
from game.board import Colour
from game.language import Language
from game.level import Level
from game.match import Mode
from game.refusal import Reason, RefusedError
from game.tables import rounds, teams
from game.tables.options import Options
from game.tables.table import LOBBY_IDLE_SECONDS, Event, Phase, Seat, Table

HELD_SECONDS = 3 * 60  # a rematch's seats, for those who had them


def open_table(options: Options, host: int, now: float, lots: Random) -> Table:
    return _opened(Table(options, Phase.LOBBY, (), host, now), host, Event.OPENED, now, lots)


def can_be_rematched(table: Table) -> bool:
    return table.phase is Phase.WON or table.stopped_by in (Event.FINISHED, Event.TIME_UP)


def open_rematch(earlier: Table, earlier_id: int, host: int, now: float, lots: Random) -> Table:
    """A lobby with the same options, colours and computers. The other people are invited, not seated."""
    computers = tuple(Seat(s.colour, level=s.level, order=s.order) for s in earlier.seats if s.level)
    former = tuple(Seat(seat.colour, user) for user in earlier.people if (seat := earlier.seat_of(user)))
    took_part = host == earlier.host or host in earlier.people
    # Whoever ran the game without playing runs its rematch too, whoever calls for it.
    runner = earlier.host if presides(earlier) and earlier.host not in earlier.people else None
    options = replace(earlier.options, seat=runner is None)
    winner = earlier.match and earlier.match.winner
    table = replace(
        Table(options, Phase.LOBBY, computers, runner or host, now, rematch_of=earlier_id, former=former),
        # Teams have room for all, and are too many to notify.
        invited=() if earlier.in_teams else tuple(user for user in earlier.people if user != host),
        held_until=now + HELD_SECONDS,
        series=(*earlier.series, earlier.seat(winner)) if winner else earlier.series,
    )
    try:
        # A rematch notifies the invited, which an onlooker must not be able to do.
        return _opened(table, host, Event.REMATCH if took_part else Event.OPENED, now, lots)
    except RefusedError:
        raise RefusedError(Reason.NOT_YOUR_REMATCH) from None


def seat_person(table: Table, user: int, colour: Colour | None, now: float, lots: Random) -> Table:
    """Seat a newcomer, or move someone already seated to the colour they ask for."""
    table = _with_person(table, user, colour, now, lots)
    table = table.with_fresh_clock(now).noting(Event.JOINED, table.seat_of(user))
    if _hosted_by_onlooker(table) and any(seat.user == user for seat in table.former):
        return replace(table, host=user).noting(Event.NEW_HOST, table.seat_of(user))
    return table


def seat_computer(table: Table, user: int, level: Level, now: float, lots: Random) -> Table:
    _require_host(table, user)
    free = _free_colours(table, None, now)
    order = max((seat.order for seat in table.seats), default=0) + 1
    # Join fills teams from the first colour on, so computers take them from the last.
    seat = Seat(free[-1] if table.in_teams else lots.choice(free), level=level, order=order)
    return table.with_seat(seat).with_fresh_clock(now).noting(Event.JOINED, seat)


def dismiss_computer(table: Table, user: int, now: float) -> Table:
    """Remove the computer that was added last."""
    _require_host(table, user)
    computers = sorted((seat for seat in table.seats if seat.level), key=lambda seat: seat.order)
    if not computers:
        raise RefusedError(Reason.NO_COMPUTER)
    return without_seat(table, computers[-1]).with_fresh_clock(now).noting(Event.LEFT_LOBBY, computers[-1])


def change_mode(table: Table, user: int, mode: Mode, now: float) -> Table:
    _require_host(table, user)
    if mode.rules.in_teams != table.in_teams:
        table = teams.dissolved(table) if table.in_teams else teams.formed(table)
    return _chosen(table, replace(table.options, mode=mode), Event.MODE_CHANGED, now)


def change_cards(table: Table, user: int, cards: Language, now: float) -> Table:
    _require_host(table, user)
    return _chosen(table, replace(table.options, cards=cards), Event.CARDS_CHANGED, now)


def change_teams(table: Table, user: int, count: int, now: float) -> Table:
    _require_host(table, user)
    if not table.in_teams or not rules.MIN_PLAYERS <= count <= rules.MAX_PLAYERS:
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    return teams.dealt_again(_chosen(table, replace(table.options, teams=count), Event.TEAMS_CHANGED, now))


def begin(table: Table, user: int, seed: bytes, now: float, moderator: bool = False) -> Table:
    """Roll for who starts. A player who begins an idle lobby takes over from a host who only plays."""
    require_lobby(table)
    if user != table.host and not moderator:
        seat, idle_at = table.require_seat(user), table.active_at + LOBBY_IDLE_SECONDS
        if now < idle_at:
            raise RefusedError(Reason.NOT_HOST_YET, host=str(table.host), when=str(int(idle_at) + 1))
        if not presides(table):
            table = replace(table, host=user).noting(Event.NEW_HOST, seat)
    if len(table.seats) < rules.MIN_PLAYERS:
        raise RefusedError(Reason.TOO_FEW_TEAMS if table.in_teams else Reason.TOO_FEW_PLAYERS)
    if not moderator and _hosted_by_onlooker(table) and held_seats(table, now):
        raise RefusedError(Reason.SEATS_HELD, when=str(int(table.held_until) + 1))
    table = with_host_as_player(table)
    options = table.options
    match = rules.begin((each.colour for each in table.seats), seed, options.mode, options.finish)
    ends_at = now + 60 * options.minutes if options.minutes else None
    table = replace(
        table, phase=Phase.PLAYING, match=match, invited=(), former=(), ends_at=ends_at, touched_at=now
    )
    table = table.with_fresh_clock(now).noting(Event.BEGAN)
    return rounds.open_next(table, now) if table.in_teams else table


def presides(table: Table) -> bool:
    """Whether the host runs the game, as a teacher does, rather than being just the first of its players."""
    return table.host is not None and (
        table.in_teams or not (table.options.seat or table.seat_of(table.host))
    )


def with_host_as_player(table: Table) -> Table:
    """A host who plays is a player for good, and can't leave their seat to finish the game."""
    plays = not table.in_teams and table.host in table.people
    return replace(table, options=replace(table.options, seat=True)) if plays else table


def held_seats(table: Table, now: float) -> list[Seat]:
    taken = {seat.colour for seat in table.seats}
    waiting = [seat for seat in table.former if seat.user in table.invited and seat.colour not in taken]
    return waiting if now < table.held_until else []


def without_seat(table: Table, seat: Seat) -> Table:
    return replace(table, seats=tuple(each for each in table.seats if each != seat))


def require_lobby(table: Table) -> Table:
    if table.phase is not Phase.LOBBY:
        raise RefusedError(Reason.ALREADY_BEGUN)
    return table


def _hosted_by_onlooker(table: Table) -> bool:
    return bool(table.former) and table.options.seat and all(seat.user != table.host for seat in table.former)


def _opened(table: Table, opener: int, event: Event, now: float, lots: Random) -> Table:
    if table.options.seat or opener != table.host:
        table = _with_person(table, opener, None, now, lots)
    return table.with_fresh_clock(now).noting(event, table.seat_of(opener), opener)


def _chosen(table: Table, options: Options, event: Event, now: float) -> Table:
    table = replace(table, options=options).with_fresh_clock(now)
    return table.noting(event, table.seat_of(table.host or 0), table.host)


def _with_person(table: Table, user: int, wanted: Colour | None, now: float, lots: Random) -> Table:
    table = replace(table, invited=tuple(each for each in table.invited if each != user))
    if table.in_teams:
        return teams.join(table, user, wanted)
    if seated := table.seat_of(user):
        if wanted in (None, seated.colour):
            raise RefusedError(Reason.ALREADY_SEATED, colour=seated.colour)
        table = without_seat(table, seated)
    free = _free_colours(table, wanted, now)
    own = [seat.colour for seat in table.former if seat.user == user and seat.colour in free]
    return table.with_seat(Seat(wanted or lots.choice(own or free), user))


def _free_colours(table: Table, wanted: Colour | None, now: float) -> list[Colour]:
    taken, held = {seat.colour for seat in table.seats}, {seat.colour for seat in held_seats(table, now)}
    if len(taken) == len(Colour):
        raise RefusedError(Reason.TABLE_FULL)
    if wanted in taken:
        raise RefusedError(Reason.COLOUR_TAKEN, colour=str(wanted))
    free = [colour for colour in Colour if colour not in taken | held]
    if not free or wanted in held:
        raise RefusedError(Reason.SEATS_HELD, when=str(int(table.held_until) + 1))
    return free


def _require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if user != table.host:
        raise RefusedError(Reason.NOT_HOST, host=str(table.host))
