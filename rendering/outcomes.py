"""What a turn came to: the words and the icon of its sign, and the marks that it left on puzzles."""

from enum import Enum, auto
from typing import NamedTuple

from PIL import Image

from game.board import Colour
from game.match import Match, Turn
from game.modes import rules_of
from game.turn import Verdict
from rendering import art, props, theme
from rendering.labels import Labels
from rendering.text import Slot, lettering


class Sign(NamedTuple):
    heading: str
    icon: str
    words: str
    fill: str
    missed: bool = False


def earned_icon(turn: Turn) -> str | None:
    if turn.spare:
        return "icon-spares" if turn.bought else "icon-spare"
    return None if turn.piece is None else f"icon-piece-{turn.player}"


def outcome(match: Match, turn: Turn, labels: Labels) -> Sign:
    pawn, verdict = match.pawn(turn.player), rules_of(match.mode).verdict(turn)
    if not turn.card:
        heading = labels.overshot if turn.at == turn.start else labels.way_home
        steps = labels.steps[pawn.steps_left]
        return Sign(heading, f"icon-flag-{turn.player}", steps, theme.PLAYERS[turn.player].tint)
    if verdict in (Verdict.WRONG, Verdict.UNANSWERED):
        return _miss(turn, labels)
    if turn.piece is not None:
        heading = labels.bought if turn.bought else labels.last_piece if pawn.homeward else labels.new_piece
    elif turn.spare:
        heading = labels.spare
    else:
        heading = labels.right_but_held if verdict else labels.held_piece
    day = turn.reached.weekday if turn.piece is None else turn.piece
    return Sign(heading, earned_icon(turn) or "icon-held", labels.days[day], theme.WEEKDAY_COLOURS[day])


def _miss(turn: Turn, labels: Labels) -> Sign:
    """A missed card names the day that was right. A topic's answers are not days, so it names none."""
    day = turn.reached.weekday
    words, fill = (
        (labels.no_piece, theme.WHITE) if turn.posed else (labels.days[day], theme.WEEKDAY_COLOURS[day])
    )
    if turn.answer is None:
        return Sign(labels.no_answer, "icon-clock", words, fill, missed=True)
    if turn.posed:
        return Sign(labels.wrong, "icon-wrong", words, fill, missed=True)
    return Sign(labels.wrong_day[turn.answer], "icon-hint", words, fill, missed=True)


class Change(Enum):
    LOST = auto()
    TOOK = auto()
    BOUGHT = auto()


class PieceMark(NamedTuple):
    change: Change
    piece: int


def marks_of(match: Match) -> dict[Colour, PieceMark]:
    """There are none while a question is open, because that board has moved on from the last turn."""
    if match.open_draws and not rules_of(match.mode).rolls_ahead:
        return {}
    marks = {}
    for turn in match.latest:
        if turn.taken:
            marks[turn.taken.rival] = PieceMark(Change.LOST, turn.taken.piece)
            marks[turn.player] = PieceMark(Change.TOOK, turn.taken.piece)
        elif turn.bought and turn.piece is not None:
            marks[turn.player] = PieceMark(Change.BOUGHT, turn.piece)
    return marks


def mark_image(mark: PieceMark, labels: Labels, width: int, height: int) -> Image.Image:
    """To lie on the piece, or on the gap that it left."""
    if mark.change is Change.BOUGHT:
        return _bought(labels.short_days[mark.piece], height)
    lost = mark.change is Change.LOST
    fill, ink = (theme.INK, theme.WHITE) if lost else (theme.WHITE, theme.INK)
    image = props.burst(width, height, fill, theme.ORANGE, 10).copy()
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
