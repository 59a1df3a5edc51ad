"""Automatic backups, with real files and a calendar that the test turns."""

import logging
import queue
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.runtime import upkeep
from bot.runtime.upkeep import Upkeep, back_up_if_due
from data import schema
from data.errors import StorageError
from data.upkeep import copies
from data.upkeep.backup import back_up, staged_copy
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


def without_games(database):
    """As if it had been restored from before them: unlike a deletion, that leaves no record."""
    for table in ("turns", "matches", "games", "deleted_matches"):
        ask(database, f"DELETE FROM {table}")


def named_at_start(database, caplog):
    caplog.clear()
    Upkeep(database, BackupPolicy(kept=0)).start(APPLICATION_ID)
    return [Path(line.split()[0]).name for line in caplog.messages if "dni restore" in line]


@pytest.mark.parametrize("cloned", [False, True])
def test_databases_of_one_name_and_application_share_a_folder(tmp_path, database, cloned, caplog):
    (tmp_path / "other").mkdir()
    other = Path(shutil.copy(database, tmp_path / "other")) if cloned else current(tmp_path / "other/dni.db")
    without_games(other)
    folders = [folder_of(each, folder=tmp_path / "backups", kept=2) for each in (database, other)]
    for day in range(3):
        for folder in folders:
            back_up_if_due(folder, NOW + day * DAY)
    assert [days(folder) for folder in folders] == [[1, 2], [1, 2]]
    assert [bool(ask(folder.backups()[-1].file, "SELECT * FROM games")) for folder in folders] == [
        True,
        False,
    ]
    assert list(copies.warnings(other, APPLICATION_ID, BackupPolicy(tmp_path / "backups"))) == []


def test_backups_that_move_with_their_database_still_expire(tmp_path):
    (tmp_path / "old").mkdir()
    back_up_if_due(folder_of(current(tmp_path / "old/dni.db")), NOW)
    folder = folder_of((tmp_path / "old").rename(tmp_path / "new") / "dni.db", kept=1)
    back_up_if_due(folder, NOW + DAY)
    assert len(list(folder.path.glob("*.db"))) == 1


def test_a_new_database_never_deletes_the_backups_of_a_lost_one(database, caplog):
    without_games(database)  # it may hold nothing but people's practice
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    [last] = folder.backups()
    database.unlink()
    schema.prepare(database)
    for day in range(3):
        back_up_if_due(folder, NOW + day * DAY)
    assert (days(folder), named_at_start(database, caplog)) == ([2], [last.file.name])


@pytest.mark.parametrize("old_name", [False, True])
@pytest.mark.parametrize("on_purpose", [False, True])
def test_a_backup_outlives_its_turn_only_if_it_has_games_that_were_lost(
    database, on_purpose, old_name, caplog
):
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    file = folder.backups()[0].file
    if old_name:
        file = file.rename(folder.path / f"dni-{APPLICATION_ID}-00001-20270115T080000Z-daily.db")
    if on_purpose:
        ask(database, "DELETE FROM matches")
    else:
        without_games(database)
    assert named_at_start(database, caplog) == ([] if on_purpose else [file.name])
    back_up_if_due(folder, NOW + DAY)
    assert file.exists() is not on_purpose


def test_the_start_names_every_rescue_and_each_other_copy_that_is_further_on(database, caplog):
    for name in ("dni.db.replaced-20270115T080000Z", "by-hand.db", "other.db.rescued-1"):
        back_up(database, database.with_name(name))
    running = "SELECT id FROM games WHERE phase = 'playing'"
    ask(database, f"DELETE FROM turns WHERE game_id IN ({running})")
    for name in ("dni.db.rescued", "dni.db.rescued-1", "dni.db.replaced-20270116T080000Z", "level.db"):
        back_up(database, database.with_name(name))
    current(database.with_name("neighbour.db"))
    assert named_at_start(database, caplog) == [
        "by-hand.db",
        "dni.db.replaced-20270115T080000Z",
        "dni.db.rescued",
        "dni.db.rescued-1",
    ]


def test_a_start_clears_what_kills_left_but_not_a_copy_in_progress_or_a_strangers_file(database):
    folder = folder_of(database)
    folder.path.mkdir()
    strangers = database.with_name(".film.mkv.abc123.partial")
    scraps = [
        database.with_name(".dni.db.abc123.partial"),
        database.with_name(".dni.db.abc123.partial-journal"),
        folder.path / f".dni-{APPLICATION_ID}-00001-20270115T080000Z-daily.db.abc123.partial",
    ]
    with closing(schema.connect_existing(database)) as source, staged_copy(source, database) as in_progress:
        for file in (strangers, *scraps):
            file.write_text("half")
        scraps.append(Path(shutil.copy(in_progress, database.with_name(".monday.db.abc123.partial"))))
        Upkeep(database, BackupPolicy(kept=0)).start(APPLICATION_ID)
        assert [file for file in (in_progress, strangers, *scraps) if file.exists()] == [
            in_progress,
            strangers,
        ]


def test_a_damaged_backup_is_pointed_out_and_expires_and_stops_nothing(database, caplog):
    folder = folder_of(database, kept=1)
    back_up_if_due(folder, NOW)
    file = folder.backups()[0].file
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE", b"CREATE \xff\xffBLE"))
    Upkeep(database, BackupPolicy(kept=0)).start(APPLICATION_ID)
    assert f"{file} can't be compared" in caplog.text
    back_up_if_due(folder, NOW + DAY)
    assert days(folder) == [1]
