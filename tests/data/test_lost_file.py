"""The database's file is taken away while it is open."""

import asyncio
import shutil
import threading

import pytest

from data.database import Database
from data.errors import UnusableDatabaseError
from data.queries import guilds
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
    assert not any(log.stat().st_size for log in path.parent.glob("*-wal"))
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


async def test_what_another_program_does_through_sqlite_is_no_loss(database, path):
    for statement in ("CREATE TABLE t AS SELECT zeroblob(1e5)", "DROP TABLE t", "VACUUM"):
        ask(path, statement)
        ask(path, "PRAGMA wal_checkpoint")
        assert await database.check()


async def test_a_check_that_is_given_up_behind_a_slow_read_leaves_nothing_half_closed(path):
    database, release = await Database(path).open(), threading.Event()
    scanner = database._scanner
    slow = asyncio.create_task(database.scan(lambda _: release.wait()))
    path.unlink()
    checking = asyncio.create_task(database.check())
    try:
        while scanner.is_open:  # noqa: ASYNC110 - no event tells of it
            await asyncio.sleep(0.001)
        checking.cancel()
        release.set()
        await slow
        assert not await database.check()
        await database.close()
        assert scanner._thread._connection is None  # or its thread would keep the process from ending
        assert len(list(path.parent.glob("*rescued*"))) == 1
    finally:
        release.set()
        scanner._thread.stop()
