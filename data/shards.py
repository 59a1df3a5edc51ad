"""Which servers a process is responsible for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """Some of `count` shards, by Discord's own formula. The default is every server."""

    count: int = 1
    ids: frozenset[int] = frozenset({0})

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def condition(self, column: str = "guild_id") -> str:
        """SQL that holds for the ids of these shards' servers."""
        return f"({column} >> 22) % {self.count:d} IN ({', '.join(f'{n:d}' for n in sorted(self.ids))})"
