"""A table as a value: who sits where, the clock, and the match once it has begun.

`game.lobby`, `game.seating` and `game.play` move a table on. Each action returns a new table with what
happened appended to `news`, or raises `RefusedError`. Times are seconds since the epoch, passed in.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from game.board import Colour
from game.computer import Level
from game.match import Match, Turn
from game.options import Options
from game.refusal import Reason, RefusedError

COMPUTER_SECONDS = 2
LOBBY_IDLE_SECONDS = 2 * 60
LOBBY_LIFE_SECONDS = 30 * 60
REPLACEABLE_PAUSE_SECONDS = 30 * 60
REPLACEABLE_SILENCE_SECONDS = 24 * 3600
SHORT_PAUSE_SECONDS = 60
MISSES_BEFORE_STAND_IN = 3


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    WON = "won"
    STOPPED = "stopped"

    @property
    def live(self) -> bool:
        return self in (Phase.LOBBY, Phase.PLAYING)


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's seat, a computer's (`level`), or one that its player left (neither)."""

    colour: Colour
    user: int | None = None
    level: Level | None = None
    missed: int = 0  # turns in a row
    since: int = 0  # how many turns the match had when this person sat down

    @property
    def away(self) -> bool:
        return self.missed >= MISSES_BEFORE_STAND_IN

    @property
    def vacant(self) -> bool:
        return self.user is None and self.level is None

    @property
    def attended(self) -> bool:
        """Whether the table waits for a person here."""
        return self.user is not None and not self.away


class Event(StrEnum):
    OPENED = "opened"
    REMATCH = "rematch"
    JOINED = "joined"
    LEFT_LOBBY = "left-lobby"
    KICKED_FROM_LOBBY = "kicked-from-lobby"
    MODE_CHANGED = "mode-changed"
    NEW_HOST = "new-host"
    BEGAN = "began"
    DREW = "drew"
    PLAYED = "played"  # by the seat's own person or computer
    TIMED_OUT = "timed-out"
    STOOD_IN = "stood-in"
    WENT_AWAY = "went-away"
    CAME_BACK = "came-back"
    LEFT = "left"
    KICKED = "kicked"
    TOOK_OVER = "took-over"
    PAUSED = "paused"
    ALL_AWAY = "all-away"
    THREAD_LOCKED = "thread-locked"
    RESUMED = "resumed"  # with a fresh clock
    CARRIED_ON = "carried-on"  # after a pause so short that the clock runs on
    RESET = "reset"
    REPLACED = "replaced"
    DESERTED = "deserted"
    EXPIRED = "expired"
    CHANNEL_GONE = "channel-gone"


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that happened, with the seat as it was then."""

    event: Event
    seat: Seat | None = None
    by: int | None = None  # someone who acted on the table from outside the seat
    turn: Turn | None = None
    number: int = 0  # of the turn, from 1


@dataclass(frozen=True, slots=True)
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
    barred: tuple[str, ...] = ()  # see `game.seating.fingerprint`
    invited: tuple[int, ...] = ()
    rematch_of: int | None = None
    news: tuple[Notice, ...] = ()

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def acting(self) -> Seat | None:
        """The seat whose turn it is."""
        return self.seat(self.match.player) if self.match and self.phase is Phase.PLAYING else None

    @property
    def replaceable_at(self) -> float:
        """When an outsider may treat this game as abandoned."""
        if self.paused_at is not None:
            return self.paused_at + REPLACEABLE_PAUSE_SECONDS
        # A deadline stays in the past only where the bot cannot post.
        return (self.deadline or self.active_at) + REPLACEABLE_SILENCE_SECONDS

    @property
    def results(self) -> dict[int, int]:
        """Each person's place in a won game. Leaving is last place; a seat taken over late earns nothing."""
        match = self.require_match()
        places = match.places
        stayed = {s.user: places[s.colour] for s in self.seats if s.user and 2 * s.since <= match.turns}
        return stayed | {seat.user: len(self.seats) + 1 for seat in self.departed if seat.user}

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour is colour)

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def require_seat(self, user: int) -> Seat:
        if seat := self.seat_of(user):
            return seat
        raise RefusedError(Reason.NOT_SEATED)

    def require_match(self) -> Match:
        if self.match:
            return self.match
        raise RefusedError(Reason.NOT_BEGUN)

    def with_seat(self, seat: Seat) -> Self:
        by_colour = {each.colour: each for each in (*self.seats, seat)}
        return replace(self, seats=tuple(by_colour[colour] for colour in Colour if colour in by_colour))

    def noting(self, event: Event, seat: Seat | None = None, by: int | None = None) -> Self:
        return replace(self, news=(*self.news, Notice(event, seat, by)))

    def with_fresh_clock(self, now: float) -> Self:
        """Start the wait for whatever must happen next."""
        acting = self.acting
        if self.phase is Phase.LOBBY:
            wait = LOBBY_LIFE_SECONDS
        elif acting is None or self.paused:
            wait = 0
        else:
            wait = self.options.turn_seconds if acting.attended else COMPUTER_SECONDS
        return replace(self, active_at=now, deadline=now + wait if wait else None)

    def pausing(self, now: float, event: Event, seat: Seat | None = None) -> Self:
        return replace(self, paused_at=now, deadline=None).noting(event, seat)

    def ended(self, phase: Phase) -> Self:
        return replace(self, phase=phase, deadline=None, paused_at=None, barred=(), invited=())

    def stopped(self, event: Event, by: int | None = None) -> Self:
        return self.ended(Phase.STOPPED).noting(event, by=by)
