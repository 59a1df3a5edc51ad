"""Which servers and DMs a process is responsible for."""

from dataclasses import dataclass


def shard_of(guild_id: int, count: int) -> int:
    """Discord's own formula. Every DM is on shard 0."""
    return (max(guild_id, 0) >> 22) % count


@dataclass(frozen=True, slots=True)
class Shards:
    """Some of `count` shards. The default is all there is."""

    count: int = 1
    ids: frozenset[int] = frozenset({0})

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def condition(self, column: str = "guild_id") -> str:
        """SQL that holds where `shard_of` the column is one of these."""
        ids = ", ".join(f"{n:d}" for n in sorted(self.ids))
        return f"(max({column}, 0) >> 22) % {self.count:d} IN ({ids})"
