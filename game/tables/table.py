"""A table as a value: who sits where, the clock, and the match once it has begun.

`lobby`, `seating`, `play` and `replacing` move a table on, and `ranking` judges one that has ended. Each
action returns a new table with what happened appended to `news`, or raises `RefusedError`. Times are seconds
since the epoch, passed in.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from game import rules
from game.board import Colour
from game.match import Match
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.tables.coverage import Coverage
from game.tables.news import Event as Event
from game.tables.news import Notice as Notice
from game.tables.options import NO_CLOCK, Options
from game.tables.seat import Ballot, Member, fingerprint
from game.tables.seat import Seat as Seat

COMPUTER_SECONDS = 2
REVEAL_SECONDS = 10
CLOCKS_A_TURN = 2  # however its player comes, goes and pauses
LOBBY_LIFE_SECONDS = 30 * 60
ABANDONED_SECONDS = 14 * 24 * 3600
LAST_MOVE_SECONDS = 20  # for each move of the round that is played out after the time limit
LAST_ROUND_SECONDS = 90  # and for all of them


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    WON = "won"
    STOPPED = "stopped"

    @property
    def live(self) -> bool:
        return self in (Phase.LOBBY, Phase.PLAYING)


@dataclass(frozen=True, slots=True)
class Pauser:
    """Someone who has had their pause, and may not have another yet."""

    person: str  # a `fingerprint`
    turn: int
    resumed_at: float | None = None


@dataclass(frozen=True)
class Table:
    options: Options
    phase: Phase
    seats: tuple[Seat, ...]  # clockwise
    host: int | None
    active_at: float  # the last change in a lobby; the last move or resumption in play
    match: Match | None = None
    news: tuple[Notice, ...] = ()
    recent: tuple[Notice, ...] = ()  # each seat's last turn, oldest first
    stopped_by: Event | None = None
    seed_known: bool = False  # it went back to a backup, and its end may have revealed the seed since
    former_ids: tuple[int, ...] = ()  # of a lobby that went back to a backup, and so got a new one
    # The clock.
    deadline: float | None = None
    ends_at: float | None = None  # the time limit
    touched_at: float | None = None  # when a person last moved
    spent: float = 0  # seconds of this turn before `active_at`
    reminded_in: int | None = None  # the last turn that had a reminder
    # Pauses.
    paused_at: float | None = None
    pausers: tuple[Pauser, ...] = ()
    pause_held: bool = False  # only the host or a moderator may end this pause
    pause_holder: str = ""  # which of them called it, as a `fingerprint`
    # Coming and going. Each string is a `fingerprint`.
    departed: tuple[Seat, ...] = ()  # people who left or were kicked in play
    barred: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()  # who has left, and can still be kicked
    latecomers: tuple[str, ...] = ()  # who has sat down in play, which one may do once
    host_left: bool = False  # and stays the host, because teams never get another
    # A rematch: where everyone sat before, how long that is held for them, and the earlier games' winners.
    rematch_of: int | None = None
    invited: tuple[int, ...] = ()
    former: tuple[Seat, ...] = ()
    held_until: float = 0
    series: tuple[Seat, ...] = ()
    # Teams: their people in order of arrival, and the answers of the open or last round in order of giving.
    members: tuple[Member, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    past_members: tuple[Member, ...] = ()  # who left in play
    kicked_members: tuple[Member, ...] = ()  # who had answered by then; only the report counts them
    coverage: Coverage = field(default_factory=Coverage)  # of the topics

    # Who sits where

    @property
    def people(self) -> list[int]:
        seated = (seat.user for seat in self.seats if seat.user is not None and not seat.guest)
        return [each.user for each in self.members] or list(seated)

    @property
    def run_by_host(self) -> bool:
        """Whether the host has no seat and runs the game, as a teacher does. Leaving a team is not going."""
        return bool(self.host and not self.seat_of(self.host) and (self.options.seat or not self.host_left))

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour is colour)

    def member(self, user: int) -> Member | None:
        return next((member for member in self.members if member.user == user), None)

    def seat_of(self, user: int) -> Seat | None:
        """For a team's member, a seat of the team's colour with them in it."""
        if member := self.member(user):
            return Seat(member.colour, user)
        return next((seat for seat in self.seats if seat.user == user and not seat.guest), None)

    def require_seat(self, user: int, otherwise: Reason) -> Seat:
        if seat := self.seat_of(user):
            return seat
        self.require_welcome(user)
        raise RefusedError(otherwise)

    def require_welcome(self, user: int) -> None:
        if fingerprint(user) in self.barred:
            raise RefusedError(Reason.KICKED)

    def with_seat(self, seat: Seat) -> Self:
        by_colour = {each.colour: each for each in (*self.seats, seat)}
        return replace(self, seats=tuple(by_colour[colour] for colour in Colour if colour in by_colour))

    def without_seat(self, seat: Seat) -> Self:
        return replace(self, seats=tuple(each for each in self.seats if each != seat))

    def seats_played_by(self, user: int) -> list[Seat]:
        """Their own, and their guests'."""
        return [seat for seat in self.seats if seat.user == user]

    def stand_ins_for(self, user: int) -> list[Seat]:
        return [seat for seat in self.seats_played_by(user) if seat.away]

    def without_score_of(self, user: int) -> Self:
        return replace(self, past_members=tuple(each for each in self.past_members if each.user != user))

    def held_seats(self, now: float) -> list[Seat]:
        """In a rematch's lobby, those that still wait for the people who had them."""
        taken = {seat.colour for seat in self.seats}
        waiting = [seat for seat in self.former if seat.user in self.invited and seat.colour not in taken]
        return waiting if now < self.held_until else []

    def require_free_colours(self, now: float, wanted: Colour | None = None) -> list[Colour]:
        taken, held = {seat.colour for seat in self.seats}, {seat.colour for seat in self.held_seats(now)}
        if len(taken) == len(Colour):
            raise RefusedError(Reason.TABLE_FULL)
        if wanted in taken:
            raise RefusedError(Reason.COLOUR_TAKEN, colour=str(wanted))
        free = [colour for colour in Colour if colour not in taken | held]
        if not free or wanted in held:
            raise RefusedError(Reason.SEATS_HELD, when=str(int(self.held_until) + 1))
        return free

    # Whose move it is

    def require_match(self) -> Match:
        if self.match:
            return self.match
        raise RefusedError(Reason.NOT_BEGUN)

    @property
    def acting(self) -> Seat | None:
        """The seat whose turn it is, if one moves alone."""
        colour = self.match and rules.acting(self.match)
        return self.seat(colour) if colour and self.phase is Phase.PLAYING else None

    @property
    def waits_for_people(self) -> bool:
        """False while only a computer, a stand-in or the end of a reveal is awaited."""
        if self.acting:
            return self.acting.attended
        return self.match is None or (bool(self.match.open_draws) and any(not s.level for s in self.seats))

    @property
    def awaited(self) -> list[int]:
        """The people whose move it is, or who are invited to this rematch."""
        if not self.match:
            return list(self.invited)
        if self.paused or not self.waits_for_people:
            return []
        if self.acting and self.acting.user:
            return [self.acting.user]
        answered = {ballot.user for ballot in self.ballots}
        return [member.user for member in self.members if member.user not in answered]

    @property
    def revealing(self) -> bool:
        """Whether a whole round's turns are on show, before the next one opens."""
        match = self.match
        return bool(match and rules_of(match.mode).all_at_once and match.latest and not match.open_draws)

    # The clock

    @property
    def clock(self) -> int:
        """People who pass one phone around keep nobody waiting."""
        shared = any(seat.guest for seat in self.seats) and len(self.people) == 1
        return NO_CLOCK if shared and not self.options.timed else self.options.clock

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    def with_fresh_clock(self, now: float) -> Self:
        """Start the wait for whatever must happen next."""
        wait = self._wait()
        deadline = now + wait if wait else None
        if self.ends_at is not None and self.waits_for_people and not self.paused:
            # The clock stops at the time limit, so that the last round is announced then.
            hurried = min(now + LAST_MOVE_SECONDS, max(self.ends_at + LAST_ROUND_SECONDS, now))
            latest = hurried if self.out_of_time(now) else self.ends_at
            deadline = min(deadline or latest, latest)
        return replace(self, active_at=now, deadline=deadline)

    def with_elapsed_time(self, now: float) -> Self:
        """Count the wait so far against this turn."""
        until = min(self.paused_at or now, self.deadline or now)
        return replace(self, spent=self.spent + max(until - self.active_at, 0), active_at=now)

    def postponed(self, seconds: float) -> Self:
        """Give back time in which nobody could play. A pause gives back its own."""
        if self.paused:
            return self
        return replace(
            self,
            active_at=self.active_at + seconds,
            deadline=self.deadline and self.deadline + seconds,
            ends_at=self.ends_at and self.ends_at + seconds,
            touched_at=self.touched_at and self.touched_at + seconds,
        )

    def out_of_time(self, now: float) -> bool:
        return self.ends_at is not None and now >= self.ends_at

    @property
    def expires_at(self) -> float:
        """When a game that has stood still ends by itself."""
        return (self.paused_at or self.deadline or self.active_at) + ABANDONED_SECONDS

    def _wait(self) -> float:
        if self.phase is Phase.LOBBY:
            return max(LOBBY_LIFE_SECONDS, 2 * self.options.clock)  # held seats wait for the first clock
        if not self.match or self.phase is not Phase.PLAYING or self.paused:
            return 0
        if not self.waits_for_people:
            return REVEAL_SECONDS if self.revealing else COMPUTER_SECONDS
        clock = self.clock
        return min(clock, max(CLOCKS_A_TURN * clock - self.spent, 1))

    # What happens

    def noting(self, event: Event, seat: Seat | None = None, by: int | None = None) -> Self:
        return replace(self, news=(*self.news, Notice(event, seat, by)))

    def pausing(self, now: float, event: Event, seat: Seat | None = None) -> Self:
        """A pause that nobody called. A class waits for its teacher to end it."""
        held = self.run_by_host and bool(self.members)
        return replace(self, paused_at=now, deadline=None, pause_held=held).noting(event, seat)

    def ended(self, phase: Phase) -> Self:
        """An open question or round is discarded, and all that only a live table needs."""
        match = self.match and rules.take_back(self.match)
        table = replace(self, phase=phase, match=match, deadline=None, paused_at=None, invited=(), former=())
        return replace(
            table, barred=(), gone=(), latecomers=(), pausers=(), pause_held=False, pause_holder=""
        )

    def stopped(self, event: Event, by: int | None = None) -> Self:
        return replace(self.ended(Phase.STOPPED), stopped_by=event).noting(event, by=by)
