"""One person or computer for each colour. Seats never move once play has begun, so neither does the order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from random import Random

from game import computer, rules
from game.board import Colour
from game.match import Match
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.tables import pauses
from game.tables.ranking import turns_of
from game.tables.seat import Ballot, Seat, fingerprint
from game.tables.table import Event, Notice, Phase, Table
from game.turn import Level, Verdict

STAND_IN_LEVEL = Level.NORMAL


class Seats:
    too_few = Reason.TOO_FEW_PLAYERS  # why a lobby can't begin
    on_one_phone = True  # whether one account can play several colours, for its guests
    always_open = False  # whether the lobby's Join and Leave still work in play
    reported = False  # whether the host gets a report of everyone's answers

    # The lobby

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
        """Those that a person may ask for. One that is taken can be swapped."""
        return list(Colour)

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
        return _rolled_ahead(_with_host_as_player(table))

    # Coming and going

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
            return _hosted(pauses.end(after, here, seat.user or 0, now))
        return self.rearranged(table, after, now)

    def without(self, table: Table, seat: Seat, user: int, now: float) -> Table:
        seats = table.seats_played_by(user)
        if not table.match:
            return reduce(Table.without_seat, seats, table)
        departed = (*table.departed, *(replace(each, until=table.match.turns) for each in seats))
        vacated = (Seat(each.colour) for each in seats)
        return reduce(Table.with_seat, vacated, replace(table, departed=departed))

    def rearranged(self, before: Table, after: Table, now: float) -> Table:
        """Follow a change of people through to the host's role, the pause and the clock."""
        if not after.phase.live:
            return after
        if not after.people and (after.match or after.host is None or after.options.seat):
            return replace(after, host=after.host if after.run_by_host else None).stopped(Event.DESERTED)
        after = _hosted(after)
        if after.phase is Phase.LOBBY:
            return after.with_fresh_clock(now)
        if not any(seat.attended for seat in after.seats) and not after.paused:
            return after.pausing(now, Event.ALL_AWAY)
        if before.clock != after.clock:  # a shared phone has gained or lost its last opponent
            return replace(after, spent=0).with_fresh_clock(now)
        same_wait = after.paused or _awaited(before) == _awaited(after)
        return after if same_wait else after.with_elapsed_time(now).with_fresh_clock(now)

    def presides(self, table: Table) -> bool:
        """Whether the host runs the game, as a teacher does, and is not just the first of its players."""
        return table.run_by_host

    def without_host(self, table: Table) -> Table:
        """The host leaves of their own accord."""
        return replace(table, host=None)

    # Play. `move` is the one that a button was made for.

    def require_seat(self, table: Table, user: int) -> Seat:
        return table.require_seat(user, Reason.NOT_SEATED)

    def roll(self, table: Table, user: int, now: float, move: int | None) -> Table:
        """Someone who is away, or at a paused table, is let back even when it is not theirs to roll."""
        match, seat = table.require_match(), self._seat_to_play(table, user)
        current = move in (None, match.move)
        if current and seat.colour is match.player and not match.open_draws:
            return _rolled(self.attend(table, seat, now), now)
        if table.stand_ins_for(user) or (table.paused and current):
            return self.attend(table, seat, now)
        _require_turn(table, seat, current)
        raise RefusedError(Reason(f"{rules_of(match.mode).decision}-first"))

    def decide(self, table: Table, user: int, move: int, decision: int, now: float, rng: Random) -> Table:
        seat = self._seat_to_play(table, user)
        _require_turn(table, seat, current=move == table.require_match().move)
        try:
            match = rules.decide(table.require_match(), decision)
        except rules.IllegalMoveError:
            raise RefusedError(Reason.UNKNOWN_BUTTON) from None
        return _played(self.attend(table, seat, now), match, Event.PLAYED, now)

    def hurry(self, table: Table, user: int, move: int, now: float, rng: Random, in_charge: bool) -> Table:
        raise RefusedError(Reason.UNKNOWN_BUTTON)

    def pass_deadline(self, table: Table, now: float, rng: Random) -> Table:
        """Play one turn for whoever is awaited."""
        before = table.seat(table.require_match().player)
        after = _played_by_bot(table, now, rng)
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
        """What people themselves said in a turn. Timeouts and stand-ins say nothing about what they know."""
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
            return _hosted(pauses.end(after, seat, user, now))
        return self.rearranged(table, after, now)


def _hosted(table: Table) -> Table:
    """Pass the host's role on if its holder has gone. One who has no seat by choice keeps it."""
    present = [seat.user for seat in table.seats if seat.attended and seat.user] or table.people
    if table.host in present or (table.host is not None and not table.options.seat):
        return table
    table = replace(pauses.unheld(table), host=present[0], options=replace(table.options, seat=True))
    return table.noting(Event.NEW_HOST, table.seat_of(present[0]))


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


# One turn, once it is known who may play it: the move, its news, its score and the next clock


def _rolled(table: Table, now: float) -> Table:
    match = rules.roll(table.require_match())
    mode = rules_of(match.mode)
    if match.open_draws and not mode.worth_asking(draw := match.open_draws[0]):
        match = rules.decide(match, mode.choices(draw)[0])
    return _drawn(table, match, now) if match.open_draws else _played(table, match, Event.PLAYED, now)


def _rolled_ahead(table: Table) -> Table:
    """Where the mode likes, a turn with cards begins with its die rolled, and so takes one press."""
    match = table.require_match()
    if rules_of(match.mode).rolls_ahead and not match.pawn(match.player).homeward:
        return replace(table, match=rules.roll(match))
    return table


def _played_by_bot(table: Table, now: float, rng: Random) -> Table:
    """The turn of a computer, of a stand-in, or of someone whose time is up."""
    match = table.require_match()
    seat = table.seat(match.player)
    if seat.level:
        return _played(table, computer.play_turn(match, seat.level, rng), Event.PLAYED, now)
    # A leaver's open turn counts as missed. Otherwise they could leave to have a stand-in answer for them.
    if seat.attended or (seat.vacant and not seat.absences):
        played = rules.play_out(match, lambda drawn, draw: rules_of(match.mode).by_default(drawn, draw, rng))
    else:
        played = computer.play_turn(match, STAND_IN_LEVEL, rng)
    absent = replace(seat, missed=seat.missed + seat.attended, absences=seat.absences + 1)
    return _played(table.with_seat(absent), played, Event.TIMED_OUT if seat.attended else Event.STOOD_IN, now)


def _drawn(table: Table, match: Match, now: float) -> Table:
    notice = Notice(Event.DREW, table.seat(match.player), number=match.turns + 1)
    return (
        replace(table, match=match, news=(*table.news, notice)).with_elapsed_time(now).with_fresh_clock(now)
    )


def _played(table: Table, match: Match, event: Event, now: float) -> Table:
    [turn] = match.latest
    seat = table.seat(turn.player)
    if verdict := event is not Event.STOOD_IN and rules_of(match.mode).verdict(turn):
        right = seat.right + (verdict is Verdict.RIGHT)
        table = table.with_seat(replace(seat, answered=seat.answered + 1, right=right))
    notice = Notice(event, seat, turn=turn, number=match.turns)
    recent = (*table.recent, notice)[-len(table.seats) :]
    table = replace(table, match=match, news=(*table.news, notice), recent=recent, spent=0)
    if match.winner:
        return table.ended(Phase.WON)
    if table.out_of_time(now) and match.player is match.starter:
        return table.stopped(Event.TIME_UP)
    return _rolled_ahead(table).with_fresh_clock(now)
