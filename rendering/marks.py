"""What the last turn did to the puzzles, beyond placing the day that it reached."""

from enum import Enum, auto
from typing import NamedTuple

from PIL import Image

from game.board import Colour
from game.match import Match
from rendering import art, props, theme
from rendering.labels import Labels
from rendering.text import Slot, lettering


class Change(Enum):
    LOST = auto()
    TOOK = auto()
    BOUGHT = auto()


class Mark(NamedTuple):
    change: Change
    piece: int


def marks_of(match: Match) -> dict[Colour, Mark]:
    """There are none while a question is open, because that board has moved on from the last turn."""
    if match.open_draws and not match.mode.rules.rolls_ahead:
        return {}
    marks = {}
    for turn in match.latest:
        if turn.taken:
            marks[turn.taken.rival] = Mark(Change.LOST, turn.taken.piece)
            marks[turn.player] = Mark(Change.TOOK, turn.taken.piece)
        elif turn.bought and turn.piece is not None:
            marks[turn.player] = Mark(Change.BOUGHT, turn.piece)
    return marks


def mark_image(mark: Mark, labels: Labels, width: int, height: int) -> Image.Image:
    """To lie on the piece, or on the gap that it left."""
    if mark.change is Change.BOUGHT:
        return _bought(labels.short_days[mark.piece], height)
    lost = mark.change is Change.LOST
    fill, ink = (theme.INK, theme.WHITE) if lost else (theme.WHITE, theme.INK)
    image = props.burst(width, height, fill, theme.ORANGE, 10)
    slot = Slot(width * 2 // 3, height * 2 // 3, largest=height * 3 // 5, smallest=8)
    words = ("−" if lost else "+") + labels.short_days[mark.piece]
    art.stamp(image, lettering(words, slot, ink), (width / 2, height / 2))
    return image


def _bought(day: str, side: int) -> Image.Image:
    image, words = Image.new("RGBA", (side + 16, side + 16)), Slot(side * 4 // 5, side // 2, side * 4 // 9, 8)
    for coin in (-1, 1):
        art.stamp(
            image,
            art.sprite("icon-spare", side * 5 // 9),
            (image.width / 2 + coin * side / 5, 8 + side * 0.3),
        )
    art.stamp(image, props.tag(f"+{day}", theme.WHITE, words), (image.width / 2, 8 + side * 0.68))
    return image
