"""The delays and limits that people report of Discord, which publishes no figures for a channel."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Allowance:
    name: str
    requests: int
    seconds: float
    announced: bool = True  # in the headers; otherwise it shows only as a 429


POSTS = Allowance("posts", 5, 5)
EDITS = Allowance("edits", 5, 5)
FOLLOW_UPS = Allowance("follow-ups", 30, 60, announced=False)  # of all interactions, private ones too
OWN_FOLLOW_UPS = Allowance("one interaction's follow-ups", 5, 2)  # which is what their headers describe


@dataclass(frozen=True, slots=True)
class Limits:
    """The global limit and the life of a token are not here, because they are never turned off."""

    one_way_seconds: tuple[float, float] = (0.05, 0.15)  # so a request is answered in 100 to 300 ms
    seconds_to_acknowledge: float = 3
    for_each_channel: bool = True


REPORTED = Limits()
NO_LIMITS = Limits((0, 0), math.inf, for_each_channel=False)


def allowance_for(call):
    """An interaction's first response is free, and so is editing that response."""
    if call.kind == "edit_reply" and call.path["message"] != "@original":
        return EDITS
    return {"post": POSTS, "edit": EDITS, "follow_up": FOLLOW_UPS}.get(call.kind)


class Bucket:
    """One channel's use of one allowance. Its window opens with the first request after the last closed."""

    def __init__(self, allowance):
        self._allowance = allowance
        self._remaining = 0
        self._resets_at = -math.inf

    def take(self, now):
        if now >= self._resets_at:
            self._remaining, self._resets_at = self._allowance.requests, now + self._allowance.seconds
        if not self._remaining:
            return False
        self._remaining -= 1
        return True

    def reset_after(self, now):
        return math.ceil(1000 * (self._resets_at - now)) / 1000

    def headers(self, now, wall):
        return {
            "X-RateLimit-Bucket": self._allowance.name,
            "X-RateLimit-Limit": str(self._allowance.requests),
            "X-RateLimit-Remaining": str(self._remaining),
            "X-RateLimit-Reset": f"{wall + self.reset_after(now):.3f}",
            "X-RateLimit-Reset-After": f"{self.reset_after(now):.3f}",
        }
