"""The database's file is taken away while it is open."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from data.database import Database
from data.errors import UnusableDatabaseError
from data.queries import guilds
from data.upkeep.backup import back_up
from tests.support.databases import ask

SERVERS = "SELECT id FROM guilds"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "dni.db"


@pytest.fixture
async def database(path):
    database = await Database(path).open()
    await database.commit(guilds.remember, 1)
    yield database
    await database.close()


def replace_by_a_stranger(path):
    path.with_name("notes").write_bytes(b"notes" * 200)
    path.with_name("notes").replace(path)


@pytest.mark.parametrize(
    "lose", [lambda path: path.unlink(), lambda path: shutil.rmtree(path.parent), replace_by_a_stranger]
)
async def test_a_lost_file_takes_no_write_and_is_rescued(database, path, lose):
    lose(path)
    left = path.exists() and path.read_bytes()
    with pytest.raises(UnusableDatabaseError, match="deleted"):
        await database.commit(guilds.remember, 2)
    assert not await database.check()
    rescue = path.with_name("dni.db.rescued-1")
    assert f"dni restore {rescue}" in str(database.lost)
    assert (ask(rescue, SERVERS), rescue.stat().st_mode & 0o077) == ([(1,)], 0)
    assert set(path.parent.iterdir()) - {path} == {rescue}
    assert (path.exists() and path.read_bytes()) == left


async def test_a_moved_file_is_whole_and_moving_it_back_is_too_late(database, path):
    aside = path.rename(path.with_name("aside"))
    assert not await database.check()
    aside.rename(path)
    assert not await database.check()
    assert ask(path, SERVERS) == [(1,)]


async def test_no_rescue_overwrites_another_and_closing_saves_one_too(database, path):
    path.unlink()
    await database.close()
    empty = await Database(path).open()
    path.unlink()
    await empty.close()
    assert [ask(path.with_name(f"dni.db.rescued-{number}"), SERVERS) for number in (1, 2)] == [[(1,)], []]


async def test_the_file_stays_open_until_a_rescue_can_be_written(database, path, caplog):
    shutil.rmtree(path.parent)
    path.parent.touch()
    assert [await database.check(), await database.check(), database.lost] == [False, False, None]
    assert caplog.text.count("not rescued yet") == 1
    path.parent.unlink()
    assert not await database.check()
    assert ask(path.with_name("dni.db.rescued-1"), SERVERS) == [(1,)]


def by_sqlites_backup(path, copy):
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


@pytest.mark.parametrize("make_copy", [back_up, by_sqlites_backup, shutil.copy])
async def test_a_copy_written_over_the_file_is_noticed_and_left_as_it_is(database, path, make_copy):
    copy = path.with_name("copy.db")
    await database.close()
    make_copy(path, copy)
    await database.open()
    await database.erase_old_pages()
    await database.commit(guilds.remember, 2)
    shutil.copyfile(copy, path)
    with pytest.raises(UnusableDatabaseError):
        await database.commit(guilds.remember, 3)
    assert not await database.check()
    assert "overwritten" in str(database.lost)
    assert (path.read_bytes(), set(path.parent.iterdir())) == (copy.read_bytes(), {path, copy})


async def test_what_another_program_does_through_sqlite_is_no_loss(database, path):
    for statement in ("CREATE TABLE t AS SELECT zeroblob(1e5)", "DROP TABLE t", "VACUUM"):
        ask(path, statement)
        ask(path, "PRAGMA wal_checkpoint")
        assert await database.check()


@pytest.mark.parametrize("deleted", ["dni.db", "dni.db-wal"])
async def test_a_check_that_is_given_up_behind_a_slow_read_leaves_nothing_half_closed(path, deleted):
    database, release = await Database(path).open(), threading.Event()
    scanner = database._scanner
    slow = asyncio.create_task(database.scan(lambda _: release.wait()))
    path.with_name(deleted).unlink()
    checking = asyncio.create_task(database.check())
    try:
        while scanner.is_open:  # noqa: ASYNC110 - no event tells of it
            await asyncio.sleep(0.001)
        checking.cancel()
        release.set()
        await slow
        assert await database.check() == (deleted == "dni.db-wal")
        await database.close()
        assert scanner._connection is None  # or its thread would keep the process from ending
        assert len(list(path.parent.glob("*rescued*"))) == (deleted == "dni.db")
    finally:
        release.set()
        scanner.stop()
