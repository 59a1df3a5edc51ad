"""Who is in which team. A team's seat has no person: its people are the table's `members`."""

from collections import Counter
from dataclasses import replace

from game.board import Colour
from game.refusal import Reason, RefusedError
from game.rules import MAX_PLAYERS
from game.tables.seat import Member, Seat
from game.tables.table import Phase, Table

MAX_MEMBERS = 200


def join(table: Table, user: int, wanted: Colour | None) -> Table:
    """Join the smallest team, or the one asked for. A change of team drops any answer given."""
    before = next((member for member in table.members if member.user == user), None)
    if before and wanted in (None, before.colour):
        if before.silent:
            return awake(table, user)
        raise RefusedError(Reason.ALREADY_IN_TEAM, colour=before.colour)
    if not before and len(table.members) >= MAX_MEMBERS:
        raise RefusedError(Reason.PARTY_FULL, most=MAX_MEMBERS)
    if wanted and wanted not in open_colours(table):
        raise RefusedError(Reason.NO_SUCH_TEAM, colour=wanted)
    colour = wanted or _former_team(table, user) or _smallest(table)
    table = without(table, user)
    earlier = next((member for member in table.past_members if member.user == user), Member(user, colour))
    members = (*table.members, replace(earlier, colour=colour, missed=0))
    return _seated(replace(struck_off(table, user), members=members))


def awake(table: Table, user: int) -> Table:
    """A member who has gone silent is waited for again. Others are too quick for them to answer otherwise."""
    return replace(table, members=tuple(replace(m, missed=0) if m.user == user else m for m in table.members))


def is_silent(table: Table, user: int) -> bool:
    return any(member.silent for member in table.members if member.user == user)


def struck_off(table: Table, user: int) -> Table:
    return replace(table, past_members=tuple(each for each in table.past_members if each.user != user))


def without(table: Table, user: int) -> Table:
    members = tuple(member for member in table.members if member.user != user)
    ballots = tuple(ballot for ballot in table.ballots if ballot.user != user)
    past = (*table.past_members, *(each for each in table.members if each.user == user and each.answered))
    return _seated(replace(table, members=members, ballots=ballots, past_members=past))


def open_colours(table: Table) -> list[Colour]:
    """The teams that a person may be in. Once play has begun there can be no new one."""
    if table.phase is Phase.LOBBY:
        computers = {seat.colour for seat in table.seats if seat.level}
        return [colour for colour in Colour if colour not in computers]
    return [seat.colour for seat in table.seats if not seat.level]


def dealt_again(table: Table) -> Table:
    """Everyone spread evenly over the teams that Join fills."""
    colours = open_colours(table)[: table.options.teams]
    members = (Member(each.user, colours[n % len(colours)]) for n, each in enumerate(table.members))
    return _seated(replace(table, members=tuple(members)))


def formed(lobby: Table) -> Table:
    """Each seated person becomes the first member of a team."""
    members = tuple(Member(seat.user, seat.colour) for seat in lobby.seats if seat.user is not None)
    return _seated(replace(lobby, members=members))


def dissolved(lobby: Table) -> Table:
    """Each member gets a seat of their own, in their team's colour if they were its first."""
    seats = {seat.colour: seat for seat in lobby.seats if seat.level}
    if len(seats) + len(lobby.members) > MAX_PLAYERS:
        raise RefusedError(Reason.TOO_MANY_FOR_MODE)
    others = [m for m in lobby.members if seats.setdefault(m.colour, Seat(m.colour, m.user)).user != m.user]
    free = [colour for colour in Colour if colour not in seats]
    seats |= {colour: Seat(colour, member.user) for colour, member in zip(free, others, strict=False)}
    return replace(lobby, members=(), seats=tuple(seats[colour] for colour in Colour if colour in seats))


def _smallest(table: Table) -> Colour:
    colours = open_colours(table)[: table.options.teams if table.phase is Phase.LOBBY else None]
    if not colours:
        raise RefusedError(Reason.TABLE_FULL)
    sizes = Counter(member.colour for member in table.members)
    return min(colours, key=sizes.__getitem__)


def _former_team(table: Table, user: int) -> Colour | None:
    return next((s.colour for s in table.former if s.user == user and s.colour in open_colours(table)), None)


def _seated(table: Table) -> Table:
    """In a lobby, a team has a seat while it has a member."""
    if table.phase is not Phase.LOBBY:
        return table
    seats = {member.colour: Seat(member.colour) for member in table.members}
    seats |= {seat.colour: seat for seat in table.seats if seat.level}
    return replace(table, seats=tuple(seats[colour] for colour in Colour if colour in seats))
