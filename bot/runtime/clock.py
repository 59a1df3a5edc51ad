"""The time, and the outages in it. Nobody is timed out during an outage, or just after one."""

import logging
import time
from collections import deque
from collections.abc import Callable

import discord

from data.places import Shards, shard_of
from game.tables.options import MIN_TURN_SECONDS
from game.tables.table import Table

log = logging.getLogger(__name__)

SMALLEST_JUMP_SECONDS = 2
SHORTEST_FREEZE_SECONDS = 5
SHORTEST_OUTAGE_SECONDS = 0.5
LEAST_GRACE_SECONDS = 120
LONGEST_RENEWAL_SECONDS = 6 * 3600  # or a long clock would never run out on a bot that is off every night
REMEMBERED_OUTAGES = 50
STORAGE = -1  # the cause of an outage is this, or a shard's id


class Clock:
    def __init__(self, on_change: Callable[[], None], on_jump: Callable[[], None]) -> None:
        """`on_change` hears when an outage ends."""
        self._on_change = on_change
        self._on_jump = on_jump
        self._shard_count = 1
        self._down_since: dict[int, float] = {}  # by cause
        self._past: dict[int, deque[tuple[float, float | None]]] = {}  # by shard: each one's end and length
        self._offset: float | None = None
        self._pulse_at: float | None = None

    @staticmethod
    def now() -> float:
        """Seconds since the epoch, through discord.py so that a simulated server can move them."""
        return discord.utils.utcnow().timestamp()

    @property
    def in_outage(self) -> bool:
        return bool(self._down_since)

    @property
    def playable(self) -> Shards:
        """Where a click would be heard and stored."""
        up = () if STORAGE in self._down_since else self._past.keys() - self._down_since.keys()
        return Shards(self._shard_count, frozenset(up))

    def runs_in(self, guild_id: int) -> bool:
        return shard_of(guild_id, self._shard_count) in self.playable.ids

    def connected(self, shard: int, shard_count: int) -> None:
        self._shard_count = shard_count
        if shard not in self._past:
            self._past[shard] = deque([(self.now(), None)], REMEMBERED_OUTAGES)
            self._on_change()
        self.end_outage(shard)

    def begin_outage(self, cause: int) -> None:
        self._down_since.setdefault(cause, self.now())

    def end_outage(self, cause: int) -> None:
        if (since := self._down_since.pop(cause, None)) is not None:
            self._record(self.now(), self.now() - since, None if cause == STORAGE else cause)
            self._on_change()

    def shut_out(self, seconds: float) -> None:
        """Nobody will be able to play for this long."""
        self._record(self.now() + seconds, seconds)

    def renewed(self, table: Table, guild_id: int, since: float) -> Table:
        """The table with a fair deadline after each outage that has ended since then.

        A wait that ran out in the outage starts afresh. Any other has at least as long to go as the outage
        lasted, and at least two minutes, though never more than it had at first. Nobody knows how long the
        bot was off before a start, so that counts as a quarter of the wait. A start, or a clock's running
        out, is worth six hours at most.
        """
        for ended_at, seconds in self._past.get(shard_of(guild_id, self._shard_count), ()):
            if ended_at > since:
                due = table.deadline or table.expires_at
                whole = max(due - table.active_at, MIN_TURN_SECONDS if table.waits_for_people else 0)
                least = max(seconds or min(whole / 4, LONGEST_RENEWAL_SECONDS), LEAST_GRACE_SECONDS)
                afresh = LONGEST_RENEWAL_SECONDS if table.deadline else whole
                grace = min(whole, max(least, afresh) if due <= ended_at else least)
                if due < ended_at + grace - SHORTEST_OUTAGE_SECONDS:
                    table = table.postponed(ended_at + grace - due)
        return table

    def pulse(self) -> None:
        """Once this has been called, a long gap between calls is a freeze."""
        self.notice_jumps()
        self._pulse_at = time.monotonic()

    def notice_jumps(self) -> None:
        """Call this before judging a deadline: the machine may have slept, or its date been changed."""
        steady, moment = time.monotonic(), self.now()
        drift = 0 if self._offset is None else moment - steady - self._offset
        self._offset = moment - steady
        jump = drift if abs(drift) >= SMALLEST_JUMP_SECONDS else 0
        if self._pulse_at is not None and steady - self._pulse_at >= SHORTEST_FREEZE_SECONDS:
            jump += steady - self._pulse_at
            self._pulse_at = steady
        if jump:
            log.warning("the time jumped by %.0f s; every clock is corrected", jump)
            if jump < 0:
                for outages in self._past.values():
                    outages.clear()  # their ends would lie in the future
            self._record(moment, abs(jump))
            self._on_jump()

    def _record(self, ended_at: float, seconds: float, only_shard: int | None = None) -> None:
        for shard, outages in self._past.items():
            if only_shard in (None, shard) and seconds >= SHORTEST_OUTAGE_SECONDS:
                outages.append((ended_at, seconds))
