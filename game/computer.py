"""Computer players. Each mode says how they decide."""

from collections.abc import Mapping
from random import Random

from game import rules
from game.board import Colour
from game.match import Draw, Match
from game.modes import rules_of
from game.rules import movers
from game.turn import Level as Level


def decision(match: Match, draw: Draw, level: Level, rng: Random) -> int | None:
    return rules_of(match.mode).computer(match, draw, level, rng)


def play(match: Match, levels: Mapping[Colour, Level], rng: Random) -> Match:
    """Play the current turn, or the teams' round, to its end."""
    return rules.play_out(match, lambda rolled, draw: decision(rolled, draw, levels[draw.player], rng))


def play_turn(match: Match, level: Level, whim: Random) -> Match:
    """`play`, with every mover at one level. `whim` makes their random choices."""
    return play(match, dict.fromkeys(movers(match), level), whim)
