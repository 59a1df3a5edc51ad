"""The words in pictures: labels that are already translated, and players' names.

People write their names with anything, and the font has only Latin and Cyrillic.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game import rules
from game.board import Colour
from game.match import Match
from rendering.drawing import art
from rendering.drawing.stickers import Sticker, cut_out
from rendering.drawing.text import Slot, fits, lettering, missing_letters

Names = Mapping[Colour, str]

NAME = Slot(144, 56, largest=42, smallest=26)

_MOST_LETTERS = 32
_FANCY_LETTER = re.compile(r"LATIN .*(?:LETTER|CAPITAL) ([A-Z])\b")  # such as ᴀ and 🅰, by their Unicode names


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


def shown_names(match: Match, labels: Labels, names: Names | None) -> dict[Colour, str]:
    """What each colour is called: by what can be drawn of its name, or else after its team or its cat."""
    unnamed = labels.cats if rules.acting(match) else labels.teams
    colours = (pawn.colour for pawn in match.pawns)
    return {colour: drawable((names or {}).get(colour, "")) or unnamed[colour] for colour in colours}


@lru_cache(maxsize=1024)
def drawable(name: str) -> str:
    """As much of `name` as the font has and `NAME` holds. Empty if no letter or digit is left."""
    kept = []
    for word in unicodedata.normalize("NFKC", name).split():
        plain = "".join(map(_plain_letter, word))
        if plain == word or any(map(str.isalnum, plain)):  # and not the brackets around what was left out
            kept += plain.split()
    shown = whole = " ".join(kept)
    length = min(len(whole), _MOST_LETTERS)
    while not fits(shown, NAME):
        length -= 1
        shown = f"{whole[:length].rstrip()}…"
    return shown if any(map(str.isalnum, shown)) else ""


def _plain_letter(letter: str) -> str:
    if unicodedata.category(letter)[0] in "MC":  # a loose accent, or something invisible
        return ""
    for candidate in (letter, unicodedata.normalize("NFD", letter)[0]):
        if not missing_letters(candidate):
            return candidate
    fancy = _FANCY_LETTER.search(unicodedata.name(letter, ""))
    return fancy[1] if fancy else " "


@lru_cache(maxsize=256)  # apart from other words, so that a crowd of players doesn't push those out
def lettered(name: str, ground: str = art.WHITE) -> Sticker:
    return cut_out(lettering(name, NAME, art.INK if ground == art.WHITE else art.WHITE), ground)
