"""Rate limits on what costs us work. Moves have none, and nobody is refused for what others did."""

import math
import time
from enum import Enum

from cachetools import LRUCache
from discord.app_commands import Cooldown

from game.refusal import Reason, RefusedError

MINUTE = 60
MAX_REMEMBERED = 20_000


class Limit(Enum):
    """How many times a minute one person may do it, and whether each channel counts apart."""

    LOBBY = ("lobby", 10, True)
    BOARD = ("board", 10, True)
    REARRANGE = ("rearrange", 30, True)  # leaving, pausing, and changing a lobby
    READ = ("read", 30, False)  # rules, statistics, the leaderboard and records
    REPLAY = ("replay", 5, False)
    SHARE_TOP = ("share-top", 1, True)  # these two are spent for the whole channel
    SHARE_REPLAY = ("share-replay", 1, True)
    SHARE_SCORE = ("share-score", 3, True)
    FORGET = ("forget", 3, False)

    def __init__(self, _name: str, times: int, per_channel: bool) -> None:
        self.times = times
        self.per_channel = per_channel


class Limits:
    def __init__(self) -> None:
        self._cooldowns: LRUCache[tuple[Limit, int, int], Cooldown] = LRUCache(MAX_REMEMBERED)

    def spend(self, limit: Limit, user: int, channel_id: int) -> None:
        key = (limit, user, channel_id if limit.per_channel else 0)
        cooldown = self._cooldowns.get(key) or Cooldown(limit.times, MINUTE)
        self._cooldowns[key] = cooldown
        # A simulated clock starts at 0, which `Cooldown` would take for no time given.
        if seconds := cooldown.update_rate_limit(1 + time.monotonic()):
            raise RefusedError(Reason.TOO_OFTEN, times=limit.times, seconds=math.ceil(seconds))
