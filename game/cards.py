"""The two decks of LOS cards. Their order here is the order before shuffling, so records depend on it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Card:
    key: str  # names the card's words in the language catalogues
    offset: int  # days from today


Deck = tuple[Card, ...]
DECK_SIZE = 60


def _deck(*rows: tuple[str, int, int]) -> Deck:
    return tuple(Card(key, offset) for key, offset, copies in rows for _ in range(copies))


PLAIN_DECK = _deck(
    ("week-ago", -7, 2),
    ("six-ago", -6, 1),
    ("five-ago", -5, 1),
    ("four-ago", -4, 2),
    ("three-ago", -3, 3),
    ("before-yesterday", -2, 9),
    ("yesterday", -1, 10),
    ("today", 0, 4),
    ("tomorrow", 1, 10),
    ("after-tomorrow", 2, 9),
    ("in-three", 3, 3),
    ("in-four", 4, 2),
    ("in-five", 5, 1),
    ("in-six", 6, 1),
    ("in-week", 7, 2),
)

RIDDLE_DECK = _deck(
    ("two-weeks-ago", -14, 2),
    ("thirteen-ago", -13, 2),
    ("eleven-ago", -11, 2),
    ("ten-ago", -10, 2),
    ("week-and-three-ago", -10, 2),
    ("nine-ago", -9, 2),
    ("week-before-yesterday", -8, 2),
    ("week-before-tomorrow", -6, 2),
    ("three-before-yesterday", -4, 2),
    ("two-before-yesterday", -3, 2),
    ("four-before-tomorrow", -3, 2),
    ("three-before-tomorrow", -2, 2),
    ("two-before-tomorrow", -1, 2),
    ("one-before-tomorrow", 0, 2),
    ("one-after-yesterday", 0, 2),
    ("two-after-yesterday", 1, 2),
    ("three-after-yesterday", 2, 2),
    ("four-after-yesterday", 3, 2),
    ("two-after-tomorrow", 3, 2),
    ("three-after-tomorrow", 4, 2),
    ("four-from-tomorrow", 5, 2),
    ("week-after-yesterday", 6, 2),
    ("week-from-tomorrow", 8, 2),
    ("in-nine", 9, 2),
    ("in-week-and-two", 9, 2),
    ("in-ten", 10, 2),
    ("in-eleven", 11, 2),
    ("in-twelve", 12, 2),
    ("in-two-weeks", 14, 2),
    ("two-weeks-from-tomorrow", 15, 2),
)

CARDS = {card.key: card for card in PLAIN_DECK + RIDDLE_DECK}


def middle_step(card: Card) -> tuple[Card, int] | None:
    """For a riddle: the plain card that is worked out first, and the days that remain from there."""
    if card in PLAIN_DECK:
        return None
    named = card.key.rpartition("-")[2]
    first = CARDS[named if named in CARDS else "in-week" if card.offset > 0 else "week-ago"]
    return first, card.offset - first.offset
