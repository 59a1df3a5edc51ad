"""The colours that code and artwork share."""

from typing import NamedTuple

from game.board import Colour

INK = "#3b2a3a"
WHITE = "#ffffff"
PAPER = "#fff6dc"
FRAME = "#6d4150"
LAWN = "#b9e38b"
MISSED = "#b52f45"
GOLD = "#ffc92e"
ORANGE = "#ee8a2c"
LOS = "#7b45c4"  # the cards and their path: a colour that no player has


class Shades(NamedTuple):
    main: str
    tint: str
    deep: str
    tray: str  # behind a missing puzzle piece


PLAYERS = {
    Colour.RED: Shades("#e5434d", "#ffc9c2", "#7d2233", "#4f1420"),
    Colour.BLUE: Shades("#2f7fe0", "#b3defc", "#1c3a75", "#112348"),
    Colour.GREEN: Shades("#2fa24f", "#c9efb8", "#1b5236", "#0f3221"),
    Colour.YELLOW: Shades(GOLD, "#fff0b0", "#7a4a14", "#4a2c0c"),
}

WEEKDAY_COLOURS = ("#d5c3f7", "#ffc2d6", "#b5ebd6", "#ffcf9e", "#b3defc", "#dcee9a", "#ffe680")


def ink_on(ground: str) -> str:
    """Of the players' main colours only yellow is too light for white letters."""
    return INK if ground == GOLD else WHITE
