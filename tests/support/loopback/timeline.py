"""The time that the loopback Discord shares with the bot's processes, so that a test need not wait it out.

It passes as the machine's does. On top of that, time in which everybody only waits is skipped: the timeline
asks each process when it next has something to do, and moves on to the earliest such moment. So the bot
runs with its real timeouts, and its work takes as long as it really does. `follower.py` is the bot's side.
"""

import asyncio
import heapq
import math
import time
from contextlib import contextmanager
from itertools import count

from tests.support.loopback.follower import ANSWER, ASK, JUMPED, PORT, SIZE, SKIPPED, UNMOVED, WAKE, mapped
from tests.support.loopback.waiting import Watched

SHORTEST_STEP_SECONDS = 0.02  # so that what is due at nearly the same moment shares a step
LONGEST_STEP_SECONDS = 0.25  # the harm done if someone who seemed idle was not


class Timeline(Watched):
    """With no file it is the machine's own time, and cannot be moved.

    With one, time is skipped while anything is in `sleep`, as a request is on its way, and while `hurried`.
    """

    def __init__(self, file=None, top_speed=math.inf):
        super().__init__()
        self.file = file
        if file:
            file.write_bytes(bytes(SIZE))
        self._shared = mapped(file) if file else UNMOVED
        self._top_speed, self._speed = top_speed, 1
        self._sleepers, self._serial, self._alarm = [], count(), None  # a heap of (end, serial, future)
        self._followers = {}  # the reader of each writer

    def now(self):
        return time.monotonic() + self._shared[SKIPPED]

    def wall(self):
        return time.time() + self._shared[SKIPPED] + self._shared[JUMPED]

    async def sleep(self, seconds):
        if seconds > 0:
            woken = asyncio.get_running_loop().create_future()
            heapq.heappush(self._sleepers, (self.now() + seconds, next(self._serial), woken))
            self._wake_sleepers()
            self.changed()
            await woken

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
        """Let that long pass at once. To a running bot it is a freeze."""
        self._shared[SKIPPED] += seconds
        self._wake_sleepers()
        for follower in self._followers:
            follower.write(WAKE)

    def jump(self, seconds):
        """Move the wall clock alone, as it moves when a machine wakes from sleep."""
        self._shared[JUMPED] += seconds

    @contextmanager
    def hurried(self, speed=math.inf):
        """Skip the bot's own waits too, such as a turn's clock, up to `speed` times as fast as they pass."""
        earlier, self._speed = self._speed, speed
        self.changed()
        try:
            yield
        finally:
            self._speed = earlier

    async def lead(self):
        """From now on, processes can follow it."""
        if self.file:
            self._server = await asyncio.start_server(self._add_follower, "127.0.0.1", 0)
            self._shared[PORT] = self._server.sockets[0].getsockname()[1]
            self._skipping = asyncio.create_task(self._skip_idle_time())

    def stop_leading(self):
        if self.file:
            self._shared[PORT] = 0
            self._skipping.cancel()
            self._server.close()
            for follower in self._followers:
                follower.close()

    def _add_follower(self, reader, writer):
        self._followers[writer] = reader
        self.changed()

    async def _skip_idle_time(self):
        while True:
            await self.until(lambda: self._followers and self._speed_now() > 1, None)
            await _settled()
            asked = list(self._followers)
            busy_at = min(await asyncio.gather(*map(self._next_busy_at, asked)))
            await _settled()
            if asked != list(self._followers) or (speed := self._speed_now()) == 1:
                continue
            idle_seconds = min([busy_at, *(end for end, *_ in self._sleepers[:1])]) - self.now()
            step = min(max(idle_seconds, SHORTEST_STEP_SECONDS), LONGEST_STEP_SECONDS)
            self.skip(step)
            if speed < math.inf:
                await self.within(step / (speed - 1), lambda speed=speed: self._speed_now() > speed)

    def _speed_now(self):
        awaited = any(not woken.done() for *_, woken in self._sleepers)
        return self._top_speed if awaited else min(self._speed, self._top_speed)

    async def _next_busy_at(self, follower):
        """It answers once it is idle."""
        try:
            follower.write(ASK)
            [moment] = ANSWER.unpack(await self._followers[follower].readexactly(ANSWER.size))
        except (ConnectionError, asyncio.IncompleteReadError):
            del self._followers[follower]
            follower.close()
            return math.inf
        return moment

    def _wake_sleepers(self):
        sleepers = self._sleepers
        while sleepers and (sleepers[0][-1].done() or sleepers[0][0] <= self.now()):
            *_, woken = heapq.heappop(sleepers)
            if not woken.done():
                woken.set_result(None)
        if self._alarm:
            self._alarm.cancel()
        if sleepers:
            self._alarm = asyncio.get_running_loop().call_later(
                sleepers[0][0] - self.now(), self._wake_sleepers
            )


async def _settled():
    """Let this process's own tasks run until none can. It takes two quiet rounds to read a new socket."""
    runnable, quiet_rounds = asyncio.get_running_loop()._ready, 0
    while quiet_rounds < 2:
        await asyncio.sleep(0)
        quiet_rounds = 0 if runnable else quiet_rounds + 1
