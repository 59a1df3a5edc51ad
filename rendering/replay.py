"""A whole game as an animated GIF, written a frame at a time so that its length costs no memory."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from PIL import Image, ImageChops

from game.board import WEEKDAYS, Colour
from game.match import Match
from rendering import art, theme
from rendering.art import BOARD, colours, indexed
from rendering.board import board_image
from rendering.labels import Labels
from rendering.layout import SIZE
from rendering.outcomes import mark_image, marks_of
from rendering.pen import Pen
from rendering.pillow_internals import gif_frame, gif_header
from rendering.rack import Shelf
from rendering.text import Slot, lettering

MOST_FRAMES = 120  # a longer game skips turns, so that no replay costs more than this one
TURN_MILLISECONDS = 1200
TAKING_MILLISECONDS = 2000
ENDING_MILLISECONDS = 5000
TALLY_DAY = Slot(46, 40, largest=32, smallest=24)

# Tried in order: how many times smaller than the board, and every how many turns a frame is kept.
_QUALITIES = ((2, 1), (3, 1), (3, 2), (4, 2), (4, 4), (4, 8), (4, 32))
_MOST_FRAMES_TRIED = 200  # over all the qualities together
_UNCHANGED = 255  # the board's palette leaves this index free
_WHERE_ZERO = [255] + [0] * 255
_TRAILER = b";"
_TALLY_WIDTH, _TALLY_HEIGHT = SIZE // 2, 64


class ReplayTooLargeError(ValueError):
    """Even the smallest replay is over the limit."""


class ReplayUnwantedError(Exception):
    """Whoever asked for the replay gave up on it."""


def draw_replay(
    positions: Sequence[Match],
    labels: Labels,
    max_bytes: int,
    stopped: bool = False,
    wanted: Callable[[], bool] = lambda: True,
) -> bytes:
    """The GIF of a match's positions in at most `max_bytes`. It always keeps the first and the last.

    `stopped` if the game ended before anyone won. `wanted` is asked after every frame.
    """
    frames_left = _MOST_FRAMES_TRIED
    for shrink, thinning in _QUALITIES:
        every = thinning * math.ceil((len(positions) - 1) / (MOST_FRAMES - 1)) or 1
        kept = [*positions[:-1:every], positions[-1]]
        if len(kept) > frames_left and (shrink, thinning) != _QUALITIES[-1]:
            continue
        gif = bytearray()
        for part in _gif_parts(_frames(kept, labels, shrink, stopped), _durations(kept)):
            if not wanted():
                raise ReplayUnwantedError
            gif += part
            frames_left -= 1
            if len(gif) > max_bytes:
                break
        else:
            return bytes(gif)
    raise ReplayTooLargeError(f"the replay does not fit in {max_bytes} bytes")


def _durations(positions: Sequence[Match]) -> Iterator[int]:
    for match in positions[:-1]:
        yield TAKING_MILLISECONDS if any(turn.taken for turn in match.latest) else TURN_MILLISECONDS
    yield ENDING_MILLISECONDS


def _gif_parts(frames: Iterable[Image.Image], durations: Iterable[int]) -> Iterator[bytes]:
    previous = None
    for frame, duration in zip(frames, durations, strict=True):
        frame.putpalette(colours(BOARD).ljust(3 * 256, b"\0"))
        indices = Image.frombytes("L", frame.size, frame.tobytes())
        if previous is None:
            yield gif_header(frame)
        else:
            frame.paste(_UNCHANGED, mask=ImageChops.difference(indices, previous).point(_WHERE_ZERO, "1"))
        previous = indices
        yield gif_frame(frame, duration, _UNCHANGED)
    yield _TRAILER


def _frames(positions: Sequence[Match], labels: Labels, shrink: int, stopped: bool) -> Iterator[Image.Image]:
    """The board, and beneath it a tally of each player's pieces."""
    rows = (len(positions[0].pawns) + 1) // 2
    canvas = Image.new("RGB", (SIZE, SIZE + rows * _TALLY_HEIGHT + 8), theme.FRAME)
    shown: dict[Colour, Shelf] = {}
    for match in positions:
        canvas.paste(board_image(match, labels, stopped and match is positions[-1]))
        marks = marks_of(match)
        for seat, pawn in enumerate(match.pawns):
            shelf = Shelf(pawn.colour, pawn.pieces, pawn.spares, marks.get(pawn.colour))
            if shown.get(pawn.colour) != shelf:
                shown[pawn.colour] = shelf
                canvas.paste(
                    _tally(shelf, labels), (seat % 2 * _TALLY_WIDTH, SIZE + seat // 2 * _TALLY_HEIGHT)
                )
        yield indexed(canvas.reduce(shrink))


def _tally(shelf: Shelf, labels: Labels) -> Image.Image:
    middles = [(98 + 55 * day, _TALLY_HEIGHT / 2) for day in WEEKDAYS]
    pen = Pen(_TALLY_WIDTH, _TALLY_HEIGHT)
    for day, (x, y) in enumerate(middles):
        fill = theme.WEEKDAY_COLOURS[day] if day in shelf.pieces else theme.INK
        pen.box((x - 26, y - 26, x + 26, y + 26), 12, fill)
    image = Image.alpha_composite(Image.new("RGBA", (_TALLY_WIDTH, _TALLY_HEIGHT), theme.FRAME), pen.finish())
    art.stamp(image, art.sprite(f"badge-{shelf.colour}", 60), (40, _TALLY_HEIGHT / 2))
    for day in shelf.pieces:
        art.stamp(image, lettering(labels.short_days[day], TALLY_DAY), middles[day])
    if shelf.spares:
        art.stamp(image, art.sprite("icon-spare", 52), (483, _TALLY_HEIGHT / 2))
    if shelf.mark:
        art.stamp(image, mark_image(shelf.mark, labels, 96, _TALLY_HEIGHT), middles[shelf.mark.piece])
    return image
