"""Changes that wait for one channel are stored together: a class joins, or answers, all at once."""

import asyncio
from dataclasses import dataclass

from bot.tables.session import TableChange
from data.stored import Game
from game.tables.table import Phase, Table


@dataclass(eq=False, slots=True)
class Amendment:
    change: TableChange
    game_id: int | None
    batchable: bool = False  # whoever has the lock may store it
    taken: asyncio.Future[Game | None] | None = None  # by another's commit; None in it if that failed

    async def stored(self) -> Game | None:
        return await self.taken if self.taken else None


class Batch:
    """One amendment's change, followed by those on offer, up to one that must be shown by itself."""

    def __init__(self, own: Amendment, waiting: list[Amendment], game_id: int) -> None:
        self._own = own
        self._waiting = waiting
        self._game_id = game_id
        self._taken: list[asyncio.Future[Game | None]] = []

    def __call__(self, table: Table, moment: float) -> Table:
        table = self._own.change(table, moment)
        if _urgent(table):
            return table
        for other in self._waiting:
            if not (other.batchable and other.game_id in (None, self._game_id)):
                continue
            try:
                changed = other.change(table, moment)
            except Exception:
                continue  # its own caller will meet this, and explain it
            if _urgent(changed):
                break
            table, other.batchable, other.taken = changed, False, asyncio.get_running_loop().create_future()
            self._taken.append(other.taken)
        return table

    def report(self, game: Game | None) -> None:
        for taken in self._taken:
            if not taken.done():
                taken.set_result(game)


def _urgent(table: Table) -> bool:
    return bool(table.news) and table.phase is not Phase.LOBBY
