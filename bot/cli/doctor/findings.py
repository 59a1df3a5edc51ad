"""One line of the doctor's report."""

from dataclasses import dataclass
from functools import partial
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Literal["ok", "warning", "FAILED", "skipped"]
    check: str
    text: str  # what was found and, unless all is well, the cure

    def __str__(self) -> str:
        return f"{self.severity:<8} {self.check}: {' '.join(self.text.splitlines())}"


ok = partial(Finding, "ok")
warning = partial(Finding, "warning")  # the bot runs in spite of it
failed = partial(Finding, "FAILED")


def skipped(check: str, until: str) -> Finding:
    return Finding("skipped", check, f"Not checked until {until}.")
