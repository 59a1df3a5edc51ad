"""Where a band of a picture is put together: small enough to stay in the processor's cache."""

import threading
from collections.abc import Iterable

from PIL import Image

from rendering.pillow_internals import image_over
from rendering.stickers import Placed, paste

TALLEST = 128  # rows


class Easel(threading.local):
    """Each thread has its own, because making a new one would cost more than the pasting."""

    def __init__(self, width: int) -> None:
        self._width = 1 + width  # each row begins with its filter byte
        self._buffer = bytearray(self._width * TALLEST)
        self._images: dict[int, Image.Image] = {}  # over that one buffer, by their number of bytes

    def compose(self, ground: memoryview, stickers: Iterable[Placed], top: int = 0) -> memoryview:
        """The PNG scanlines of `ground` with the stickers on it. They last until the next call."""
        size = len(ground)
        if size not in self._images:
            self._images[size] = image_over(self._buffer, (self._width, size // self._width))
        rows = memoryview(self._buffer)[:size]
        rows[:] = ground
        paste(self._images[size], stickers, (-1, top))
        return rows
