"""Numbers that go to Discord, in buttons and nonces, and so must never be issued twice."""

import time

_EPOCH = 1_735_689_600  # the start of 2025
_A_SECOND = 100  # more than a bot opens games, in ids of 11 digits until 2056


def next_id(last: int) -> int:
    """It follows the clock, because a count would start again in a restored database or a new one."""
    return max(last + 1, int((time.time() - _EPOCH) * _A_SECOND))
