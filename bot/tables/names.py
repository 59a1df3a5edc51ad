"""What to call people. A mention that notifies nobody often shows as a raw id on a phone."""

import logging
from collections.abc import Collection

from cachetools import LRUCache

from data.database import Database
from data.errors import StorageError
from data.queries import names
from data.stored import Game

log = logging.getLogger(__name__)

REMEMBERED = 20_000


class Names:
    """If the database fails, a message goes out without the name."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[tuple[int, int], str] = LRUCache(REMEMBERED)  # "" if there is none
        self._kept_for: LRUCache[tuple[int, int], int] = LRUCache(REMEMBERED)

    async def seen(self, guild_id: int, user: int, name: str) -> None:
        """An interaction came with this name. It is stored only in place of an older one."""
        if self._known.get((guild_id, user)) == name:
            return
        self._known[guild_id, user] = name
        try:
            if (await self._database.read(names.of, guild_id, [user])).get(user, name) != name:
                await self._database.commit_unsynced(names.refresh, guild_id, user, name)
        except StorageError as error:
            log.warning("a changed name is not stored: %s", error)

    async def keep(self, game: Game, user: int) -> None:
        """Store the name of someone whom this game's messages and results will name."""
        key = (game.guild_id, user)
        if self._kept_for.get(key) == game.id or not (name := self._known.get(key)):
            return
        table = game.table
        if user not in (table.host, *table.people, *(notice.by for notice in table.news)):
            return
        try:
            await self._database.commit_unsynced(names.save, game.id, user, name)
        except StorageError as error:
            log.warning("%s: a name is not stored: %s", game, error)
        else:
            self._kept_for[key] = game.id

    async def of(self, guild_id: int, users: Collection[int]) -> dict[int, str]:
        if unknown := [user for user in users if (guild_id, user) not in self._known]:
            try:
                stored = await self._database.read(names.of, guild_id, unknown)
            except StorageError as error:
                log.warning("names can't be read: %s", error)
            else:
                for user in unknown:
                    self._known[guild_id, user] = self._known.get((guild_id, user)) or stored.get(user, "")
        return {user: name for user in users if (name := self._known.get((guild_id, user)))}

    def forget(self, user: int) -> None:
        for memory in (self._known, self._kept_for):
            for key in [key for key in memory if key[1] == user]:
                del memory[key]
