"""A table as a value: who sits where, the clock, and the match once it has begun.

`lobby`, `seating` and `play` move a table on. Each action returns a new table
with what happened appended to `news`, or raises `RefusedError`. Times are seconds since the epoch, passed in.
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
from game.tables.ranking import Ranking, Uncounted, places_with_first, rank
from game.tables.seat import MISSES_BEFORE_STAND_IN as MISSES_BEFORE_STAND_IN
from game.tables.seat import Ballot, Member, fingerprint
from game.tables.seat import Seat as Seat

COMPUTER_SECONDS = 2
REVEAL_SECONDS = 10
CLOCKS_A_TURN = 2  # however its player comes, goes and pauses
LOBBY_LIFE_SECONDS = 30 * 60
GIVEN_UP_SECONDS = 30 * 60  # after which nobody is expected back
KEPT_SECONDS = 24 * 3600  # a paused game, or one with no clock, stays its players'
REMINDED_FROM_SECONDS = 6 * 3600  # with a shorter clock, nobody is reminded
ABANDONED_SECONDS = 14 * 24 * 3600
SHORT_PAUSE_SECONDS = 60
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
    deadline: float | None = None
    paused_at: float | None = None
    match: Match | None = None
    departed: tuple[Seat, ...] = ()  # people who left or were kicked in play
    barred: tuple[str, ...] = ()  # a `fingerprint` for each
    invited: tuple[int, ...] = ()
    rematch_of: int | None = None
    news: tuple[Notice, ...] = ()

    recent: tuple[Notice, ...] = ()  # each seat's last turn, oldest first
    stopped_by: Event | None = None
    seed_known: bool = False  # it went back to a backup, and its end may have revealed the seed since
    ends_at: float | None = None  # the time limit
    touched_at: float | None = None  # when a person last moved
    spent: float = 0  # seconds of this turn before `active_at`
    reminded_in: int | None = None  # the last turn that had a reminder
    pausers: tuple[Pauser, ...] = ()
    pause_held: bool = False  # only the host or a moderator may end this pause
    pause_holder: str = ""  # which of them called it, as a `fingerprint`
    host_left: bool = False  # and stays the host, because teams never get another
    gone: tuple[str, ...] = ()  # who has left, and can still be kicked
    latecomers: tuple[str, ...] = ()  # who has sat down in play, which one may do once
    # A rematch: where everyone sat before, how long that is held for them, and the earlier games' winners.
    former: tuple[Seat, ...] = ()
    held_until: float = 0
    series: tuple[Seat, ...] = ()
    # Teams: their people in order of arrival, and the answers of the open or last round in order of giving.
    members: tuple[Member, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    past_members: tuple[Member, ...] = ()  # who left in play
    kicked_members: tuple[Member, ...] = ()  # who had answered by then; only the report counts them
    coverage: Coverage = field(default_factory=Coverage)  # of the topics

    @property
    def people(self) -> list[int]:
        seated = (seat.user for seat in self.seats if seat.user is not None and not seat.guest)
        return [each.user for each in self.members] or list(seated)

    @property
    def run_by_host(self) -> bool:
        """Whether the host has no seat and runs the game, as a teacher does. Leaving a team is not going."""
        return bool(self.host and not self.seat_of(self.host) and (self.options.seat or not self.host_left))

    @property
    def clock(self) -> int:
        """People who pass one phone around keep nobody waiting."""
        shared = any(seat.guest for seat in self.seats) and len(self.people) == 1
        return NO_CLOCK if shared and not self.options.timed else self.options.clock

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def acting(self) -> Seat | None:
        """The seat whose turn it is, if one moves alone."""
        colour = self.match and rules_of(self.match.mode).order.acting(self.match)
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
        return self.match is not None and rules_of(self.match.mode).order.revealing(self.match)

    @property
    def replaceable_at(self) -> float:
        """When an outsider may treat this game as abandoned."""
        patience = max(GIVEN_UP_SECONDS, self.clock)
        if self.paused_at is not None:
            return self.paused_at + (patience if self._all_away else max(KEPT_SECONDS, 2 * self.clock))
        if self.clock and self.deadline:
            return self.deadline + patience  # only where the bot can't post does a deadline stay overdue
        return (self.touched_at or self.active_at) + KEPT_SECONDS

    @property
    def _all_away(self) -> bool:
        """Whether the game has paused only because nobody plays."""
        called = self.pause_holder or any(each.resumed_at is None for each in self.pausers)
        present = any(seat.attended for seat in self.seats) or any(not each.silent for each in self.members)
        return not (called or present)

    @property
    def remind_at(self) -> float | None:
        """With a long clock, once in each turn: when a quarter of the time is left."""
        if not (self.match and self.deadline and self.waits_for_people) or self.clock < REMINDED_FROM_SECONDS:
            return None
        moment = self.deadline - self.clock / 4
        return moment if moment > self.active_at and self.reminded_in != self.match.turns else None

    @property
    def expires_at(self) -> float:
        """When a game that has stood still ends by itself."""
        return (self.paused_at or self.deadline or self.active_at) + ABANDONED_SECONDS

    @property
    def ranking(self) -> Ranking:
        ranking = rank(self.require_match(), self.seats, self.departed, self.stopped_by)
        known = self.seed_known and not ranking.unrated
        return replace(ranking, unrated=Uncounted.SEED_KNOWN) if known else ranking

    @property
    def results(self) -> dict[int, int]:
        """The place of each person for whom an ended game counts."""
        return {user: place for user, place in self.ranking.places if user is not None}

    @property
    def places(self) -> dict[Colour, int]:
        """An ended game's, best first. Whoever stayed comes before whoever left, whatever a stand-in did."""
        match = self.require_match()
        if not rules_of(match.mode).rated:
            return places_with_first(match, self.teams_in_play)
        quitters = [seat for seat, why in self.ranking.exceptions if why is Uncounted.QUIT]
        stayed = [seat for seat in self.seats if seat.level or (seat.attended and seat not in quitters)]
        last_to_leave = self.departed[-1:] if self.stopped_by is Event.DESERTED else ()
        return places_with_first(match, {seat.colour for seat in (*stayed, *last_to_leave)})

    @property
    def teams_in_play(self) -> set[Colour]:
        """All but those whose people were kicked, erased, or went to another team."""
        colours = {each.colour for each in (*self.members, *self.past_members)}
        return colours | {
            seat.colour for seat in self.seats if seat.level or seat.colour is self.require_match().winner
        }

    @property
    def winner(self) -> Colour | None:
        """Of a game that was played to its end. It is not the match's winner if that was a stand-in."""
        return next(iter(self.places)) if self.match and self.match.winner else None

    def wins_in_series(self, seat: Seat) -> int:
        """Over the rematches so far and this game. A person's wins follow them to another colour."""
        won = (self.seat(self.winner),) if self.winner else ()
        return sum(each.identity == seat.identity for each in (*self.series, *won))

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour is colour)

    def member(self, user: int) -> Member | None:
        return next((member for member in self.members if member.user == user), None)

    def seat_of(self, user: int) -> Seat | None:
        """For a team's member, a seat of the team's colour with them in it."""
        if member := self.member(user):
            return Seat(member.colour, user)
        return next((seat for seat in self.seats if seat.user == user and not seat.guest), None)

    def require_seat(self, user: int, otherwise: Reason = Reason.NOT_SEATED) -> Seat:
        if seat := self.seat_of(user):
            return seat
        self.require_welcome(user)
        raise RefusedError(otherwise)

    def require_welcome(self, user: int) -> None:
        if fingerprint(user) in self.barred:
            raise RefusedError(Reason.KICKED)

    def require_match(self) -> Match:
        if self.match:
            return self.match
        raise RefusedError(Reason.NOT_BEGUN)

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

    def noting(self, event: Event, seat: Seat | None = None, by: int | None = None) -> Self:
        return replace(self, news=(*self.news, Notice(event, seat, by)))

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
        table = self
        if event is Event.REPLACED and self.paused:
            # A player who could have resumed walks out of the game. The others were only taking a break.
            table = replace(self, seats=tuple(s if s.away else replace(s, missed=0) for s in self.seats))
            table = table.with_missed_turn(table.seat_of(by or 0))
        elif event in (Event.REPLACED, Event.ABANDONED):
            table = self.with_missed_turn(self.stalling)
        return replace(table.ended(Phase.STOPPED), stopped_by=event).noting(event, by=by)

    @property
    def stalling(self) -> Seat | None:
        """Whoever is awaited at a table with no clock, where no turn is ever marked as missed."""
        return self.acting if not self.clock and not self.paused else None

    def with_missed_turn(self, seat: Seat | None) -> Self:
        """The seat's person has missed their last turn, unless they move again."""
        if seat and seat.user and seat in self.seats:
            return self.with_seat(replace(seat, missed=seat.missed or 1))
        return self

    def _wait(self) -> float:
        if self.phase is Phase.LOBBY:
            return max(LOBBY_LIFE_SECONDS, 2 * self.options.clock)  # held seats wait for the first clock
        if not self.match or self.phase is not Phase.PLAYING or self.paused:
            return 0
        if not self.waits_for_people:
            return REVEAL_SECONDS if self.revealing else COMPUTER_SECONDS
        clock = self.clock
        return min(clock, max(CLOCKS_A_TURN * clock - self.spent, 1))
