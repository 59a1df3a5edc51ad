"""Makes a process keep the time of a `Timeline`, and tell it when the process is idle."""

import datetime
import math
import mmap
import selectors
import socket
import struct
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

VARIABLE = "LOOPBACK_TIMELINE"
# Three numbers in shared memory: seconds skipped, seconds on the wall clock alone, and the timeline's port.
SKIPPED, JUMPED, PORT = range(3)
SIZE = 24
UNMOVED = (0.0, 0.0, 0.0)
ASK, WAKE = b"?", b"!"
ANSWER = struct.Struct("d")  # the moment of the process's next timer
_POLL_SECONDS = 0.01

_followed = UNMOVED
_jobs = set()  # what threads are drawing or storing
_heartbeats = {}  # when each is next due


def mapped(file):
    with file.open("r+b") as opened:
        return memoryview(mmap.mmap(opened.fileno(), SIZE)).cast("d")


def follow(file):
    import aiosqlite.core
    import discord.gateway

    global _followed
    _followed = mapped(Path(file))
    make_clocks_movable()
    if not _followed[PORT]:  # a command is run on what a finished test left
        return
    _Selector.leader = socket.create_connection(("127.0.0.1", int(_followed[PORT])))
    _Selector.leader.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    selectors.DefaultSelector = _Selector

    submit = ThreadPoolExecutor.submit
    ThreadPoolExecutor.submit = lambda *arguments, **keywords: _counted(submit(*arguments, **keywords))
    aiosqlite.core.SimpleQueue = _DatabaseQueue
    discord.gateway.threading = SimpleNamespace(**vars(threading) | {"Event": _HeartbeatStop})


@cache
def make_clocks_movable():
    import discord.ext.tasks
    import discord.utils

    monotonic, wall = time.monotonic, time.time
    time.monotonic = time.perf_counter = lambda: monotonic() + _followed[SKIPPED]
    time.time = lambda: wall() + _followed[SKIPPED] + _followed[JUMPED]

    class AnyDatetime(type):
        def __instancecheck__(cls, value):
            return isinstance(value, datetime.datetime)

    class Datetime(datetime.datetime, metaclass=AnyDatetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.datetime.fromtimestamp(time.time(), tz)

    moved = SimpleNamespace(**vars(datetime) | {"datetime": Datetime})
    discord.utils.datetime = discord.ext.tasks.datetime = moved


class _Selector(selectors.DefaultSelector):
    """The event loop's. It answers the timeline when the loop and the threads have nothing to do."""

    leader = None
    _asked = False

    def __init__(self):
        super().__init__()
        self.register(self.leader, selectors.EVENT_READ)

    def select(self, timeout=None):
        if not _Selector._asked or timeout == 0:
            return self._select(timeout)
        now, seconds = time.monotonic(), math.inf if timeout is None else timeout
        heartbeat = min([math.inf, *_heartbeats.values()])
        if _jobs or heartbeat <= now:
            return self._select(min(seconds, _POLL_SECONDS))
        if not (ready := self._select(0)):
            _Selector._asked = False
            self.leader.sendall(ANSWER.pack(min(now + seconds, heartbeat)))
        return ready

    def _select(self, timeout):
        ready = super().select(timeout)
        others = [(key, events) for key, events in ready if key.fileobj is not self.leader]
        if len(others) < len(ready):
            if not (said := self.leader.recv(4096)):
                raise SystemExit("The test that led this process has ended.")
            _Selector._asked |= ASK in said
        return others


def _counted(job):
    _jobs.add(job)
    job.add_done_callback(_jobs.discard)
    return job


class _DatabaseQueue(SimpleQueue):
    def put_nowait(self, item):
        future, work = item
        _jobs.add(job := object())

        def counted():
            try:
                return work()
            finally:
                _jobs.discard(job)

        super().put_nowait((future, counted))


class _HeartbeatStop(threading.Event):
    """discord.py's heartbeat thread sleeps by waiting for this, which would take the machine's time."""

    def wait(self, timeout):
        due = _heartbeats[self] = time.monotonic() + timeout
        while time.monotonic() < due and not super().wait(_POLL_SECONDS):
            pass
        if self.is_set():
            _heartbeats.pop(self, None)
        return self.is_set()

    def set(self):
        super().set()
        _heartbeats.pop(self, None)
