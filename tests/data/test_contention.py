import asyncio
import random
from contextlib import closing
from dataclasses import replace

from data import schema
from data.backups.copies import back_up
from data.database import Database
from data.queries import archive, games, players
from game.computer import Level
from game.tables import lobby, play
from game.tables.options import Options

GAMES = 100


def turns_in(copy):
    """Each game's number of turns, which its state and its log must agree on."""
    with closing(schema.connect_read_only(copy)) as connection:
        logged = {int(record.id): len(record.turns) for record in archive.records(connection)}
        assert {game_id: games.by_id(connection, game_id).table.match.turns for game_id in logged} == logged
    return list(logged.values())


async def test_a_hundred_games_write_during_leaderboard_queries_and_backups(tmp_path):
    database = await Database(tmp_path / "dni.db").open()
    rng = random.Random(1)

    async def begin(channel):
        table = lobby.seat_computer(lobby.open_table(Options(), 1, 0, rng), 1, Level.EASY, 0, rng)
        game = await database.commit(games.create, 1, channel, table, 0)
        return await database.commit(games.advance, game, lobby.begin(table, 1, rng.randbytes(32), 0), (), 0)

    async def play_turn(game):
        table = replace(game.table, news=())
        table = play.roll(table, 1, 0) if table.acting.user else play.pass_deadline(table, 0, rng)
        return await database.commit(games.advance, game, table, table.news, 0)

    try:
        playing = await asyncio.gather(*map(begin, range(GAMES)))
        for played in range(10):
            copy = tmp_path / f"copy-{played}.db"
            _, _, *playing = await asyncio.gather(
                asyncio.to_thread(back_up, tmp_path / "dni.db", copy),
                database.scan(players.leaders, 1, 10),
                *map(play_turn, playing),
            )
            turns = turns_in(copy)
            assert len(turns) == GAMES
            assert set(turns) <= {played, played + 1}
    finally:
        await database.close()
    assert turns_in(tmp_path / "dni.db") == [10] * GAMES
