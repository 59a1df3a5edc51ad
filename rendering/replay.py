"""A whole game as an animated GIF: the board above the puzzles, with a frame for each turn or round."""

import io
import math
from collections.abc import Callable, Sequence

from PIL import Image

from game.match import Match
from rendering.board import board_image
from rendering.drawing import art
from rendering.labels import Labels
from rendering.names import Names
from rendering.puzzle import rack_image

MOST_FRAMES = 120  # a longer game skips turns, so that no replay costs more time or memory than this one
TURN_MILLISECONDS = 1200
TAKING_MILLISECONDS = 2000
ENDING_MILLISECONDS = 5000

# Tried in order: how many times smaller than the board, and every how many turns a frame is kept.
_QUALITIES = ((2, 1), (3, 2), (4, 4), (4, 32))


class ReplayTooLargeError(ValueError):
    """Even the smallest replay is over the limit."""


class ReplayUnwantedError(Exception):
    """Whoever asked for the replay gave up on it."""


def draw_replay(
    positions: Sequence[Match],
    labels: Labels,
    max_bytes: int,
    stopped: bool = False,
    names: Names | None = None,
    wanted: Callable[[], bool] = lambda: True,
) -> bytes:
    """The GIF of a match's positions in at most `max_bytes`. It always keeps the first and the last.

    `stopped` if the game ended before anyone won. `wanted` is asked after every frame.
    """

    def frame(match: Match, shrink: int) -> Image.Image:
        ended = stopped and match is positions[-1]
        board = board_image(match, labels, ended, names).convert("RGB").reduce(shrink)
        rack = rack_image(match, labels, ended, names).convert("RGB")
        rack = rack.resize((board.width, rack.height * board.width // rack.width), Image.Resampling.HAMMING)
        both = board.crop((0, 0, board.width, board.height + rack.height))
        both.paste(rack, (0, board.height))
        if not wanted():
            raise ReplayUnwantedError
        return art.indexed(both)

    for shrink, thinning in _QUALITIES:
        every = thinning * math.ceil((len(positions) - 1) / (MOST_FRAMES - 1)) or 1
        kept = [*positions[:-1:every], positions[-1]]
        durations = [*map(_duration, kept[:-1]), ENDING_MILLISECONDS]
        frames, file = (frame(match, shrink) for match in kept), io.BytesIO()
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
        if file.tell() <= max_bytes:
            return file.getvalue()
    raise ReplayTooLargeError(f"the replay does not fit in {max_bytes} bytes")


def _duration(match: Match) -> int:
    return TAKING_MILLISECONDS if any(turn.taken for turn in match.latest) else TURN_MILLISECONDS
