"""The words that pictures need, already translated."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.board import Colour


@dataclass(frozen=True)
class Labels:
    # What is printed on the board and the cards, in the cards' language.
    title: str
    centre: str
    card_heading: str
    days: tuple[str, ...]
    short_days: tuple[str, ...]
    cards: Mapping[str, str]  # by `Card.key`

    # What tells the game, in the players' language.
    cats: Mapping[Colour, str]
    teams: Mapping[Colour, str]
    steps: tuple[str, ...]  # by number of steps
    today_is: tuple[str, ...]  # above each weekday's name, which it translates where that is needed
    today: str
    opening: str
    starts: str
    rolls: str
    answers: str
    picks: str
    new_piece: str
    last_piece: str
    held_piece: str
    taken_piece: str
    spare: str
    bought: str
    wrong: str
    no_answer: str
    correction: str
    way_home: str
    overshot: str
    winner: str
    game_over: str
    thanks: str


def signed(offset: int) -> str:
    return f"{offset:+}".replace("-", "−") if offset else "0"
