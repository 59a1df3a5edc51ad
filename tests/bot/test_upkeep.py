"""Automatic backups, with real files and a calendar that the test turns."""

import logging
import queue
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.runtime import upkeep
from bot.runtime.upkeep import Upkeep, back_up_if_due
from data import schema
from data.backups.folder import BEFORE_MIGRATION, DAILY, DAY, BackupFolder, BackupPolicy
from data.errors import StorageError
from tests.support.databases import ask, current, format_1, overwritten, snapshot
from tests.support.loopback.payloads import APPLICATION_ID
from tests.support.loopback.waiting import PATIENCE

NOW = 1_800_000_000
YEAR = 365 * DAY


@pytest.fixture
def database(tmp_path):
    return current(tmp_path / "dni.db")


def folder_of(database, **policy):
    return BackupFolder(database, BackupPolicy(**policy))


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


@pytest.mark.parametrize("fault", ["too full", "damaged", "without a table"])
def test_a_backup_that_fails_costs_no_older_one(database, monkeypatch, fault):
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    before = snapshot(folder.path)
    if fault == "damaged":
        overwritten(database.with_name("spoilt.db")).replace(database)
    elif fault == "without a table":  # SQLite would copy it, but a restore would refuse the copy
        ask(database, "DROP TABLE folds")
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(StorageError, match="too full" if fault == "too full" else "damaged|malformed"):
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
    [last] = folder_of(database).backups()
    database.unlink()
    started = Upkeep(database, BackupPolicy(kept=0))
    started.start(APPLICATION_ID)
    assert f"dni restore {last.file}" in caplog.text


def test_a_running_bot_backs_up_by_itself_and_outlives_a_failing_disk(database, monkeypatch, caplog):
    calendar, said = SimpleNamespace(time=lambda: NOW + DAY), queue.Queue()
    monkeypatch.setattr(upkeep, "time", calendar)
    monkeypatch.setattr(upkeep, "LOOK_SECONDS", 0.005)
    monkeypatch.setattr(upkeep, "RETRY_SECONDS", 0.005)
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
            while "backed up" not in said.get(timeout=PATIENCE):
                pass
    finally:
        running.stop()
    assert days(folder_of(database)) == [1, 2]


def named_at_start(database, caplog):
    caplog.clear()
    Upkeep(database, BackupPolicy(kept=0)).start(APPLICATION_ID)
    return [Path(name).name for name in re.findall("`dni restore (.*)`", caplog.text)]


@pytest.mark.parametrize("cloned", [False, True])
def test_databases_of_one_name_and_application_share_a_folder(tmp_path, database, cloned, caplog):
    (tmp_path / "other").mkdir()
    other = Path(shutil.copy(database, tmp_path / "other")) if cloned else current(tmp_path / "other/dni.db")
    ask(other, "DELETE FROM games")
    folders = [folder_of(each, folder=tmp_path / "backups", kept=2) for each in (database, other)]
    for day in range(3):
        for folder in folders:
            back_up_if_due(folder, NOW + day * DAY)
    assert [days(folder) for folder in folders] == [[1, 2], [1, 2]]
    assert [bool(ask(folder.backups()[-1].file, "SELECT * FROM games")) for folder in folders] == [
        True,
        False,
    ]
    assert list(folders[1].warnings()) == []


def test_backups_that_move_with_their_database_still_expire(tmp_path):
    (tmp_path / "old").mkdir()
    back_up_if_due(folder_of(current(tmp_path / "old/dni.db")), NOW)
    folder = folder_of((tmp_path / "old").rename(tmp_path / "new") / "dni.db", kept=1)
    back_up_if_due(folder, NOW + DAY)
    assert len(list(folder.path.glob("*.db"))) == 1


def test_a_new_database_never_deletes_the_backups_of_a_lost_one(database, caplog):
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    [last] = folder.backups()
    database.unlink()
    schema.prepare(database)
    for day in range(3):
        back_up_if_due(folder, NOW + day * DAY)
    assert (days(folder), named_at_start(database, caplog)) == ([2], [last.file.name])


def test_a_damaged_backup_expires_and_stops_nothing(database):
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    file = folder.backups()[0].file
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE", b"CREATE \xff\xffBLE"))
    Upkeep(database, BackupPolicy(kept=0)).start(APPLICATION_ID)
    back_up_if_due(folder, NOW + DAY)
    assert days(folder) == [1]


@pytest.mark.parametrize("upgraded", [False, True])
def test_backups_with_the_names_of_1_1_expire_only_under_the_database_that_made_them(tmp_path, upgraded):
    database = tmp_path / "dni.db"
    schema.prepare(format_1(database) if upgraded else database)
    ask(database, f"INSERT OR IGNORE INTO registrations VALUES ({APPLICATION_ID}, '')")
    folder = folder_of(database, kept=1)
    folder.path.mkdir()
    ours = format_1(folder.path / f"dni-{APPLICATION_ID}-00001-20270101T080000Z-daily.db")
    others = [
        format_1(folder.path / name)
        for name in ("dni-5-00001-20270101T080000Z-daily.db", ours.name.replace("dni", "test"), "by-hand.db")
    ]
    back_up_if_due(folder, NOW)
    assert (ours.exists(), all(map(Path.exists, others))) == (not upgraded, True)
    assert [str(ours) in line for line in folder.warnings()] == ([] if upgraded else [True])


def test_the_log_says_that_earlier_backups_are_missing_until_their_disk_is_back(tmp_path, database, caplog):
    policy = BackupPolicy(tmp_path / "disk" / "backups")
    back_up_if_due(BackupFolder(database, policy), time.time())

    def start():
        caplog.clear()
        started = Upkeep(database, policy)
        started.stop()  # so that it makes no backup
        started.start(APPLICATION_ID)
        return caplog.text

    (tmp_path / "disk").rename(tmp_path / "unmounted")
    assert "Earlier backups are missing" in start()
    (tmp_path / "unmounted").rename(tmp_path / "disk")
    assert "missing" not in start()


@pytest.mark.parametrize("kept", [1, 2, 7])
def test_backups_are_missed_for_a_week_however_few_are_kept(tmp_path, database, kept):
    folder = BackupFolder(database, BackupPolicy(tmp_path / "disk" / "backups", kept))
    back_up_if_due(folder, 0)
    (tmp_path / "disk").rename(tmp_path / "unmounted")
    warned = []
    for day in range(1, 9):
        assert back_up_if_due(folder, day * DAY)
        warned.append(any("are missing" in line for line in folder.warnings()))
    assert warned == [True] * 6 + [False] * 2


def test_a_log_that_goes_while_it_is_measured_stops_no_backup(database, monkeypatch):
    stat, log = Path.stat, schema.log_of(database)
    folder = BackupFolder(database, BackupPolicy())

    def stat_as_the_last_connection_closes(file, **options):
        found = stat(file, **options)
        if file == log and not found.st_size:
            log.unlink()
        return found

    with folder.locked(patience=0):
        log.touch()
        monkeypatch.setattr(Path, "stat", stat_as_the_last_connection_closes)
        assert folder.add(DAILY, time.time()).exists()
