"""What can go wrong with a request: on demand, or at random."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from tests.support.loopback.waiting import PATIENCE


class Fault(Enum):
    """BEFORE and AFTER say whether the request has taken effect. The bot cannot tell."""

    RATE_LIMIT = "429"
    ERROR_BEFORE = "5xx before"
    ERROR_AFTER = "5xx after"
    RESET_BEFORE = "reset before"
    RESET_AFTER = "reset after"
    LONG_RATE_LIMIT = "long 429"  # its route stays closed for that long
    SLOW_BEFORE = "slow before"  # takes effect late, even if the bot has given up by then
    SLOW_AFTER = "slow after"
    HANG_BEFORE = "hang before"
    HANG_AFTER = "hang after"


BRIEF_FAULTS = tuple(Fault)[:5]
LASTING_FAULTS = tuple(Fault)[5:]
# The shortest and the longest, in seconds. The longest outlast the shortest turn clock.
_LENGTHS = {Fault.LONG_RATE_LIMIT: (10, 45), Fault.SLOW_BEFORE: (1, 18), Fault.SLOW_AFTER: (1, 30)}


@dataclass(frozen=True, slots=True)
class Refusal:
    """One of Discord's errors, such as `Refusal(403, 50013)`."""

    status: int
    code: int


class Hold:
    """Keeps one request unanswered, so that a test can act at that exact point."""

    def __init__(self, after_effect):
        self.after_effect = after_effect
        self._reached = asyncio.Event()
        self._goes_on = asyncio.get_running_loop().create_future()

    async def reached(self):
        await asyncio.wait_for(self._reached.wait(), PATIENCE)

    def release(self):
        self._goes_on.set_result(True)

    def drop(self):
        """The request gets no further, and its connection is reset."""
        self._goes_on.set_result(False)

    async def goes_on(self):
        self._reached.set()
        return await self._goes_on


@dataclass
class _Planned:
    kinds: tuple[str, ...]
    outcome: Fault | Refusal | Hold
    seconds: float
    when: Callable | None
    times: float


@dataclass
class Faults:
    injected: Counter = field(default_factory=Counter)
    _planned: list = field(default_factory=list)
    _at_random: tuple | None = None

    def inject(self, kind, fault, times=1, when=None, seconds=None):
        """Spoil the next requests of this kind, or tuple of kinds, for which `when(call)` holds.

        `times` may be `math.inf`. `seconds` is the length of a slow request or a long 429.
        """
        kinds = (kind,) if isinstance(kind, str) else kind
        self._planned.append(_Planned(kinds, fault, seconds or _LENGTHS.get(fault, (0, 0))[1], when, times))

    def hold(self, kind, after_effect=False, when=None):
        hold = Hold(after_effect)
        self.inject(kind, hold, when=when)
        return hold

    def at_random(self, whim, shares, kinds):
        """`shares` gives the share of requests that each fault spoils."""
        self._at_random = (whim, shares, kinds)

    def stop(self):
        self._planned.clear()
        self._at_random = None

    def for_call(self, call):
        """What happens to this call, or None, and for how many seconds."""
        outcome, seconds = self._next_planned(call) or self._by_chance(call) or (None, 0)
        if isinstance(outcome, Fault | Refusal):
            self.injected[outcome] += 1
        return outcome, seconds

    def _next_planned(self, call):
        for planned in self._planned:
            if planned.times and call.kind in planned.kinds and (planned.when is None or planned.when(call)):
                planned.times -= 1
                return planned.outcome, planned.seconds
        return None

    def _by_chance(self, call):
        if not self._at_random:
            return None
        whim, shares, kinds = self._at_random
        if call.kind not in kinds or whim.random() >= sum(shares.values()):
            return None
        [fault] = whim.choices(list(shares), list(shares.values()))
        return fault, whim.uniform(*_LENGTHS.get(fault, (0, 0)))
