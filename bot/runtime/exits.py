"""How a `dni` command ends: its exit codes, and the error that carries one."""

from enum import IntEnum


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
