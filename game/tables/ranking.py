"""An ended game's places and winner, and whom it counts for in statistics and ratings.

A game counts for everyone who sits down in its first half and plays five turns. Whoever then leaves, or
leaves the game to the bot, comes last, whatever their stand-in does. It is rated if it counts for at least
two people.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.board import Colour
from game.match import Match
from game.modes import rules_of
from game.tables.news import Event
from game.tables.seat import Seat
from game.tables.table import Table

TURNS_TO_COUNT = 5
_WALKED_AWAY_FROM = (Event.DESERTED, Event.ABANDONED, Event.REPLACED)


class Uncounted(StrEnum):
    """Why a game, or one person's part in it, does not count as the board has it."""

    MODE = "mode"
    GUEST = "guest"
    UNFINISHED = "unfinished"
    NO_OPPONENT = "no-opponent"
    SEED_KNOWN = "seed-known"
    LATE = "late"
    FEW_TURNS = "few-turns"
    QUIT = "quit"  # it counts, as last place


@dataclass(frozen=True, slots=True)
class Ranking:
    # A person who has erased their data is None: they still were somebody's opponent.
    places: tuple[tuple[int | None, int], ...] = ()
    unrated: Uncounted | None = None
    exceptions: tuple[tuple[Seat, Uncounted], ...] = ()

    @property
    def results(self) -> dict[int, int]:
        """The place of each person for whom the game counts."""
        return {user: place for user, place in self.places if user is not None}


def turns_of(match: Match, colour: Colour, since: int, until: int) -> int:
    """How many of the match's turns from `since` up to `until` were this colour's."""
    order = match.clockwise_from(match.starter)
    return sum(order[turn % len(order)] is colour for turn in range(since, until))


def places(table: Table) -> dict[Colour, int]:
    """Best first. Whoever stayed comes before whoever left, whatever a stand-in did."""
    match = table.require_match()
    if not rules_of(match.mode).rated:
        return match.places_with_first(teams_in_play(table))
    quitters = [seat.user for seat, why in rank(table).exceptions if why is Uncounted.QUIT]
    stayed = [seat for seat in table.seats if seat.level or (seat.attended and seat.user not in quitters)]
    if _everyone_left(table):
        stayed.append(_outlasted_all(table) or table.departed[-1])
    return match.places_with_first({seat.colour for seat in stayed})


def winners(table: Table) -> list[Colour]:
    """Of a game that was played to its end. If a stand-in reached the centre, two can share first place."""
    placed = places(table) if table.match and table.match.winner else {}
    return [colour for colour, place in placed.items() if place == 1]


def winner(table: Table) -> Colour | None:
    return next(iter(winners(table)), None)


def series(table: Table) -> tuple[Seat, ...]:
    """The winners of the rematches so far and of this game."""
    return (*table.series, *map(table.seat, winners(table)))


def wins_in_series(table: Table, seat: Seat) -> int:
    """A person's wins follow them to another colour."""
    return sum(each.identity == seat.identity for each in series(table))


def teams_in_play(table: Table) -> set[Colour]:
    """All but those whose people were kicked, erased, or went to another team."""
    first = table.require_match().winner
    colours = {each.colour for each in (*table.members, *table.past_members)}
    return colours | {seat.colour for seat in table.seats if seat.level or seat.colour is first}


def rank(table: Table) -> Ranking:
    match, seats = table.require_match(), table.seats
    if not rules_of(match.mode).rated:
        return Ranking(unrated=Uncounted.MODE)
    if any(seat.guest for seat in (*seats, *table.departed)):
        return Ranking(unrated=Uncounted.GUEST)
    if not match.winner and table.stopped_by not in _WALKED_AWAY_FROM:
        return Ranking(unrated=Uncounted.UNFINISHED)
    last = _outlasted_all(table)
    left = [(seat, _flaw(match, seat, left=True)) for seat in table.departed if seat is not last]
    stayed = [_excused(table, last)] if last else [seat for seat in seats if seat.user is not None]
    judged = _one_each([*left, *((seat, _flaw(match, seat, left=False)) for seat in stayed)])
    quitters = [seat for seat, flaw in judged if flaw is Uncounted.QUIT]
    finishers = [seat for seat, flaw in judged if flaw is None]
    if not (match.winner or quitters or last):
        return Ranking(unrated=Uncounted.UNFINISHED)
    # Whoever outlasts all the other people has won, or leaving after them would pay better than staying.
    computers = [] if quitters and len(finishers) == 1 else [seat for seat in seats if seat.level]
    among = match.places_with_first({seat.colour for seat in (*finishers, *computers)})
    placed = [(seat.user, among[seat.colour]) for seat in finishers]
    placed += [(seat.user, len(seats) + 1) for seat in quitters]
    unrated = Uncounted.SEED_KNOWN if table.seed_known else None
    if len(placed) < 2:
        unrated = Uncounted.NO_OPPONENT
    elif not finishers:
        unrated = Uncounted.QUIT  # even a shared last place would raise a newcomer's rating
    return Ranking(tuple(placed), unrated, tuple((seat, flaw) for seat, flaw in judged if flaw))


def _everyone_left(table: Table) -> bool:
    return table.stopped_by in _WALKED_AWAY_FROM and bool(table.departed) and not table.people


def _outlasted_all(table: Table) -> Seat | None:
    """In a game that everyone has left: the one who had no opponent by then, and so did not quit."""
    if not _everyone_left(table):
        return None
    match = table.require_match()
    leavers = [seat for seat in table.departed if _flaw(match, seat, left=True) is Uncounted.QUIT]
    alone = leavers and leavers[-1] is table.departed[-1] and not any(seat.level for seat in table.seats)
    return leavers[-1] if alone or len(leavers) > 1 else None


def _excused(table: Table, last: Seat) -> Seat:
    """The turns that they missed after all the others had left kept nobody waiting."""
    since = max((seat.until or 0 for seat in table.departed if seat is not last), default=0)
    alone = turns_of(table.require_match(), last.colour, since, last.until or 0)
    return replace(last, missed=max(last.missed - alone, 0))


def _flaw(match: Match, seat: Seat, left: bool) -> Uncounted | None:
    if 2 * seat.since > match.turns:
        return Uncounted.LATE
    if left and seat.until is None:
        return Uncounted.FEW_TURNS  # version 1.0 did not note when they left
    due = turns_of(match, seat.colour, seat.since, match.turns if seat.until is None else seat.until)
    if due - seat.absences < TURNS_TO_COUNT:
        return Uncounted.FEW_TURNS
    # In a game that was won, only being away counts as quitting. In an abandoned one, a missed turn does.
    absent = seat.away if match.winner else seat.missed > 0
    return Uncounted.QUIT if left or absent or 2 * seat.absences > due else None


def _one_each(judged: list[tuple[Seat, Uncounted | None]]) -> list[tuple[Seat, Uncounted | None]]:
    """Someone who had two seats is judged by the later one, unless they quit the earlier."""
    kept: dict[object, tuple[Seat, Uncounted | None]] = {}
    for seat, flaw in judged:
        person = seat.user or object()
        if person not in kept or kept[person][1] is not Uncounted.QUIT:
            kept[person] = seat, flaw
    return list(kept.values())
