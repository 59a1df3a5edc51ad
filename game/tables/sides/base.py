"""What seats and teams each answer: who may act, how a decision is gathered, joining and leaving."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.board import Colour
from game.refusal import Reason, RefusedError
from game.tables import pauses
from game.tables.seat import Ballot, Seat
from game.tables.table import Event, Notice, Phase, Table


class Sides(ABC):
    """It has no state. Each method takes the table, and an action returns the next one."""

    not_playing: Reason  # why an onlooker can't act
    too_few: Reason  # why a lobby can't begin
    on_one_phone: bool  # whether one account can play several colours, for its guests
    always_open: bool  # whether the lobby's Join and Leave still work in play
    reported: bool  # whether the host gets a report of everyone's answers

    # The lobby

    @abstractmethod
    def arranged(self, lobby: Table) -> Table:
        """The lobby's people and computers, who may come from the other kind, as sides of this one."""

    @abstractmethod
    def open_colours(self, table: Table) -> list[Colour]:
        """Those that a person may ask for."""

    @abstractmethod
    def admit(self, lobby: Table, user: int, wanted: Colour | None, now: float, rng: Random) -> Table:
        """Give a newcomer a colour, or move someone to the one that they ask for."""

    @abstractmethod
    def colour_for_computer(self, free: list[Colour], rng: Random) -> Colour: ...

    @abstractmethod
    def begun(self, table: Table, now: float) -> Table:
        """What follows the opening roll."""

    # Coming and going

    @abstractmethod
    def join(self, table: Table, user: int, wanted: Colour | None, now: float) -> Table:
        """Join a game that has begun."""

    @abstractmethod
    def attend(self, table: Table, seat: Seat, now: float) -> Table:
        """Someone who plays has shown that they are here."""

    @abstractmethod
    def without(self, table: Table, seat: Seat, user: int, now: float) -> Table: ...

    def rearranged(self, before: Table, after: Table, now: float) -> Table:
        """Follow a change of people through to the host's role, the pause and the clock."""
        if not after.phase.live:
            return after
        if not after.people and not self.waits_for_class(after):
            return replace(after, host=after.host if self.presides(after) else None).stopped(Event.DESERTED)
        after = self.hosted(after)
        if after.phase is Phase.LOBBY:
            return after.with_fresh_clock(now)
        return self.clock_after_change(before, after, now)

    @abstractmethod
    def waits_for_class(self, table: Table) -> bool:
        """Whether the table stays open for its host while nobody plays."""

    def clock_after_change(self, before: Table, after: Table, now: float) -> Table:
        return after

    # The host

    @abstractmethod
    def presides(self, table: Table) -> bool:
        """Whether the host runs the game, as a teacher does, and is not just the first of its players."""

    def without_host(self, table: Table) -> Table:
        """The host leaves of their own accord."""
        return replace(table, host=None)

    def hosted(self, table: Table) -> Table:
        """Pass the host's role on if its holder has gone. One who has no seat by choice keeps it."""
        present = [seat.user for seat in table.seats if seat.attended and seat.user] or table.people
        if table.host in present or (table.host is not None and not table.options.seat):
            return table
        table = replace(pauses.unheld(table), host=present[0], options=replace(table.options, seat=True))
        return table.noting(Event.NEW_HOST, table.seat_of(present[0]))

    # Play. `move` is the one that a button was made for.

    def require_seat(self, table: Table, user: int) -> Seat:
        return table.require_seat(user, self.not_playing)

    @abstractmethod
    def roll(self, table: Table, user: int, now: float, move: int | None) -> Table: ...

    @abstractmethod
    def decide(self, table: Table, user: int, move: int, decision: int, now: float, rng: Random) -> Table: ...

    def hurry(self, table: Table, user: int, move: int, now: float, rng: Random, in_charge: bool) -> Table:
        """Move on without waiting for the clock."""
        raise RefusedError(Reason.UNKNOWN_BUTTON)

    @abstractmethod
    def pass_deadline(self, table: Table, now: float, rng: Random) -> Table: ...

    @abstractmethod
    def resume(self, table: Table, seat: Seat | None, user: int, now: float) -> Table: ...

    @abstractmethod
    def answers_in(self, table: Table, played: Notice) -> Iterator[Ballot]:
        """What people themselves said in a turn. Timeouts and stand-ins say nothing about what they know."""
