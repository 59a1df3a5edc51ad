"""The words that pictures need, already translated."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Labels:
    """Hashed by identity, because it keys every picture cache: build one for each language and keep it."""

    days: tuple[str, ...]
    short_days: tuple[str, ...]
    centre: str
    cards: Mapping[str, str]  # by `Card.key`
