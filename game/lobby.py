"""Opening a table, filling its seats and beginning the match."""

from dataclasses import replace
from random import Random

from game import rules
from game.board import Colour
from game.computer import Level
from game.match import Mode
from game.options import Options
from game.refusal import Reason, RefusedError
from game.table import LOBBY_IDLE_SECONDS, Event, Phase, Seat, Table


def open_table(options: Options, host: int, now: float, lots: Random) -> Table:
    seat = Seat(lots.choice(list(Colour)), host)
    return Table(options, Phase.LOBBY, (seat,), host, now).with_fresh_clock(now).noting(Event.OPENED, seat)


def open_rematch(earlier: Table, earlier_id: int, host: int, now: float, lots: Random) -> Table:
    """A lobby with the same options and computers. The other people are invited, not seated."""
    computers = tuple(seat for seat in earlier.seats if seat.level)
    invited = tuple(user for user in earlier.people if user != host)
    table = Table(earlier.options, Phase.LOBBY, computers, host, now, invited=invited, rematch_of=earlier_id)
    before = earlier.seat_of(host)
    seat = Seat(_free_colour(table, before.colour if before else None, lots), host)
    # A rematch notifies the invited, which an onlooker must not be able to do.
    return table.with_seat(seat).with_fresh_clock(now).noting(Event.REMATCH if before else Event.OPENED, seat)


def seat_person(table: Table, user: int, colour: Colour | None, now: float, lots: Random) -> Table:
    """Seat a newcomer, or move someone already seated to the colour they ask for."""
    if seated := table.seat_of(user):
        if colour in (None, seated.colour):
            raise RefusedError(Reason.ALREADY_SEATED, colour=seated.colour)
        table = without_seat(table, seated)
    return _seating(table, Seat(_free_colour(table, colour, lots), user), now)


def seat_computer(table: Table, user: int, level: Level, now: float, lots: Random) -> Table:
    _require_host(table, user)
    return _seating(table, Seat(_free_colour(table, None, lots), level=level), now)


def dismiss_computer(table: Table, user: int, now: float) -> Table:
    _require_host(table, user)
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise RefusedError(Reason.NO_COMPUTER)
    return without_seat(table, computers[-1]).with_fresh_clock(now).noting(Event.LEFT_LOBBY, computers[-1])


def change_mode(table: Table, user: int, mode: Mode, now: float) -> Table:
    _require_host(table, user)
    table = replace(table, options=replace(table.options, mode=mode))
    return table.with_fresh_clock(now).noting(Event.MODE_CHANGED, table.seat_of(user))


def begin(table: Table, user: int, seed: bytes, now: float) -> Table:
    """Roll for who starts. Whoever begins an idle lobby in the host's place becomes its host."""
    require_lobby(table)
    seat = table.require_seat(user)
    idle_at = table.active_at + LOBBY_IDLE_SECONDS
    if user != table.host and now < idle_at:
        raise RefusedError(Reason.NOT_HOST_YET, host=str(table.host), when=str(int(idle_at) + 1))
    if len(table.seats) < rules.MIN_PLAYERS:
        raise RefusedError(Reason.TOO_FEW_PLAYERS)
    if user != table.host:
        table = replace(table, host=user).noting(Event.NEW_HOST, seat)
    match = rules.begin((each.colour for each in table.seats), seed, table.options.mode, table.options.finish)
    table = replace(table, phase=Phase.PLAYING, match=match, invited=())
    return table.with_fresh_clock(now).noting(Event.BEGAN)


def without_seat(table: Table, seat: Seat) -> Table:
    return replace(table, seats=tuple(each for each in table.seats if each != seat))


def _seating(table: Table, seat: Seat, now: float) -> Table:
    table = replace(table, invited=tuple(user for user in table.invited if user != seat.user))
    return table.with_seat(seat).with_fresh_clock(now).noting(Event.JOINED, seat)


def _free_colour(table: Table, wanted: Colour | None, lots: Random) -> Colour:
    taken = {seat.colour for seat in table.seats}
    free = [colour for colour in Colour if colour not in taken]
    if not free:
        raise RefusedError(Reason.TABLE_FULL)
    if wanted in taken:
        raise RefusedError(Reason.COLOUR_TAKEN, colour=str(wanted))
    return wanted or lots.choice(free)


def require_lobby(table: Table) -> Table:
    if table.phase is not Phase.LOBBY:
        raise RefusedError(Reason.ALREADY_BEGUN)
    return table


def _require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if user != table.host:
        raise RefusedError(Reason.NOT_HOST, host=str(table.host))
