"""What to call people. A mention that notifies nobody often shows as a raw id on a phone."""

from collections.abc import Collection

from bot.runtime.recent import Recent
from data.database import Database

REMEMBERED = 20_000


class Names:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._heard: Recent[tuple[int, int], str] = Recent(REMEMBERED)

    async def seen(self, guild_id: int, user: int, name: str) -> None:
        """An interaction came with this name."""
        self._heard[guild_id, user] = name

    async def of(self, guild_id: int, users: Collection[int]) -> dict[int, str]:
        return {}

    def forget(self, user: int) -> None:
        for key in [key for key in self._heard if key[1] == user]:
            del self._heard[key]
