"""The words that pictures need, already translated."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MOST_LANGUAGES = 24  # in use at once, before the caches that hold one picture for each begin to drop them


@dataclass(frozen=True, eq=False)
class Labels:
    """Hashed by identity, because it keys every picture cache: build one for each language and keep it."""

    # By weekday.
    days: tuple[str, ...]
    short_days: tuple[str, ...]
    today_is: tuple[str, ...]
    wrong_day: tuple[str, ...]

    steps: tuple[str, ...]  # by number of steps
    cards: Mapping[str, str]  # by `Card.key`

    title: str
    centre: str
    card_heading: str
    opening: str
    starts: str
    rolls: str
    answers: str
    picks: str
    which_day: str
    new_piece: str
    last_piece: str
    held_piece: str
    right_but_held: str
    no_answer: str
    way_home: str
    overshot: str
    game_over: str
    victory: str
    everyone: str = ""
    thanks: str = ""
    today: str = ""
    spare: str = ""
    bought: str = ""
    choose: str = ""
    question: str = ""
    right: str = ""
    wrong: str = ""
    no_piece: str = ""
    plain_cards: Mapping[str, str] = field(default_factory=dict)  # these must also fit a narrow strip


def signed(offset: int) -> str:
    return f"{offset:+}".replace("-", "−") if offset else "0"
