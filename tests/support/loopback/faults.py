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
    kind: str
    outcome: Fault | Hold
    when: Callable | None


@dataclass
class Faults:
    injected: Counter = field(default_factory=Counter)
    _planned: list = field(default_factory=list)
    _at_random: tuple | None = None

    def inject(self, kind, fault, times=1, when=None):
        """Spoil the next requests of this kind for which `when(call)` holds."""
        self._planned += [_Planned(kind, fault, when) for _ in range(times)]

    def hold(self, kind, after_effect=False, when=None):
        hold = Hold(after_effect)
        self._planned.append(_Planned(kind, hold, when))
        return hold

    def at_random(self, whim, share, kinds):
        self._at_random = (whim, share, kinds)

    def stop(self):
        self._planned.clear()
        self._at_random = None

    def for_call(self, call):
        outcome = self._next_planned(call) or self._by_chance(call)
        if isinstance(outcome, Fault):
            self.injected[outcome] += 1
        return outcome

    def _next_planned(self, call):
        for index, planned in enumerate(self._planned):
            if planned.kind == call.kind and (planned.when is None or planned.when(call)):
                return self._planned.pop(index).outcome
        return None

    def _by_chance(self, call):
        if not self._at_random:
            return None
        whim, share, kinds = self._at_random
        return whim.choice(list(Fault)) if call.kind in kinds and whim.random() < share else None
