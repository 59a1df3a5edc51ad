"""The times when nobody could play, through no fault of theirs. Clocks get those times back.

They are kept in a small file beside the database, which may be what is failing. The file's own date says
when the bot was last able to play, so that downtime after a kill counts too.
"""

import json
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from data.shards import Shards, shard_of

log = logging.getLogger(__name__)

KEPT = 200
SHORTEST_SECONDS = 0.5
STARTING, STORAGE = "starting", "storage"
Cause = int | str  # a shard's id, or one of the two above


class Outage(NamedTuple):
    start: float
    end: float
    shard: int = 0
    shard_count: int = 1

    def concerns(self, guild_id: int) -> bool:
        return shard_of(guild_id, self.shard_count) == self.shard


class Outages:
    def __init__(self, now: Callable[[], float], on_change: Callable[[], None] = lambda: None) -> None:
        self._now = now
        self._on_change = on_change
        self._file: Path | None = None
        self._past: list[Outage] = []  # in the order of their ends
        self._open: dict[Cause, float] = {}
        self._shards = Shards()

    @property
    def ongoing(self) -> bool:
        return bool(self._open)

    def load(self, file: Path) -> None:
        """The process is starting. With no file to say since when it was down, clocks start afresh."""
        self._file, self._open[STARTING] = file, 0
        with suppress(OSError, ValueError, TypeError):
            saved = json.loads(file.read_bytes())
            self._past = [Outage(float(a), float(b), int(n), max(int(of), 1)) for a, b, n, of in saved]
            self._open[STARTING] = file.stat().st_mtime
        self._drop_the_future()

    def connected(self, shard: int, shards: Shards) -> None:
        """`shards` are all of this process's. They connect one by one, and each waits for its own turn."""
        if STARTING in self._open:
            self._shards = shards
            self._open |= dict.fromkeys(shards.ids - {shard}, self._open[STARTING])
            self.end(STARTING)
        self.end(shard)

    def begin(self, cause: Cause, since: float) -> None:
        if cause not in self._open:
            self._open[cause] = since
            self._on_change()

    def end(self, cause: Cause) -> None:
        if (since := self._open.pop(cause, None)) is not None:
            self._keep(self._outage(cause, since))
            self._on_change()

    def skip(self, seconds: float) -> None:
        """The date has just moved by this much with nobody playing."""
        self._drop_the_future()
        self._keep(Outage(self._now() - seconds, self._now()))

    def playable(self, own: Shards) -> Shards | None:
        """The part of `own` where a click would be heard and stored."""
        if not self._open:
            return own
        if STARTING in self._open or STORAGE in self._open:
            return None
        return Shards(self._shards.count, frozenset(n for n in self._shards.ids if n not in self._open))

    def hinder(self, guild_id: int) -> bool:
        return any(self._outage(*each).concerns(guild_id) for each in self._open.items())

    def between(self, guild_id: int, since: float, until: float) -> list[tuple[float, float]]:
        """The server's outages within that time, in order, with none overlapping."""
        if not self._open and (not self._past or self._past[-1].end <= since):
            return []
        found = [self._outage(*each) for each in self._open.items()]
        for outage in reversed(self._past):
            if outage.end <= since:
                break
            found.append(outage)
        spans = []
        for outage in sorted(each for each in found if each.concerns(guild_id)):
            start, end = max(outage.start, since), min(outage.end, until)
            if start < end:
                spans.append((start, end))
                since = end
        return spans

    def mark_alive(self) -> None:
        if self._file:
            moment = min(self._open.values(), default=self._now())
            with suppress(OSError):
                os.utime(self._file, (moment, moment))

    def _outage(self, cause: Cause, since: float) -> Outage:
        return (
            Outage(since, self._now(), cause, self._shards.count)
            if isinstance(cause, int)
            else Outage(since, self._now())
        )

    def _drop_the_future(self) -> None:
        moment = self._now()
        self._past = [outage for outage in self._past if outage.end <= moment]
        self._open = {cause: min(since, moment) for cause, since in self._open.items()}

    def _keep(self, outage: Outage) -> None:
        if outage.end - outage.start >= SHORTEST_SECONDS:
            self._past = [*self._past[1 - KEPT :], outage]
        if self._file:
            try:
                self._file.write_text(json.dumps(self._past), encoding="utf-8")
            except OSError as error:
                log.warning("can't write %s: %s", self._file, error.strerror)
            self.mark_alive()
