"""What a turn did to the puzzles beyond the day's own piece: spares, a taken piece, the last piece."""

from cogs.messages.wording import Wording
from game.match import Match, Turn


def marks(wording: Wording, turn: Turn) -> str:
    """In signs, for a line with no room for words. Empty if the turn earned nothing."""
    if turn.bought and turn.piece is not None:
        earned = f"🪙🪙 → 🧩 {wording.printed_day(turn.piece)}"
    else:
        earned = "🪙" if turn.spare else "" if turn.piece is None else "🧩"
    return earned + (" 🐈" if turn.runs_to_cat else "")


def swap(wording: Wording, turn: Turn) -> list[str]:
    if not turn.bought or turn.piece is None:
        return []
    return [wording.say("piece-bought", day=wording.day(turn.piece))]


def taking(wording: Wording, turn: Turn, who: str, victim: str) -> list[str]:
    if not turn.taken:
        return []
    return [wording.say("piece-taken", who=who, victim=victim, day=wording.day(turn.taken.piece))]


def completion(wording: Wording, turn: Turn, match: Match) -> list[str]:
    """Says that the way home begins, on the turn that brings the seventh piece."""
    pawn = match.pawn(turn.player)
    if turn.gains and pawn.homeward and pawn.at == turn.at:
        return [wording.say("puzzle-run" if turn.runs_to_cat else "puzzle-whole", steps=pawn.steps_left)]
    return []
