"""Writes that share a transaction, and the state of the file under them."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from filelock import FileLock

from data import schema
from data.database import SHORT_WAIT_SECONDS, Database
from data.errors import DamagedDatabaseError, StorageError, UnusableDatabaseError
from data.queries import games, guilds


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "BUSY_SECONDS", 0.05)
    database = await Database(tmp_path / "dni.db").open()
    yield database
    await database.close()


def servers(connection):
    return [guild_id for (guild_id,) in connection.execute("SELECT id FROM guilds")]


async def test_a_query_runs_whole_off_the_event_loop_and_a_closed_database_says_so(database):
    assert await database.read(lambda _: threading.current_thread()) is not threading.current_thread()
    await database.close()
    with pytest.raises(StorageError, match="closed"):
        await database.read(servers)


async def test_a_write_that_fails_is_undone_alone(database):
    def half_done(connection):
        guilds.remember(connection, 2)
        raise RuntimeError("broken on purpose")

    outcomes = await asyncio.gather(
        database.commit(guilds.remember, 1),
        database.commit(half_done),
        database.commit_unsynced(guilds.remember, 3),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), RuntimeError, type(None)]
    assert (await database.read(servers), database.trouble) == ([1, 3], None)


async def test_a_crowd_waits_for_a_locked_file_together(database, tmp_path):
    begun = []
    await database.commit_unsynced(lambda connection: connection.set_trace_callback(begun.append))
    with closing(sqlite3.connect(tmp_path / "dni.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        writes = [database.commit(guilds.remember, number) for number in range(100)]
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {UnusableDatabaseError}
        assert begun.count("BEGIN IMMEDIATE") == 1
        assert not await database.check()
    assert await database.check()


async def test_a_write_waits_for_a_locked_file_only_once_however_often_it_is_checked(database, tmp_path):
    begun = []
    await database.commit_unsynced(lambda connection: connection.set_trace_callback(begun.append))
    with closing(sqlite3.connect(tmp_path / "dni.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        ahead = [asyncio.create_task(database.commit_unsynced(guilds.remember, 1))]
        for _ in range(3):
            await asyncio.sleep(0)
            ahead.append(asyncio.create_task(database.check()))
        await asyncio.sleep(0)
        with pytest.raises(UnusableDatabaseError, match="locked"):
            await database.commit(guilds.remember, 2)
        await asyncio.gather(*ahead, return_exceptions=True)
    shortened = begun.count(f"PRAGMA busy_timeout = {SHORT_WAIT_SECONDS * 1000:.0f}")
    assert (begun.count("BEGIN IMMEDIATE") - shortened, shortened > 0) == (1, True)


async def test_a_shared_file_gets_no_commit_or_checkpoint_while_another_process_writes(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "BUSY_SECONDS", 0.05)
    database = await Database(tmp_path / "dni.db", shared=True).open()
    await database.commit(guilds.remember, 1)
    with FileLock(tmp_path / "dni.db.writing"):
        await database.erase_old_pages()
        assert (database.has_old_pages, database.trouble) == (True, None)
        for write in (database.rebuild(), database.commit(guilds.remember, 2)):
            with pytest.raises(UnusableDatabaseError, match="lock"):
                await write
    assert await database.check()
    await database.erase_old_pages()
    assert (await database.read(servers), database.has_old_pages) == ([1], False)
    await database.close()


async def test_a_full_database_is_in_trouble_until_there_is_room(database):
    def limit(connection, pages):
        connection.execute(f"PRAGMA max_page_count = {pages}").fetchall()

    await database.commit_unsynced(limit, 1)
    with pytest.raises(UnusableDatabaseError, match="full"):
        await database.commit(lambda connection: connection.execute("CREATE TABLE t AS SELECT zeroblob(1e6)"))
    assert not await database.check()
    await database.commit_unsynced(limit, 1_000_000)
    assert await database.check()


async def test_a_damaged_file_takes_no_more_writes(database, tmp_path):
    await database.commit(guilds.remember, 1)
    await database.erase_old_pages()
    [(page, size)] = await database.scan(
        lambda connection: connection.execute(
            "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'folds'"
        ).fetchall()
    )
    with (tmp_path / "dni.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"x" * size)
    with pytest.raises(DamagedDatabaseError):
        await database.read(games.fold_of, 1)
    with pytest.raises(DamagedDatabaseError):
        await database.commit(guilds.remember, 2)
    assert not await database.check()
