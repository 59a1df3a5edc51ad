"""A game that goes on for ever."""

from game import rules
from game.board import Colour
from game.match import Finish


def unanswered_game(mode):
    """The positions after each turn of a game that never ends, because nobody answers."""
    match = rules.begin(Colour, b"silence", mode, Finish.REACH)
    while True:
        yield match
        match = rules.roll(match)
        match = rules.settle(match, [None] * len(match.open_draws))
