"""What a turn came to, as the words and the icon of a sign."""

from typing import NamedTuple

from game.match import Match, Turn
from game.turn import Verdict
from rendering import theme
from rendering.labels import Labels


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
    pawn, verdict = match.pawn(turn.player), match.mode.rules.verdict(turn)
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
