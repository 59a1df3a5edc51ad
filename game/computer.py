"""Computer players. Each mode says how they decide."""

from collections.abc import Mapping
from random import Random

from game import rules
from game.board import Colour
from game.level import Level as Level
from game.match import Draw, Match


def decision(match: Match, draw: Draw, level: Level, whim: Random) -> int | None:
    return match.mode.rules.computer(level, match.finish, match.pawn(draw.player), draw, whim)


def play(match: Match, levels: Mapping[Colour, Level], whim: Random) -> Match:
    """Play the current turn, or the teams' round, to its end: from the roll or from the open draws."""
    if not match.open_draws:
        match = rules.roll(match)
    if not match.open_draws:
        return match
    return rules.settle(
        match, [decision(match, draw, levels[draw.player], whim) for draw in match.open_draws]
    )


def play_turn(match: Match, level: Level, whim: Random) -> Match:
    """`play`, with every mover at one level."""
    return play(match, dict.fromkeys(match.movers, level), whim)
