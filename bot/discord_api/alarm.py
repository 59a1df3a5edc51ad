"""The time and the scheduler's timer, through discord.py so that a simulated server can move them."""

from typing import Any

import discord
from discord.ext import tasks

from bot.tables.scheduler import Job


def now() -> float:
    """Seconds since the epoch."""
    return discord.utils.utcnow().timestamp()


class LoopAlarm:
    def __init__(self) -> None:
        self._loop: tasks.Loop[Any] | None = None

    @property
    def running(self) -> bool:
        return self._loop is not None and self._loop.is_running()

    def start(self, ring: Job, stopped: Job) -> None:
        # A loop plans by the date but sleeps by the steady clock, so a jump of the date needs a new one.
        self.stop()
        self._loop = tasks.loop(seconds=3600)(ring)
        self._loop.after_loop(stopped)
        self._loop.start()

    def stop(self) -> None:
        if self._loop:
            self._loop.cancel()

    def set(self, moment: float) -> None:
        if self._loop and (planned := self._loop.next_iteration):
            # The interval counts from the last planned ring. The extra millisecond outweighs rounding.
            interval = (self._loop.seconds or 0) + moment - planned.timestamp() + 0.001
            self._loop.change_interval(seconds=max(interval, 0))
