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

    def owns(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    def condition(self, column: str = "guild_id") -> str:
        """`owns` in SQL."""
        return f"({column} >> 22) % {self.count:d} IN ({', '.join(f'{n:d}' for n in sorted(self.ids))})"
