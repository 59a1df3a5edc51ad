"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    OK = "ok"
    WARNING = "warning"  # the bot runs in spite of it
    FAILED = "FAILED"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Severity
    check: str
    text: str  # what was found and, unless all is well, the cure

    def __str__(self) -> str:
        return f"{self.severity:<8} {self.check}: {' '.join(self.text.splitlines())}"


def ok(check: str, text: str) -> Finding:
    return Finding(Severity.OK, check, text)


def warning(check: str, text: str) -> Finding:
    return Finding(Severity.WARNING, check, text)


def failed(check: str, text: str) -> Finding:
    return Finding(Severity.FAILED, check, text)


def skipped(check: str, until: str) -> Finding:
    return Finding(Severity.SKIPPED, check, f"Not checked until {until}.")
