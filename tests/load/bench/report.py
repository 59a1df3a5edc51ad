"""The benchmark's figures, and how they are printed."""

import math
from dataclasses import dataclass

from tqdm import tqdm

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None  # the target

    @property
    def missed(self):
        return self.at_most is not None and not self.value <= self.at_most

    def __str__(self):
        decimals = 0 if isinstance(self.value, int) or self.value >= 100 else 1 if self.value >= 10 else 2
        line = f"  {self.name:52}{self.value:>9,.{decimals + (0 < self.value < 1)}f} {self.unit:4}"
        if self.at_most is None:
            return line.rstrip()
        return f"{line} {'MISSED' if self.missed else 'met'} (at most {self.at_most:g})"


@dataclass(frozen=True)
class Unmeasured:
    """A target that was not shown to be met, which counts as a miss."""

    name: str
    why: str
    missed = True

    def __str__(self):
        return f"  {self.name:52}MISSED, not measured: {self.why}"


def percentile(values, share):
    """By nearest rank, so that the result is a value that was measured."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def peak_memory(bot):
    return Figure("peak memory", bot.peak_memory_bytes() / MEGABYTE, "MB", at_most=250)


def progress(total, what, items=None):
    """A bar, if standard error is a terminal."""
    return tqdm(items, total=total, desc=what, disable=None, leave=False)


def ratio(cost, base):
    """CPU time is counted in ticks of 10 ms, so a very small run can measure none."""
    return cost / base if base else float("nan")
