"""A cache bounded by the bytes it holds."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")

ENTRY_OVERHEAD = 400  # roughly what a key and its bookkeeping take


class SizedCache(Generic[Value]):
    """Drops the least recently used values beyond `limit` bytes. Safe to share between threads."""

    def __init__(self, limit: int, weigh: Callable[[Value], int]) -> None:
        self.limit = limit
        self.held = 0
        self._weigh = weigh
        self._values: OrderedDict[Hashable, Value] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        try:  # with no lock, which would cost more than the look-up
            self._values.move_to_end(key)
        except KeyError:
            return None
        return self._values.get(key)

    def keep(self, key: Hashable, value: Value) -> Value:
        """Store `value` and return it, or return the one that another thread stored first."""
        with self._lock:
            if key in self._values:
                return self._values[key]
            self._values[key] = value
            self.held += self._weigh(value) + ENTRY_OVERHEAD
            while self.held > self.limit:
                self.held -= self._weigh(self._values.popitem(last=False)[1]) + ENTRY_OVERHEAD
            return value

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
            self.held = 0
