"""Dice and shuffles, derived from a game's seed so that nothing can be rolled twice.

docs/fair-dice.md states the derivation; published records depend on every byte of it.
"""

import hashlib
import hmac
from functools import lru_cache

from game.cards import DECK_SIZE, Card, Deck

SEED_BYTES = 32
DIE_FACES = 6
_DIGESTS = 2**256


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def _below(bound: int, seed: bytes, label: str) -> int:
    """A uniform integer in `range(bound)`."""
    unbiased = _DIGESTS - _DIGESTS % bound
    attempt = 0
    while (number := int.from_bytes(hmac.digest(seed, f"{label}:{attempt}".encode(), "sha256"))) >= unbiased:
        attempt += 1
    return number % bound


def die(seed: bytes, number: int) -> int:
    """The game's `number`th roll, counted from 0 and including the opening."""
    return _below(DIE_FACES, seed, f"die:{number}") + 1


@lru_cache(maxsize=4096)
def _shuffle(seed: bytes, number: int) -> bytes:
    order = bytearray(range(DECK_SIZE))
    for last in range(DECK_SIZE - 1, 0, -1):
        other = _below(last + 1, seed, f"deck:{number}:{last}")
        order[last], order[other] = order[other], order[last]
    return bytes(order)


def card(seed: bytes, deck: Deck, number: int) -> Card:
    """The game's `number`th card, counted from 0. The deck is reshuffled each time it runs out."""
    shuffle, depth = divmod(number, DECK_SIZE)
    return deck[_shuffle(seed, shuffle)[depth]]
