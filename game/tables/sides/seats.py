"""One person or computer for each colour. Seats never move once play has begun, so neither does the order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from random import Random

from game import rules
from game.board import Colour
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.tables import pauses
from game.tables.ranking import turns_of
from game.tables.seat import Ballot, Seat, fingerprint
from game.tables.sides import turns
from game.tables.sides.base import Sides
from game.tables.table import Event, Notice, Table


class Seats(Sides):
    not_playing = Reason.NOT_SEATED
    too_few = Reason.TOO_FEW_PLAYERS
    on_one_phone = True
    always_open = False
    reported = False

    def arranged(self, lobby: Table) -> Table:
        """Each member of a team gets a seat, in the team's colour if they were its first."""
        seats = {seat.colour: seat for seat in lobby.seats if not seat.vacant}
        if len(seats) + len(lobby.members) > rules.MAX_PLAYERS:
            raise RefusedError(Reason.TOO_MANY_FOR_MODE)
        own = [Seat(member.colour, member.user) for member in lobby.members]
        displaced = [seat for seat in own if seats.setdefault(seat.colour, seat) is not seat]
        free = [colour for colour in Colour if colour not in seats]
        seats |= {colour: Seat(colour, seat.user) for colour, seat in zip(free, displaced, strict=False)}
        return replace(lobby, members=(), seats=tuple(seats[colour] for colour in Colour if colour in seats))

    def open_colours(self, table: Table) -> list[Colour]:
        return list(Colour)  # one that is taken can be swapped

    def admit(self, lobby: Table, user: int, wanted: Colour | None, now: float, rng: Random) -> Table:
        if seated := lobby.seat_of(user):
            raise RefusedError(Reason.ALREADY_SEATED, colour=seated.colour)
        free = lobby.require_free_colours(now, wanted)
        former = [seat for seat in lobby.former if seat.user == user and seat.colour in free]
        own = Seat(wanted or rng.choice([seat.colour for seat in former if not seat.guest] or free), user)
        guests = [seat for seat in former if seat.guest and seat.colour is not own.colour]
        return reduce(Table.with_seat, (own, *guests), lobby)

    def colour_for_computer(self, free: list[Colour], rng: Random) -> Colour:
        return rng.choice(free)

    def begun(self, table: Table, now: float) -> Table:
        return turns.rolled_ahead(_with_host_as_player(table))

    def join(self, table: Table, user: int, wanted: Colour | None, now: float) -> Table:
        """Take back one's own seat, or take over one that was left."""
        if not (seat := table.seat_of(user)):
            return self._take_over(table, user, wanted, now)
        if not (table.stand_ins_for(user) or table.paused):
            raise RefusedError(Reason.ALREADY_SEATED, colour=seat.colour)
        return self.attend(table, seat, now)

    def attend(self, table: Table, seat: Seat, now: float) -> Table:
        """Send off any stand-in of theirs or their guests', and end any pause."""
        here = replace(seat, missed=0)
        seats = tuple(replace(each, missed=0) if each.user == seat.user else each for each in table.seats)
        after = replace(table, seats=seats, touched_at=now)
        for each in table.stand_ins_for(seat.user or 0):
            after = after.noting(Event.CAME_BACK, after.seat(each.colour))
        if table.paused:
            return self.hosted(pauses.end(after, here, seat.user or 0, now))
        return self.rearranged(table, after, now)

    def without(self, table: Table, seat: Seat, user: int, now: float) -> Table:
        seats = table.seats_played_by(user)
        if not table.match:
            return reduce(Table.without_seat, seats, table)
        departed = (*table.departed, *(replace(each, until=table.match.turns) for each in seats))
        vacated = (Seat(each.colour) for each in seats)
        return reduce(Table.with_seat, vacated, replace(table, departed=departed))

    def waits_for_class(self, table: Table) -> bool:
        return table.host is not None and not table.options.seat and not table.match

    def clock_after_change(self, before: Table, after: Table, now: float) -> Table:
        if not any(seat.attended for seat in after.seats) and not after.paused:
            return after.pausing(now, Event.ALL_AWAY)
        if before.clock != after.clock:  # a shared phone has gained or lost its last opponent
            return replace(after, spent=0).with_fresh_clock(now)
        same_wait = after.paused or _awaited(before) == _awaited(after)
        return after if same_wait else after.with_elapsed_time(now).with_fresh_clock(now)

    def presides(self, table: Table) -> bool:
        return table.run_by_host

    def roll(self, table: Table, user: int, now: float, move: int | None) -> Table:
        """Someone who is away, or at a paused table, is let back even when it is not theirs to roll."""
        match, seat = table.require_match(), self._seat_to_play(table, user)
        current = move in (None, match.move)
        if current and seat.colour is match.player and not match.open_draws:
            return turns.rolled(self.attend(table, seat, now), now)
        if table.stand_ins_for(user) or (table.paused and current):
            return self.attend(table, seat, now)
        _require_turn(table, seat, current)
        raise RefusedError(Reason(f"{rules_of(match.mode).decision}-first"))

    def decide(self, table: Table, user: int, move: int, decision: int, now: float, rng: Random) -> Table:
        seat = self._seat_to_play(table, user)
        _require_turn(table, seat, current=move == table.require_match().move)
        return turns.decided(self.attend(table, seat, now), decision, now)

    def pass_deadline(self, table: Table, now: float, rng: Random) -> Table:
        """Play one turn for whoever is awaited."""
        before = table.seat(table.require_match().player)
        after = turns.played_by_bot(table, now, rng)
        seat = after.seat(before.colour)
        if before.attended and seat.away and after.phase.live:
            return self.rearranged(after, after.noting(Event.WENT_AWAY, seat), now)
        return after

    def resume(self, table: Table, seat: Seat | None, user: int, now: float) -> Table:
        if seat:
            return self.attend(table, seat, now)
        if not any(each.attended for each in table.seats):
            # Whoever has a stand-in is waited for once more, or nobody would be.
            seats = tuple(
                replace(each, missed=each.missed - 1) if each.user else each for each in table.seats
            )
            table = replace(table, seats=seats)
        return pauses.end(table, seat, user, now)

    def answers_in(self, table: Table, played: Notice) -> Iterator[Ballot]:
        seat, turn = played.seat, played.turn
        if played.event is Event.PLAYED and seat and seat.user and turn and turn.answer is not None:
            yield Ballot(seat.user, seat.colour, turn.answer)

    def _seat_to_play(self, table: Table, user: int) -> Seat:
        """Their guest's, if it is that guest's turn."""
        acting = table.acting
        return acting if acting and acting.user == user else self.require_seat(table, user)

    def _take_over(self, table: Table, user: int, wanted: Colour | None, now: float) -> Table:
        match, vacant = table.require_match(), [seat.colour for seat in table.seats if seat.vacant]
        if not vacant:
            raise RefusedError(Reason.NO_FREE_SEAT)
        if wanted and wanted not in vacant:
            raise RefusedError(Reason.SEAT_NOT_FREE, colour=wanted)
        if fingerprint(user) in table.latecomers:
            raise RefusedError(Reason.JOINED_ONCE)
        left = (seat for seat in table.departed if seat.user == user and not seat.guest)
        own = {seat.colour: seat for seat in left if seat.colour in vacant}
        colour = wanted or next(iter(own or vacant))
        after = replace(table, latecomers=(*table.latecomers, fingerprint(user)), touched_at=now)
        if earlier := own.get(colour):
            # Only returning to the same seat undoes leaving; hopping to a better one still counts as last.
            left_at = match.turns if earlier.until is None else earlier.until
            away = turns_of(match, colour, left_at, match.turns)
            seat = replace(earlier, missed=0, until=None, absences=earlier.absences + away)
            after = replace(after, departed=tuple(each for each in table.departed if each != earlier))
        else:
            seat = Seat(colour, user, since=match.turns)
            if colour is match.player and fingerprint(user) not in table.gone:
                after = replace(after, spent=0)
        after = _with_host_as_player(after.with_seat(seat)).noting(Event.TOOK_OVER, seat)
        if table.paused and not table.pause_held and not any(each.attended for each in table.seats):
            return self.hosted(pauses.end(after, seat, user, now))
        return self.rearranged(table, after, now)


def _with_host_as_player(table: Table) -> Table:
    """A host who plays is a player for good, who holds no pause and can't leave their seat to finish."""
    if table.host not in table.people:
        return table
    return replace(pauses.unheld(table), options=replace(table.options, seat=True))


def _awaited(table: Table) -> int | None:
    seat = table.acting
    return seat.user if seat and seat.attended else None


def _require_turn(table: Table, seat: Seat, current: bool) -> None:
    if not current:
        raise RefusedError(Reason.OLD_MOVE)
    acting = table.seat(table.require_match().player)
    if acting == seat:
        return
    if acting.attended:
        raise RefusedError(Reason.NOT_YOUR_TURN, user=str(acting.user))
    raise RefusedError(Reason.COMPUTERS_TURN)
