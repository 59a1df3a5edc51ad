import asyncio
import random
from contextlib import closing
from dataclasses import replace

from data import schema
from data.database import Database
from data.queries import archive, games, players
from data.upkeep.backup import back_up
from game.computer import Level
from game.tables import lobby, play
from game.tables.options import Options


async def test_a_hundred_games_write_during_leaderboard_queries_and_backups(tmp_path):
    database = await Database(tmp_path / "dni.db").open()
    lots = random.Random(1)

    async def play_ten_turns(channel):
        table = lobby.seat_computer(lobby.open_table(Options(), 1, 0, lots), 1, Level.EASY, 0, lots)
        game = await database.commit(games.create, 1, channel, table, 0)
        game = await database.commit(games.advance, game, lobby.begin(table, 1, lots.randbytes(32), 0), (), 0)
        for _ in range(10):
            table = replace(game.table, news=())
            table = play.roll(table, 1, 0) if table.acting.user else play.pass_deadline(table, 0, lots)
            game = await database.commit(games.advance, game, table, table.news, 0)

    try:
        playing = asyncio.gather(*map(play_ten_turns, range(100)))
        backups = 0
        while not playing.done():
            await database.scan(players.leaders, 1, 10)
            await asyncio.to_thread(back_up, tmp_path / "dni.db", tmp_path / f"copy-{backups}.db")
            with closing(schema.connect_existing(tmp_path / f"copy-{backups}.db")) as copy:
                for record in archive.records(copy):
                    assert games.by_id(copy, int(record.id)).table.match.turns == len(record.turns)
            backups += 1
        await playing
        assert await database.read(lambda c: c.execute("SELECT count(*) FROM turns").fetchall()) == [(1000,)]
    finally:
        await database.close()
