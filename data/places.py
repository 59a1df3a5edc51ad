"""A game is played in a server, or in one person's DM with the bot.

A DM is stored as a server of its own. Its `guild_id` is the negative of its person's id, which no server has.
"""

from dataclasses import dataclass

from game.match import Mode
from game.tables import sides


def dm_of(user_id: int) -> int:
    return -user_id


def is_dm(guild_id: int) -> bool:
    return guild_id < 0


def can_play(guild_id: int, mode: Mode) -> bool:
    """A DM has only one account to play with."""
    return not is_dm(guild_id) or sides.of_mode(mode).on_one_phone


def shard_of(guild_id: int, count: int) -> int:
    """Discord's own formula. Every DM is on shard 0."""
    return (max(guild_id, 0) >> 22) % count


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers and DMs that a process is responsible for. The default is all there are."""

    count: int = 1
    ids: frozenset[int] = frozenset({0})

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def condition(self, column: str = "guild_id") -> str:
        """SQL that holds where `shard_of` the column is one of these."""
        ids = ", ".join(f"{n:d}" for n in sorted(self.ids))
        return f"(max({column}, 0) >> 22) % {self.count:d} IN ({ids})"
