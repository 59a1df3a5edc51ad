"""Version 1.0's way to let acknowledgements go first."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.runtime import admission

LONGEST_WAIT_SECONDS = 3.0
LOOKS = 60


class Admission(admission.Admission):
    @contextmanager
    def acknowledging(self) -> Iterator[None]:
        self.unacknowledged += 1
        try:
            yield
        finally:
            self.unacknowledged -= 1

    async def after_acknowledgements(self) -> None:
        for _ in range(LOOKS):
            if self.unacknowledged <= admission.CROWD:
                return
            await asyncio.sleep(LONGEST_WAIT_SECONDS / LOOKS)
