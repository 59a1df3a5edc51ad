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
    in_docs: bool = True
    at_least: float | None = None

    @property
    def missed(self):
        if self.at_least is not None:
            return not self.value >= self.at_least
        return self.at_most is not None and not self.value <= self.at_most

    @property
    def measured(self):
        decimals = 0 if isinstance(self.value, int) or self.value >= 100 else 1 if self.value >= 10 else 2
        return f"{self.value:,.{decimals + (0 < self.value < 1)}f}{self._suffix}"

    @property
    def target(self):
        if self.at_least is not None:
            return f"at least {self.at_least:g}{self._suffix}"
        if self.at_most is None:
            return ""
        return f"at most {self.at_most:g}{self._suffix}" if self.at_most else "none"

    @property
    def _suffix(self):
        return self.unit if self.unit in ("", "x", "%") else f" {self.unit}"


def line(figure):
    verdict = f"{'MISSED' if figure.missed else 'met'} ({figure.target})" if figure.target else ""
    return f"  {figure.name:52}{figure.measured:>12}  {verdict}".rstrip()


def table(figures_by_scenario):
    """The figures as docs/performance.md has them: the chief ones, and any that missed its target."""
    rows = ["| scenario | measure | target | measured |", "|---|---|---|---|"]
    for scenario, figures in figures_by_scenario.items():
        for number, figure in enumerate(each for each in figures if each.in_docs or each.missed):
            measured = f"**{figure.measured}, missed**" if figure.missed else figure.measured
            cells = ("" if number else f"`{scenario}`", figure.name, figure.target, measured)
            rows.append(f"| {' | '.join(cells)} |".replace("|  |", "| |"))
    return "\n".join(rows)


def percentile(values, share):
    """By nearest rank, so that the result is a value that was measured."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def peak_memory(bot, in_docs=True):
    return Figure("peak memory", bot.peak_memory_bytes() / MEGABYTE, "MB", at_most=250, in_docs=in_docs)


def progress(total, what, items=None):
    """A bar, if standard error is a terminal."""
    return tqdm(items, total=total, desc=what, disable=None, leave=False)


def ratio(cost, base):
    """CPU time is counted in ticks of 10 ms, so a very small run can measure none."""
    return cost / base if base else float("nan")
