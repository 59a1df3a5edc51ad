"""Whom a game counts for, in statistics and ratings.

A game counts for everyone who sits down in its first half and plays five turns. Whoever then leaves, or
leaves the game to the bot, comes last, whatever their stand-in does. It is rated if it counts for at least
two people.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.board import Colour
from game.match import Match
from game.modes import rules_of
from game.tables.news import Event
from game.tables.seat import Seat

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


def turns_of(match: Match, colour: Colour, since: int, until: int) -> int:
    """How many of the match's turns from `since` up to `until` were this colour's."""
    order = match.clockwise_from(match.starter)
    return sum(order[turn % len(order)] is colour for turn in range(since, until))


def places_with_first(match: Match, stayed: Collection[Colour]) -> dict[Colour, int]:
    """The board's places, best first, with the colours that `stayed` ahead of the others."""
    behind = {colour: (colour not in stayed, place) for colour, place in match.places.items()}
    ranked = sorted(behind.values())
    return {colour: ranked.index(behind[colour]) + 1 for colour in sorted(behind, key=behind.__getitem__)}


def rank(match: Match, seats: Sequence[Seat], departed: Sequence[Seat], stopped_by: Event | None) -> Ranking:
    if not rules_of(match.mode).rated:
        return Ranking(unrated=Uncounted.MODE)
    if any(seat.guest for seat in (*seats, *departed)):
        return Ranking(unrated=Uncounted.GUEST)
    if not match.winner and stopped_by not in _WALKED_AWAY_FROM:
        return Ranking(unrated=Uncounted.UNFINISHED)
    left = [(seat, _flaw(match, seat, left=True)) for seat in departed]
    stayed = [(seat, _flaw(match, seat, left=False)) for seat in seats if seat.user is not None]
    leavers = [seat for seat, flaw in left if flaw is Uncounted.QUIT]
    if stopped_by is Event.DESERTED and len(leavers) > 1:
        # The last to leave had no opponent left, so they did not quit.
        last = leavers[-1]
        left, stayed = (
            [each for each in left if each[0] is not last],
            [(last, _flaw(match, last, left=False))],
        )
    judged = _one_each(left, stayed)
    quitters = [seat for seat, flaw in judged if flaw is Uncounted.QUIT]
    finishers = [seat for seat, flaw in judged if flaw is None]
    if not (match.winner or quitters):
        return Ranking(unrated=Uncounted.UNFINISHED)
    # Whoever outlasts all the other people has won, or leaving after them would pay better than staying.
    computers = [] if quitters and len(finishers) == 1 else [seat for seat in seats if seat.level]
    among = places_with_first(match, {seat.colour for seat in (*finishers, *computers)})
    places = [(seat.user, among[seat.colour]) for seat in finishers]
    places += [(seat.user, len(seats) + 1) for seat in quitters]
    # If everyone quit, nobody is rated: even a shared last place would raise a newcomer's rating.
    unrated = Uncounted.NO_OPPONENT if len(places) < 2 else None if finishers else Uncounted.QUIT
    return Ranking(tuple(places), unrated, tuple((seat, flaw) for seat, flaw in judged if flaw))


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


_Judged = list[tuple[Seat, Uncounted | None]]


def _one_each(left: _Judged, stayed: _Judged) -> _Judged:
    """Someone who had two seats is judged by the later one, unless they quit the earlier."""
    kept: dict[object, tuple[Seat, Uncounted | None]] = {}
    for seat, flaw in (*left, *stayed):
        person = seat.user or object()
        if person not in kept or kept[person][1] is not Uncounted.QUIT:
            kept[person] = seat, flaw
    return list(kept.values())
