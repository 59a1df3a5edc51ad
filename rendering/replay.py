"""A whole game as an animated GIF."""

import io
from collections.abc import Sequence

from game.match import Match
from rendering.board import board_image
from rendering.labels import Labels


class ReplayTooLargeError(ValueError):
    """Even the smallest replay is over the limit."""


def draw_replay(positions: Sequence[Match], labels: Labels, max_bytes: int) -> bytes:
    first, *rest = (board_image(match, labels).resize((512, 512)) for match in positions)
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=900, loop=0)
    if file.tell() > max_bytes:
        raise ReplayTooLargeError(f"the replay does not fit in {max_bytes} bytes")
    return file.getvalue()
