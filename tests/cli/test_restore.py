import os
import shutil
import sqlite3
import struct
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.runtime import process_lock
from bot.runtime.upkeep import Upkeep
from data.backups import copies
from data.errors import StorageError
from tests.support.databases import UNUSABLE, ask, current, format_1, snapshot
from tests.support.server import button_ids, running_server
from tests.support.shell import DNI, dni_here, environment, refusal

DATABASE = Path("dni.db")
BACKUP = Path("saved.db")
TURNS = "SELECT * FROM turns"


def restore(file=BACKUP, database=DATABASE):
    return dni_here("restore", file, DNI_DATABASE=database)


def kept():
    return sorted(Path().glob("dni.db.replaced-*"))


@pytest.mark.parametrize(
    ("make", "said"),
    [*UNUSABLE, (Path.touch, "empty"), (Path.mkdir, "folder"), (str, "no file"), (os.mkfifo, "not a Dni")],
)
def test_a_file_that_is_no_sound_backup_is_refused_with_nothing_changed(make, said):
    current(DATABASE)
    make(BACKUP)
    before = snapshot(".")
    assert said in refusal(restore())
    assert snapshot(".") == before


@pytest.mark.parametrize("missing", [1, 100, 4096])
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_backup_that_lacks_its_end_is_refused(missing, by_hand):
    copies.back_up(current(DATABASE), BACKUP)
    BACKUP.write_bytes((DATABASE if by_hand else BACKUP).read_bytes()[:-missing])
    assert "damaged" in refusal(restore())
    assert kept() == []


@pytest.mark.parametrize("put_back", [restore, lambda: shutil.copyfile(BACKUP, DATABASE)])
@pytest.mark.parametrize("days_later", [0, 20])
async def test_every_live_game_is_on_screen_again_once(tmp_path, put_back, days_later):
    async with running_server(tmp_path / DATABASE) as server:
        moved_on, unchanged = await server.room().begin(), await server.room().begin()
        lobby = await server.room().open()
        copies.back_up(DATABASE, BACKUP)
        buttons = moved_on.moves
        await moved_on.move()
        await lobby.slash(server.people[0], "dni begin")
        await server.bot.release()
        put_back()
        await server.restart(after=days_later * 24 * 3600)
        await server.wait(1)
        assert [room.live for room in (moved_on, unchanged, lobby)] == [
            [moved_on.last],
            [unchanged.last],
            [lobby.last],
        ]
        assert (moved_on.moves, bool(button_ids(lobby.last, "begin"))) == (buttons, True)
        await moved_on.move()
        assert (moved_on.turns, moved_on.live) == (1, [moved_on.last])


def test_the_database_is_not_its_own_backup():
    BACKUP.symlink_to(current(DATABASE))
    assert "itself" in refusal(restore())


@pytest.mark.parametrize("make", [current, *(make for make, _ in UNUSABLE)])
def test_whatever_it_replaces_is_kept_byte_for_byte_and_the_backup_stays(make):
    replaced, saved = make(DATABASE).read_bytes(), format_1(BACKUP).read_bytes()
    result = restore()
    [file] = kept()
    assert (result.returncode, file.read_bytes(), BACKUP.read_bytes()) == (0, replaced, saved)
    assert file.name in result.stdout
    assert ask(DATABASE, TURNS) == ask(BACKUP, TURNS)
    assert DATABASE.stat().st_mode & 0o077 == 0


def test_a_second_restore_does_not_overwrite_what_the_first_kept():
    first = current(DATABASE).read_bytes()
    format_1(BACKUP)
    assert restore().returncode == restore().returncode == 0
    assert [file.read_bytes() == first for file in kept()] == [True, False]


def test_a_log_that_outlived_its_database_does_not_reach_the_restored_one():
    with closing(sqlite3.connect(current(DATABASE), isolation_level=None)) as connection:
        copies.back_up(DATABASE, BACKUP)
        connection.execute("DELETE FROM turns")
        log = Path("dni.db-wal").read_bytes()
    DATABASE.unlink()
    Path("dni.db-wal").write_bytes(log)
    assert restore().returncode == 0
    assert ask(DATABASE, TURNS) == ask(BACKUP, TURNS) != []
    assert [file.read_bytes() for file in kept()] == [log]


def test_a_backup_moved_into_place_after_a_kill_is_not_spoilt_by_the_old_log():
    with closing(sqlite3.connect(current(DATABASE), isolation_level=None)) as connection:
        copies.back_up(DATABASE, BACKUP)
        connection.execute("DELETE FROM turns")
        log = Path("dni.db-wal").read_bytes()
    shutil.copyfile(BACKUP, DATABASE)
    Path("dni.db-wal").write_bytes(log)
    with pytest.raises(StorageError, match=r"Move .*dni\.db-wal away"):
        Upkeep(DATABASE).check()
    for arguments in (["export"], ["backup", "new.db"]):
        assert "dni.db-wal away" in refusal(dni_here(*arguments, DNI_DATABASE=DATABASE))
    assert restore().returncode == 0
    assert kept()[0].read_bytes() == BACKUP.read_bytes()
    assert f"{kept()[0]}-wal away" in refusal(restore(kept()[0]))


async def test_nobody_is_timed_out_for_the_time_since_the_backup(tmp_path):
    async with running_server(tmp_path / DATABASE) as server:
        room = server.room()
        await room.begin(turn_seconds=30)
        copies.back_up(DATABASE, BACKUP)
        for _ in range(3):
            await server.wait(25)
            await room.move()
        await server.bot.release()
        assert restore().returncode == 0
        await server.restart()
        await server.wait(25)
        assert server.records()[0]["turns"] == []
        await server.wait(10)
        assert len(server.records()[0]["turns"]) == 1


def test_on_a_new_machine_it_makes_the_folder():
    format_1(BACKUP)
    assert restore(database="new/dni.db").returncode == 0
    assert ask("new/dni.db", TURNS) == ask(BACKUP, TURNS)


def test_it_refuses_while_any_shard_runs_or_any_program_has_the_database_open():
    before = current(DATABASE).read_bytes()
    format_1(BACKUP)
    with process_lock.hold(DATABASE, 4, [3]):
        assert "is running" in refusal(restore())
        assert "is running" in refusal(dni_here("adopt", 1, DNI_DATABASE=DATABASE))
    with closing(sqlite3.connect(DATABASE)) as program:
        program.execute(TURNS).fetchall()
        assert "open" in refusal(restore())
    assert (DATABASE.read_bytes(), kept()) == (before, [])


def test_running_out_of_space_leaves_the_database_as_it_was():
    before = current(DATABASE).read_bytes()
    copies.back_up(DATABASE, BACKUP)
    command = ["bash", "-c", 'ulimit -f 48; exec "$@"', "-", *DNI, "restore", BACKUP]
    result = subprocess.run(command, env=environment(DNI_DATABASE=DATABASE), capture_output=True, text=True)
    assert "dni.db" in refusal(result)
    assert (DATABASE.read_bytes(), kept(), list(Path().glob(".dni-*"))) == (before, [], [])


def test_another_applications_backup_is_pointed_out():
    current(DATABASE, application_id=11)
    format_1(BACKUP, application_id=22)
    assert "`dni adopt 11`" in restore().stdout


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make files for another user")
def test_what_root_restores_belongs_to_the_bots_user():
    os.chown(current(DATABASE), 10001, 10001)
    format_1(BACKUP)
    assert restore().returncode == 0
    made = [DATABASE, process_lock.folder(DATABASE), *process_lock.folder(DATABASE).iterdir()]
    assert {file.stat().st_uid for file in made} == {10001}


@pytest.mark.parametrize("make", [format_1, current])
@pytest.mark.parametrize("by_sql", [False, True])
@pytest.mark.parametrize("column", ["hex(seed) FROM matches", "rating FROM players", "language FROM guilds"])
def test_one_changed_value_gets_a_backup_refused(make, by_sql, column):
    copies.back_up(make(DATABASE), BACKUP)
    [(value,), *_] = ask(BACKUP, f"SELECT {column}")
    if by_sql:
        name, table = column.replace("hex(seed)", "seed").split(" FROM ")
        other = {"seed": "randomblob(32)", "rating": 2000, "language": "'de'"}[name]
        ask(BACKUP, f"UPDATE {table} SET {name} = {other}")
    else:
        stored = {"hex": bytes.fromhex, "rat": struct.Struct(">d").pack, "lan": lambda _: b"plplclassic"}
        old = stored[column[:3]](value)
        BACKUP.write_bytes(BACKUP.read_bytes().replace(old, old[:1] + bytes([old[1] ^ 1]) + old[2:], 1))
    assert ask(BACKUP, f"SELECT {column}")[0] != (value,)
    assert ask(BACKUP, "PRAGMA quick_check") == [("ok",)]
    assert "changed since it was backed up" in refusal(restore())
    with pytest.raises(StorageError, match="changed since"):  # and if it is put in place by hand
        Upkeep(BACKUP).check()


def test_the_seal_that_an_earlier_release_carried_along_is_no_reason_to_refuse_its_backups():
    copies.back_up(format_1(DATABASE), Path("before-migration.db"))
    ask("before-migration.db", "VACUUM INTO 'gone-back.db'")  # as that release restores
    ask("gone-back.db", "UPDATE guilds SET language = 'de'")
    ask("gone-back.db", f"VACUUM INTO '{BACKUP}'")
    assert restore().returncode == 0


@pytest.mark.parametrize("state", ["closed", "killed", "deleted", "damaged"])
def test_a_restore_leaves_no_side_file_but_a_log_that_holds_something(state):
    copies.back_up(current(DATABASE), BACKUP)
    if state != "closed":
        writing = "held = sqlite3.connect('dni.db'); held.executescript('DELETE FROM turns')"
        subprocess.run([sys.executable, "-c", f"import os, sqlite3; {writing}; os._exit(9)"])
        assert Path("dni.db-shm").exists()
    if state == "deleted":
        DATABASE.unlink()
    elif state == "damaged":
        DATABASE.write_bytes(b"x" * 8192)
    assert restore().returncode == 0
    assert [file for file in Path().glob("*") if file.name.endswith(("-shm", "db-wal", "-journal"))] == []
    assert {file.stat().st_mode & 0o077 for file in (DATABASE, *kept())} == {0}


def test_a_copy_that_has_its_log_is_restored_with_it_and_gets_no_index_beside_it():
    with closing(sqlite3.connect(current(DATABASE), isolation_level=None)) as connection:
        connection.execute("DELETE FROM turns")
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{DATABASE}{suffix}", f"{BACKUP}{suffix}")
    assert restore().returncode == 0
    assert (list(Path().glob("*-shm")), ask(DATABASE, TURNS)) == ([], [])
