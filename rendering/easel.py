"""Where a band of a picture is put together: small enough to stay in the processor's cache."""

import threading
from collections.abc import Iterable

from rendering.pillow_internals import image_over
from rendering.stickers import Placed, paste


class Easel(threading.local):
    """Each thread has its own, because making a new one would cost more than the pasting."""

    def __init__(self, width: int, height: int) -> None:
        self._rows = memoryview(buffer := bytearray((1 + width) * height))
        self._image = image_over(buffer, (1 + width, height))

    def compose(self, ground: memoryview, stickers: Iterable[Placed], top: int = 0) -> memoryview:
        """The PNG scanlines of `ground` with the stickers on it. They last until the next call."""
        self._rows[:] = ground
        paste(self._image, stickers, (-1, top))  # each row begins with its filter byte
        return self._rows
