"""Quiet changes that wait for one channel are stored together: a class answers a question all at once."""

import asyncio
from dataclasses import dataclass

from bot.tables.presenter import TableChange
from data.stored import Game
from game.tables.table import Table


@dataclass(eq=False, slots=True)
class Amendment:
    change: TableChange
    game_id: int | None
    in_hand: bool = False  # its own caller has had the lock
    carried: asyncio.Future[Game | None] | None = None  # by another's commit; None in it if that failed

    async def stored(self) -> Game | None:
        return await self.carried if self.carried else None


class Batch:
    """One amendment's change, followed by as many of the waiting ones as are quiet too."""

    def __init__(self, own: TableChange, waiting: list[Amendment], game_id: int) -> None:
        self._own = own
        self._waiting = waiting
        self._game_id = game_id
        self._taken: list[asyncio.Future[Game | None]] = []

    def __call__(self, table: Table, moment: float) -> Table:
        table = self._own(table, moment)
        for other in self._waiting:
            if table.news:
                break
            if other.in_hand or other.carried or other.game_id not in (None, self._game_id):
                continue
            try:
                changed = other.change(table, moment)
            except Exception:
                continue
            if changed.news:
                break
            table, other.carried = changed, asyncio.get_running_loop().create_future()
            self._taken.append(other.carried)
        return table

    def report(self, game: Game | None) -> None:
        for carried in self._taken:
            if not carried.done():
                carried.set_result(game)
