"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    OK = "ok"
    WARNING = "warning"  # the bot runs in spite of it
    FAILED = "FAILED"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Finding:
    status: Status
    check: str
    text: str  # what was found and, unless all is well, the cure

    def __str__(self) -> str:
        return f"{self.status:<8} {self.check}: {' '.join(self.text.splitlines())}"


def ok(check: str, text: str) -> Finding:
    return Finding(Status.OK, check, text)


def warning(check: str, text: str) -> Finding:
    return Finding(Status.WARNING, check, text)


def failed(check: str, text: str) -> Finding:
    return Finding(Status.FAILED, check, text)


def skipped(check: str, until: str) -> Finding:
    return Finding(Status.SKIPPED, check, f"Not checked until {until}.")
