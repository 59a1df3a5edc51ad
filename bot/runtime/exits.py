"""How a `dni` command ends: a request to stop, the exit codes, and the error that carries one."""

import signal
from enum import IntEnum
from types import FrameType


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    TRY_AGAIN = 75  # EX_TEMPFAIL
    NEEDS_FIXING = 78  # EX_CONFIG: a restart cannot cure it, so the systemd unit does not try
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class CommandError(Exception):
    """A fault that the user can correct. Its text is one line that says how."""

    def __init__(self, line: str, code: Exit = Exit.FAILED) -> None:
        super().__init__(" ".join(line.splitlines()))
        self.code = code


class StopRequest:
    """Notices SIGTERM and Ctrl-C. It is made before the slow imports and before any event loop."""

    POLL_SECONDS = 0.1

    def __init__(self) -> None:
        self.made = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._on_signal)

    def _on_signal(self, _number: int, _frame: FrameType | None) -> None:
        self.made = True
