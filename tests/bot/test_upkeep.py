"""Automatic backups, with real files and a calendar that the test turns."""

import logging
import queue
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from bot.runtime import upkeep
from bot.runtime.upkeep import Upkeep, back_up_if_due
from data.errors import StorageError
from data.upkeep.backup_folder import BEFORE_MIGRATION, DAILY, DAY, BackupFolder, BackupPolicy
from tests.support.databases import ask, current, format_1, overwritten, snapshot
from tests.support.loopback.payloads import APPLICATION_ID
from tests.support.loopback.waiting import PATIENCE

NOW = 1_800_000_000
YEAR = 365 * DAY


@pytest.fixture
def database(tmp_path):
    return current(tmp_path / "dni.db")


def folder_of(database, application_id=APPLICATION_ID, **policy):
    return BackupFolder(database, application_id, BackupPolicy(**policy))


def days(folder):
    return [(each.made_at - NOW) / DAY for each in folder.backups()]


def test_there_is_one_a_day_and_the_last_seven_are_kept(database):
    folder = folder_of(database)
    for hour in range(0, 10 * 24, 6):
        back_up_if_due(folder, NOW + hour * 3600)
    assert days(folder) == [3, 4, 5, 6, 7, 8, 9]
    newest = folder.backups()[-1].file
    assert ask(newest, "SELECT * FROM games") == ask(database, "SELECT * FROM games")
    assert (folder.path.stat().st_mode | newest.stat().st_mode) & 0o077 == 0


def test_one_made_before_a_migration_expires_like_the_rest_and_takes_no_daily_ones_place(database):
    folder = folder_of(database, kept=2)
    back_up_if_due(folder, NOW - DAY)
    for _ in range(4):  # a migration that fails at every start
        folder.add(BEFORE_MIGRATION, NOW)
    back_up_if_due(folder, NOW + DAY)
    assert days(folder) == [-1, 0, 0, 1]
    back_up_if_due(folder, NOW + 2 * DAY)
    assert [each.reason for each in folder.backups()] == [DAILY, DAILY]


@pytest.mark.parametrize("jump", [50 * YEAR, -50 * YEAR])
def test_a_wrong_clock_neither_stops_the_backups_nor_deletes_or_keeps_any(database, jump):
    folder = folder_of(database, kept=3)
    for moment in (0, DAY, jump, jump + 60):
        back_up_if_due(folder, NOW + moment)
    assert days(folder) == [0, 1, jump / DAY]
    for day in (2, 3, 4):
        back_up_if_due(folder, NOW + day * DAY)
    assert days(folder) == [2, 3, 4]


def test_only_our_own_backups_are_ever_deleted(database):
    folder, neighbour = folder_of(database, kept=1), folder_of(database, application_id=5)
    back_up_if_due(neighbour, NOW)
    named_like_ours = f"dni-{APPLICATION_ID}-00000-2020010{{}}T000000Z-daily.db"
    (folder.path / named_like_ours.format(1)).write_text("a shopping list")
    (folder.path / named_like_ours.format(2)).symlink_to(database)
    (folder.path / named_like_ours.format(3)).mkdir()
    (folder.path / named_like_ours.format(4)).hardlink_to(database)
    shutil.copy(database, folder.path / "by-hand.db")
    theirs = set(folder.path.iterdir())
    for day in range(3):
        back_up_if_due(folder, NOW + day * DAY)
    assert days(folder) == [2]
    assert theirs <= set(folder.path.iterdir())


def test_what_a_kill_left_half_written_is_cleared_away(database):
    folder = folder_of(database)
    back_up_if_due(folder, NOW)
    scrap = folder.path / f".{folder.backups()[0].file.name}.abc123.partial"
    scrap.write_bytes(database.read_bytes()[:5000])
    back_up_if_due(folder, NOW + DAY)
    assert not scrap.exists()


@pytest.mark.parametrize("fault", ["too full", "damaged"])
def test_a_backup_that_fails_costs_no_older_one(database, monkeypatch, fault):
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    before = snapshot(folder.path)
    if fault == "damaged":
        overwritten(database.with_name("spoilt.db")).replace(database)
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(StorageError, match=f"{fault}|malformed"):
        back_up_if_due(folder, NOW + DAY)
    assert snapshot(folder.path) == before


def test_processes_that_start_together_make_one_backup_and_one_migration(tmp_path):
    database = format_1(tmp_path / "dni.db")
    rivals = [Upkeep(database) for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda rival: (rival.start(APPLICATION_ID), rival.stop()), rivals))
        tomorrow = time.time() + DAY + 60
        list(threads.map(lambda _: back_up_if_due(folder_of(database), tomorrow), rivals))
    before, daily = folder_of(database).backups()
    assert (before.reason, daily.reason) == (BEFORE_MIGRATION, DAILY)
    assert ask(before.file, "PRAGMA user_version") == [(1,)]


def test_a_start_with_the_database_lost_names_the_backup_to_restore(database, caplog):
    back_up_if_due(folder_of(database), NOW)
    database.unlink()
    started = Upkeep(database, BackupPolicy(kept=0))
    started.start(APPLICATION_ID)
    assert f"dni restore {folder_of(database).backups()[-1].file}" in caplog.text


def test_a_running_bot_backs_up_by_itself_and_outlives_a_failing_disk(database, monkeypatch, caplog):
    calendar, said = SimpleNamespace(time=lambda: NOW), queue.Queue()
    monkeypatch.setattr(upkeep, "time", calendar)
    monkeypatch.setattr(upkeep, "TICK_SECONDS", 0.005)
    caplog.set_level(logging.INFO, upkeep.log.name)
    monkeypatch.setattr(upkeep.log, "filters", [lambda record: said.put(record.getMessage())])
    in_the_way = database.with_name("backups")
    in_the_way.touch()
    running = Upkeep(database)
    running.start(APPLICATION_ID)
    try:
        assert str(database) in said.get(timeout=PATIENCE)
        assert "daily backup failed" in said.get(timeout=PATIENCE)
        in_the_way.unlink()
        for day in (1, 2):
            calendar.time = lambda day=day: NOW + day * DAY
            assert "backed up" in said.get(timeout=PATIENCE)
    finally:
        running.stop()
    assert days(folder_of(database)) == [1, 2]
