"""Spaces out the logins of a process that keeps being restarted.

Discord resets a token after 1,000 gateway logins in a day. Docker's own pause between restarts stops
growing at a minute and is forgotten after ten seconds of running, so the process keeps count itself.
"""

import logging
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from bot.config.settings import RunSettings
from bot.runtime import process_lock
from bot.runtime.exits import StopRequest

FREE_LOGINS = 3
# Seconds for each shard, since every shard logs in.
FIRST_PAUSE = 5
LONGEST_PAUSE = 300
CALM = 3600  # this long without a login, and the count starts again

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Logins:
    count: int = 0
    latest: float = 0

    @classmethod
    def read(cls, file: Path) -> Self:
        try:
            count, latest = file.read_text(encoding="ascii").split()
            return cls(int(count), float(latest))
        except (OSError, ValueError):
            return cls()

    def next(self, now: float, shards: int) -> Self:
        """These logins and one more, at the earliest time allowed."""
        if now - self.latest > CALM * shards:
            return type(self)(1, now)
        doublings = min(self.count - FREE_LOGINS, 32)
        pause = 0 if doublings < 0 else min(FIRST_PAUSE * 2**doublings, LONGEST_PAUSE) * shards
        # `min`, because the clock may have been set back.
        return type(self)(self.count + 1, max(now, min(self.latest, now) + pause))


def wait_for_turn(settings: RunSettings, stop: StopRequest) -> None:
    file = process_lock.folder(settings.database) / f"logins of shard {(settings.shard_ids or [0])[0]}"
    now = time.time()
    logins = Logins.read(file).next(now, settings.shard_count or 1)
    if pause := logins.latest - now:
        log.warning("Start %d in quick succession: waiting %.0f s before logging in.", logins.count, pause)
    until = time.monotonic() + pause
    while time.monotonic() < until:
        if stop.made:
            return
        time.sleep(stop.POLL_SECONDS)
    file.write_text(f"{logins.count} {logins.latest}\n", encoding="ascii")
