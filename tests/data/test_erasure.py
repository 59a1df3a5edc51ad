"""Nothing about an erased person stays: in no table, no later backup and no byte of the file."""

import random
import re
import sqlite3
from contextlib import closing

import pytest

from data import schema
from data.backups.copies import back_up
from data.database import Database
from data.queries import erasure, games, guilds
from data.stored import Fold

# Erasure finds a person's rows by the column `user_id`. These tables have none, and each says why it is safe.
WITHOUT_USER_ID = {
    "games": "searched for the id's digits",
    "folds": "captions are rewritten",
    "matches": "names no person",
    "turns": "names no person",
    "erasures": "has digests alone",
    "word_lists": "belongs to a server or a DM",
    "guilds": "names no person",
    "registrations": "names no person",
    "upkeep": "names no person",
    "sqlite_sequence": "names no person",
}
NOT_A_PERSON = {
    "guild_id",
    "channel_id",
    "message_id",
    "game_id",
    "application_id",
    "games_per_member",
    "member",
}
MAY_BE_A_PERSON = re.compile(r"_id$|_by$|user|host|owner|member|person")
FIRST_ID = 1_234_567_890_123_456_789


@pytest.fixture
def connection(tmp_path):
    schema.prepare(tmp_path / "dni.db")
    with closing(sqlite3.connect(tmp_path / "dni.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA secure_delete = ON")
        guilds.remember(connection, 1)
        yield connection


def columns(connection, table):
    return dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))


def test_every_table_that_can_name_a_person_is_reached(connection):
    for table in schema.tables_in(connection):
        kinds = columns(connection, table)
        assert ("user_id" in kinds) is (table not in WITHOUT_USER_ID), table
        assert set(filter(MAY_BE_A_PERSON.search, kinds)) <= {"user_id", *NOT_A_PERSON}, table
        for user in (FIRST_ID, 7) if "user_id" in kinds else ():
            row = {name: b"1" if kind == "BLOB" else 1 for name, kind in kinds.items()} | {"user_id": user}
            row |= {"game_id": user} if "game_id" in row else {}
            connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", [*row.values()])
    erasure.erase_the_rest(connection, FIRST_ID)
    for table in schema.tables_in(connection) - WITHOUT_USER_ID.keys():
        assert connection.execute(f"SELECT user_id FROM {table}").fetchall() == [(7,)], table


def test_a_board_that_waits_to_be_folded_loses_the_mention_and_the_name(connection):
    connection.execute("INSERT INTO names VALUES (1, 5, 1, 'ola_k')")
    captions = ["<@5> rolls", r"ola\_k rolls", "<@6> rolls"]
    games.add_folds(connection, [Fold(number, 1, 1, caption) for number, caption in enumerate(captions)], 0)
    erasure.erase_the_rest(connection, 5)
    assert [games.fold_of(connection, n).caption for n in range(3)] == ["👤 rolls", "…", "<@6> rolls"]


def test_an_erasure_during_a_scrub_needs_another(connection):
    erasure.erase_the_rest(connection, 5)
    before, _ = erasure.unscrubbed(connection)
    erasure.erase_the_rest(connection, 6)
    erasure.record_scrub(connection, before, 0)
    assert erasure.unscrubbed(connection) == (2, 60)


async def test_of_400_people_none_reaches_a_later_backup_or_outlasts_the_scrub(connection, tmp_path):
    rng = random.Random(1)
    people = [FIRST_ID + rng.getrandbits(56) for _ in range(800)]
    connection.execute("BEGIN")
    for game in range(5):
        rows = [(user, game, f"pupil {user}") for user in rng.sample(people, len(people))]
        connection.executemany("INSERT INTO names VALUES (1, ?, ?, ?)", rows)
    connection.execute("COMMIT")
    for user in people[:400]:
        erasure.erase_the_rest(connection, user)
    connection.close()

    def traces(pattern):
        data = b"".join(file.read_bytes() for file in tmp_path.glob(pattern))
        return [user for user in people[:400] if user.to_bytes(8) in data or str(user).encode() in data]

    assert traces("dni.db*"), "deleting alone leaves some, or this test shows nothing"
    back_up(tmp_path / "dni.db", tmp_path / "backup.db")
    assert traces("backup.db") == []
    database = await Database(tmp_path / "dni.db").open()
    try:
        await database.rebuild()
        await database.erase_old_pages()
        assert traces("dni.db*") == []
    finally:
        await database.close()
