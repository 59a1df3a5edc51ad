"""SIGTERM and Ctrl-C as a request to stop at the next safe point."""

import signal
from types import FrameType


class StopRequest:
    """Listens from the moment it is made, which is before the slow imports and before any event loop."""

    POLL_SECONDS = 0.1

    def __init__(self) -> None:
        self.made = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._note)

    def _note(self, _number: int, _frame: FrameType | None) -> None:
        self.made = True
