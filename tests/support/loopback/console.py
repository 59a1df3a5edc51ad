"""Ending the soak and the benchmark without a traceback when their reader or their user stops them."""

import os
import sys

_CLOSED_PIPE, _INTERRUPTED = 141, 130  # as a shell reports SIGPIPE and SIGINT


def quiet_on_closed_pipe(main):
    """Run `main` and return the exit code."""
    try:
        exit_code = main()
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE
    except KeyboardInterrupt:
        return _INTERRUPTED
    return exit_code
