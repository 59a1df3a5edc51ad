"""Draws the common stickers ahead, by drawing some games that nobody sees.

Drawing one for the first time can take five times as long as a whole turn's pictures, while the loop waits.
"""

from functools import cache
from random import Random

from game import rules
from game.board import Colour
from game.chance import SEED_BYTES
from game.match import Finish, Mode
from rendering import board, rack
from rendering.labels import Labels
from rendering.scene import scene

GAMES = 10


@cache
def rehearse(labels: Labels) -> None:
    """In rivals, which has the most stickers, and shares its paths, pawns and dice with the other modes."""
    board.warm(labels)
    rng = Random(0)
    for _ in range(GAMES):
        match = rules.begin(Colour, rng.randbytes(SEED_BYTES), Mode.RIVALS, Finish.REACH)
        while not match.winner:
            match = rules.roll(match)
            scene(match, labels)
            rack.draw_rack(match, labels)
            if match.open_draws:
                match = rules.pick(match, rng.randrange(len(match.face_up)))
    rack.SHELVES.clear()  # these games' own will hardly come again
