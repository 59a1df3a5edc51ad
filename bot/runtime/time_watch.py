"""Notices when the machine sleeps, the process is frozen, or the date is changed."""

import time

from bot.runtime.now import now

SMALLEST_JUMP_SECONDS = 2
SHORTEST_FREEZE_SECONDS = 5


class TimeWatch:
    def __init__(self) -> None:
        self._offset: float | None = None
        self._pulse_at: float | None = None

    def pulse(self) -> None:
        """Once this has been called, a long gap between calls is a freeze."""
        self._pulse_at = time.monotonic()

    def skipped(self) -> float:
        """Seconds that have passed unseen since the last call; negative if the date was set back."""
        steady = time.monotonic()
        offset = now() - steady
        jump = 0 if self._offset is None else offset - self._offset
        self._offset = offset
        skipped = jump if abs(jump) >= SMALLEST_JUMP_SECONDS else 0
        if self._pulse_at is not None and steady - self._pulse_at >= SHORTEST_FREEZE_SECONDS:
            skipped += steady - self._pulse_at
            self._pulse_at = steady
        return skipped
