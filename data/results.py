"""What a game's next version adds to the log and to people's statistics, in the same transaction."""

from collections.abc import Sequence
from sqlite3 import Connection

from data import archive, learners, players
from data.stored import Game
from game.table import Notice, Phase, Table


def add(connection: Connection, before: Game, table: Table, fresh: Sequence[Notice], now: float) -> None:
    if table.match and not before.table.match:
        archive.add_match(connection, before.id, table.match)
    for notice in fresh:
        if notice.turn:
            archive.add_turn(connection, before.id, notice.number, notice.turn)
            learners.count_answer(connection, before.guild_id, table.options, notice)
    if table.phase is Phase.WON and before.table.phase is not Phase.WON:
        players.count_result(connection, before.guild_id, table)
