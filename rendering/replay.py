"""A whole game as an animated GIF: the board above the puzzles, with a frame for each turn or round."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from game.match import Match
from rendering.board import board_image
from rendering.drawing import art
from rendering.labels import Labels, Names
from rendering.puzzle import rack_image

MOST_FRAMES = 120  # to ask a record for, so that a long game takes no longer to draw
TURN_MILLISECONDS = 1200
TAKING_MILLISECONDS = 2000
ENDING_MILLISECONDS = 5000

# Tried in order: how many times smaller than the board, and every how many turns a frame is kept.
_QUALITIES = ((2, 1), (3, 2), (4, 4), (4, 32))
_CLEAR = 255  # an index that the palette leaves free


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

    for shrink, every in _QUALITIES:
        kept = [*positions[:-1:every], positions[-1]]
        durations = [*map(_duration, kept[:-1]), ENDING_MILLISECONDS]
        gif = b"".join(_gif((frame(match, shrink) for match in kept), durations))
        if len(gif) <= max_bytes:
            return gif
    raise ReplayTooLargeError(f"the replay does not fit in {max_bytes} bytes")


def _gif(frames: Iterable[Image.Image], durations: Sequence[int]) -> Iterator[bytes]:
    """Frame by frame, since `Image.save` would hold them all at once. What has not changed is left clear."""
    before = None
    for frame, duration in zip(frames, durations, strict=True):
        change = frame.copy()
        if before:
            change.paste(_CLEAR, mask=ImageChops.difference(before, frame).point([255] + [0] * 255, "1"))
        else:
            change.putpalette(art.colours().ljust(3 * 256, b"\0"))
            yield from GifImagePlugin.getheader(change, info={"loop": 0})[0]
        yield from GifImagePlugin.getdata(change, duration=duration, transparency=_CLEAR, disposal=1)
        before = frame
    yield b";"  # ends the file


def _duration(match: Match) -> int:
    return TAKING_MILLISECONDS if any(turn.taken for turn in match.latest) else TURN_MILLISECONDS
