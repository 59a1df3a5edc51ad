"""The time that the loopback Discord and the bot's process share, so that a test need not wait it out."""

import asyncio
import datetime
import mmap
import selectors
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from tests.support.loopback.waiting import Watched

VARIABLE = "LOOPBACK_TIMELINE"
STEP_SECONDS = 0.25
_POLL_SECONDS = 0.005
# Three numbers in shared memory: seconds skipped, seconds on the wall clock alone, and the last
# value of the first that the bot's event loop has seen.
_SKIPPED, _JUMPED, _SEEN = range(3)
_SIZE = 24
_UNMOVED = (0.0, 0.0, 0.0)
_followed = _UNMOVED


class Timeline(Watched):
    """With no file it is the machine's own time, and cannot be moved."""

    def __init__(self, file=None):
        super().__init__()
        self.file = file
        if file:
            file.write_bytes(bytes(_SIZE))
        self._shared = _mapped(file) if file else _UNMOVED

    def now(self):
        return time.monotonic() + self._shared[_SKIPPED]

    def wall(self):
        return time.time() + self._shared[_SKIPPED] + self._shared[_JUMPED]

    async def sleep(self, seconds):
        end = self.now() + seconds
        while (left := end - self.now()) > 0:
            await self.within(left, lambda: self.now() >= end)

    async def within_seconds(self, seconds, watched, condition):
        """As `watched.within`, in this timeline's seconds."""
        waits = [
            asyncio.create_task(watched.until(condition, None)),
            asyncio.create_task(self.sleep(seconds)),
        ]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
        return condition()

    def skip(self, seconds):
        """Let that long pass at once. To a running bot, more than a step is a freeze."""
        self._shared[_SKIPPED] += seconds
        self.changed()

    def jump(self, seconds):
        """Move the wall clock alone, as it moves when a machine wakes from sleep."""
        self._shared[_JUMPED] += seconds

    @contextmanager
    def hurried(self, speed=50):
        """Time runs up to `speed` times as fast, in steps that wait for the bot to keep up."""
        hurrying = asyncio.create_task(self._hurry(speed))
        try:
            yield
        finally:
            hurrying.cancel()

    async def pass_(self, seconds):
        with self.hurried():
            await self.sleep(seconds)

    async def _hurry(self, speed):
        pause = STEP_SECONDS / speed
        while speed > 1:
            await asyncio.sleep(pause)
            if self._shared[_SEEN] == self._shared[_SKIPPED]:
                self.skip(STEP_SECONDS - pause)


def follow(file):
    """Make this process keep the time of the `Timeline` that owns `file`."""
    global _followed
    _followed = _mapped(Path(file))
    make_clocks_movable()

    jobs, submit = set(), ThreadPoolExecutor.submit

    def counted(*arguments, **keywords):
        job = submit(*arguments, **keywords)
        jobs.add(job)
        job.add_done_callback(jobs.discard)
        return job

    class Selector(selectors.DefaultSelector):
        def select(self, timeout=None):
            if not jobs:  # or drawing would seem to take many times as long as it does
                _followed[_SEEN] = _followed[_SKIPPED]
            return super().select(_POLL_SECONDS if timeout is None else min(timeout, _POLL_SECONDS))

    selectors.DefaultSelector, ThreadPoolExecutor.submit = Selector, counted


@cache
def make_clocks_movable():
    import discord.ext.tasks
    import discord.utils

    monotonic, wall = time.monotonic, time.time
    time.monotonic = time.perf_counter = lambda: monotonic() + _followed[_SKIPPED]
    time.time = lambda: wall() + _followed[_SKIPPED] + _followed[_JUMPED]

    class AnyDatetime(type):
        def __instancecheck__(cls, value):
            return isinstance(value, datetime.datetime)

    class Datetime(datetime.datetime, metaclass=AnyDatetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.datetime.fromtimestamp(time.time(), tz)

    moved = SimpleNamespace(**vars(datetime) | {"datetime": Datetime})
    discord.utils.datetime = discord.ext.tasks.datetime = moved


def _mapped(file):
    with file.open("r+b") as opened:
        return memoryview(mmap.mmap(opened.fileno(), _SIZE)).cast("d")
