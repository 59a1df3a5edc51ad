"""The time, and its jumps: the machine slept, the process was frozen, or the date was changed."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

SMALLEST_JUMP_SECONDS = 2
SHORTEST_FREEZE_SECONDS = 5


class Clock:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now  # seconds since the epoch
        self.on_jump: Callable[[float], None] = lambda seconds: None  # negative if the date was set back
        self._offset: float | None = None
        self._pulse_at: float | None = None

    def pulse(self) -> None:
        """Once this has been called, a long gap between calls is a freeze."""
        self.notice_jumps()
        self._pulse_at = time.monotonic()

    def notice_jumps(self) -> None:
        """Call this before judging a deadline: the machine may just have woken up."""
        steady = time.monotonic()
        offset = self.now() - steady
        drift = 0 if self._offset is None else offset - self._offset
        self._offset = offset
        jump = drift if abs(drift) >= SMALLEST_JUMP_SECONDS else 0
        if self._pulse_at is not None and steady - self._pulse_at >= SHORTEST_FREEZE_SECONDS:
            jump += steady - self._pulse_at
            self._pulse_at = steady
        if jump:
            log.warning("the time jumped by %.0f s; every clock is corrected", jump)
            self.on_jump(jump)
