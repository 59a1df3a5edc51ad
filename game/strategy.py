"""Expected turns to the centre in tactics under best play, by value iteration.

Fields are counted from the player's own first Monday, so one table serves every colour. Each pair of
cards is taken to come from a full deck.
"""

from collections import Counter
from functools import cache

from game.board import DAYS, FIRST_MONDAY, RING, WEEK, WEEKDAYS, Colour, Position, next_day, route_home
from game.cards import DECK_SIZE, PLAIN_DECK
from game.chance import DIE_FACES
from game.turn import Finish

_COPIES = tuple(Counter(card.offset for card in PLAIN_DECK).items())
_ROLLS = range(1, DIE_FACES + 1)
_TOLERANCE = 1e-3  # turns


def expected_turns(colour: Colour, at: Position, pieces: frozenset[int], finish: Finish) -> float:
    """How many more turns a pawn on the day field `at` should need."""
    return _turns_by_field(pieces, finish)[(at.index - FIRST_MONDAY[colour]) % RING]


@cache
def expected_turns_when_quick(pieces: frozenset[int], spares: int) -> tuple[float, ...]:
    """Turns to a whole puzzle from each weekday. Every turn earns something, so no position comes back."""
    missing = set(WEEKDAYS) - pieces
    if not missing:
        return (0.0,) * WEEK

    def arriving_on(day: int) -> float:
        if day in missing:
            return expected_turns_when_quick(pieces | {day}, spares)[day]
        if spares:
            return expected_turns_when_quick(pieces | {next_day(day, missing)}, 0)[day]
        return expected_turns_when_quick(pieces, 1)[day]

    arriving = [*map(arriving_on, WEEKDAYS)] * (RING // WEEK)
    landing = [_better_of_two(arriving, day) for day in WEEKDAYS]
    return tuple(1 + sum(landing[(day + die) % WEEK] for die in _ROLLS) / DIE_FACES for day in WEEKDAYS)


@cache
def _turns_by_field(pieces: frozenset[int], finish: Finish) -> tuple[float, ...]:
    if len(pieces) == WEEK:
        return tuple(_turns_home(len(route_home(Colour.RED, day)), finish) for day in DAYS)
    with_piece = {day: _turns_by_field(pieces | {day}, finish) for day in WEEKDAYS if day not in pieces}
    turns = [turns + 1 for turns in next(iter(with_piece.values()))]
    while True:
        arriving = [with_piece.get(field % WEEK, turns)[field] for field in range(RING)]
        landing = [_better_of_two(arriving, field) for field in range(RING)] * 2
        improved = [1 + sum(landing[field + 1 : field + 1 + DIE_FACES]) / DIE_FACES for field in range(RING)]
        if max(abs(new - old) for new, old in zip(improved, turns, strict=True)) < _TOLERANCE:
            return tuple(improved)
        turns = improved


def _better_of_two(arriving: list[float], field: int) -> float:
    """The mean, over all pairs of cards drawn on `field`, of the better card's value."""
    total = 0.0
    remaining = DECK_SIZE
    for turns, copies in sorted([(arriving[(field + offset) % RING], n) for offset, n in _COPIES]):
        worse = remaining - copies
        total += turns * (remaining * (remaining - 1) - worse * (worse - 1))
        remaining = worse
    return total / (DECK_SIZE * (DECK_SIZE - 1))


@cache
def _turns_home(steps: int, finish: Finish) -> float:
    if steps <= 0:
        return 0.0
    moving = [die for die in _ROLLS if die <= steps or finish is Finish.REACH]
    return (DIE_FACES + sum(_turns_home(steps - die, finish) for die in moving)) / len(moving)
