"""A team for each colour. A team's seat has no person: its people are the table's `members`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.board import Colour
from game.refusal import Reason, RefusedError
from game.tables import pauses
from game.tables.seat import SILENT_ROUNDS, Ballot, Member, Seat
from game.tables.sides import rounds
from game.tables.table import Event, Notice, Phase, Table

MAX_MEMBERS = 200


class Teams:
    too_few = Reason.TOO_FEW_TEAMS
    on_one_phone = False
    always_open = True
    reported = True

    def arranged(self, lobby: Table) -> Table:
        """Each seated person becomes the first member of a team."""
        seated = (Member(seat.user, seat.colour) for seat in lobby.seats if seat.user is not None)
        return _seated(replace(lobby, members=(*lobby.members, *seated)))

    def open_colours(self, table: Table) -> list[Colour]:
        """The teams that there are and, in a lobby, as many more as its host has chosen."""
        teams = [seat.colour for seat in table.seats if not seat.level]
        if table.phase is not Phase.LOBBY:
            return teams
        taken, former = {seat.colour for seat in table.seats}, {seat.colour for seat in table.former}
        free = sorted((each for each in Colour if each not in taken), key=lambda each: each not in former)
        teams += free[: max(table.options.teams - len(teams), 0)]
        return [colour for colour in Colour if colour in teams]

    def admit(self, lobby: Table, user: int, wanted: Colour | None, now: float, rng: Random) -> Table:
        return self.join(lobby, user, wanted, now)

    def colour_for_computer(self, free: list[Colour], rng: Random) -> Colour:
        return free[-1]  # Join fills teams from the first colour on

    def begun(self, table: Table, now: float) -> Table:
        return rounds.open_next(table, now)

    def join(self, table: Table, user: int, wanted: Colour | None, now: float) -> Table:
        """Join the smallest team, or the one asked for. A change of team drops any answer given.

        It is no news, or a class coming and going would flood the channel.
        """
        before = table.member(user)
        if before and wanted in (None, before.colour):
            if before.silent:
                return self.attend(table, Seat(before.colour, user), now)
            raise RefusedError(Reason.ALREADY_IN_TEAM, colour=before.colour)
        if not before and len(table.members) >= MAX_MEMBERS:
            raise RefusedError(Reason.PARTY_FULL, most=MAX_MEMBERS)
        if wanted and wanted not in self.open_colours(table):
            raise RefusedError(Reason.NO_SUCH_TEAM, colour=wanted)
        colour = wanted or self._team_for(table, user)
        table = _without(rounds.at_full_length(table), user)
        newcomer = Member(user, colour, absent=table.match.rounds if table.match else 0)
        earlier = next((each for each in table.past_members if each.user == user), newcomer)
        members = (*table.members, replace(earlier, colour=colour, missed=0))
        host_left = table.host_left and user != table.host
        return _seated(replace(table.without_score_of(user), members=members, host_left=host_left))

    def attend(self, table: Table, seat: Seat, now: float) -> Table:
        """A member who has gone silent is waited for again."""
        members = (replace(each, missed=0) if each.user == seat.user else each for each in table.members)
        return rounds.shortened(replace(rounds.at_full_length(table), members=tuple(members)), now)

    def without(self, table: Table, seat: Seat, user: int, now: float) -> Table:
        return rounds.shortened(_without(table, user), now)

    def rearranged(self, before: Table, after: Table, now: float) -> Table:
        """An empty party stays open for a host who only runs it."""
        waits_for_class = after.host is not None and not (after.options.seat or after.host_left)
        if after.phase.live and not (after.people or waits_for_class):
            return after.stopped(Event.DESERTED)
        return after.with_fresh_clock(now) if after.phase is Phase.LOBBY else after

    def presides(self, table: Table) -> bool:
        return table.host is not None

    def without_host(self, table: Table) -> Table:
        """Nobody inherits the right to run a party and read its report."""
        return replace(table, host_left=True)

    def require_seat(self, table: Table, user: int) -> Seat:
        return table.require_seat(user, Reason.NOT_IN_TEAM)

    def roll(self, table: Table, user: int, now: float, move: int | None) -> Table:
        self.require_seat(table, user)
        raise RefusedError(Reason.NO_ROLLING)

    def decide(self, table: Table, user: int, move: int, decision: int, now: float, rng: Random) -> Table:
        """A silent member who answers too late is waited for again, or they would always be too late."""
        seat, match = self.require_seat(table, user), table.require_match()
        if move == match.move and match.open_draws:
            return rounds.answer(table, Ballot(user, seat.colour, decision), now, rng)
        if (member := table.member(user)) and member.silent:
            return self.attend(table, seat, now)
        raise RefusedError(Reason.ROUND_OVER)

    def hurry(self, table: Table, user: int, move: int, now: float, rng: Random, in_charge: bool) -> Table:
        """Close the round, or cut its reveal short."""
        if not in_charge:
            raise RefusedError(Reason.NOT_IN_CHARGE)
        if move != table.require_match().move:
            raise RefusedError(Reason.OLD_MOVE)
        rounds.require_time_given(table, user, now)
        if table.paused:
            table = _resumed(pauses.unheld(table), table.seat_of(user), user, now)
        return rounds.move_on(replace(table, touched_at=now), now, rng, by=user)

    def pass_deadline(self, table: Table, now: float, rng: Random) -> Table:
        return rounds.move_on(table, now, rng)

    def resume(self, table: Table, seat: Seat | None, user: int, now: float) -> Table:
        return rounds.shortened(_resumed(table, seat, user, now), now)

    def answers_in(self, table: Table, played: Notice) -> Iterator[Ballot]:
        if played.event is Event.PLAYED and played.turn:
            yield from (ballot for ballot in table.ballots if ballot.colour is played.turn.player)

    def _team_for(self, table: Table, user: int) -> Colour:
        """In a rematch their former team, and otherwise the smallest."""
        colours = self.open_colours(table)
        if former := [seat.colour for seat in table.former if seat.user == user and seat.colour in colours]:
            return former[0]
        if not colours:
            raise RefusedError(Reason.TABLE_FULL)
        sizes = Counter(member.colour for member in table.members)
        return min(colours, key=sizes.__getitem__)


def _resumed(table: Table, seat: Seat | None, user: int, now: float) -> Table:
    """Everyone is waited for again, for one round."""
    members = tuple(replace(each, missed=min(each.missed, SILENT_ROUNDS - 1)) for each in table.members)
    return pauses.end(replace(table, members=members), seat, user, now)


def _without(table: Table, user: int) -> Table:
    members = tuple(member for member in table.members if member.user != user)
    ballots = tuple(ballot for ballot in table.ballots if ballot.user != user or table.revealing)
    past = (*table.past_members, *(each for each in table.members if each.user == user and table.match))
    return _seated(replace(table, members=members, ballots=ballots, past_members=past))


def _seated(table: Table) -> Table:
    """In a lobby, a team has a seat while it has a member."""
    if table.phase is not Phase.LOBBY:
        return table
    seats = {colour: Seat(colour) for colour in {member.colour for member in table.members}}
    seats |= {seat.colour: seat for seat in table.seats if seat.level}
    return replace(table, seats=tuple(seats[colour] for colour in Colour if colour in seats))
