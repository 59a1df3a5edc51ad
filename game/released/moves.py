"""Version 1.0's ways to decide and to replay a turn."""

from random import Random

from game.level import Level
from game.match import Draw, Finish, Match, Mode, Pawn
from game.record import replay


def choose_answer(level: Level, mode: Mode, draw: Draw, whim: Random) -> int:
    return mode.rules.computer(level, Finish.REACH, Pawn(draw.player, draw.landed), draw, whim) or 0


def choose_card(level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int:
    return Mode.TACTICS.rules.computer(level, finish, pawn, draw, whim) or 0


def replay_turn(match: Match, card: int | None, answer: int | None) -> Match:
    return replay(match, [(card, answer)])
