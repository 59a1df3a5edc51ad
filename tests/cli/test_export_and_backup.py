import itertools
import json
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from data import schema
from data.backups import copies
from data.errors import StorageError
from tests.support.databases import FORMATS, ask, current, format_1
from tests.support.hosted import begin_game, play_turn
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.shell import DNI, dni_here, environment, refusal

DATABASE = Path("dni.db")
BACKUP = Path("dni-backup.db")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def exported(database=DATABASE):
    return [json.loads(line) for line in dni_here("export", DNI_DATABASE=database).stdout.splitlines()]


def test_before_the_first_start_export_prints_no_games_and_creates_nothing():
    result = dni_here("export", DNI_DATABASE=DATABASE)
    assert (result.returncode, result.stdout, files()) == (0, "", {})
    assert "No games yet" in result.stderr


@pytest.mark.parametrize("name", ["dni.db", "loop"])
def test_there_is_no_backup_of_a_missing_database(name):
    Path("loop").symlink_to("loop")
    assert "no database" in refusal(dni_here("backup", BACKUP, DNI_DATABASE=name))
    assert files() == {}


@pytest.mark.parametrize("arguments", [["export"], ["backup", BACKUP], ["restore", "other.db"]])
def test_no_log_is_left_beside_a_closed_database(arguments):
    current(DATABASE)
    current(Path("other.db"))
    assert dni_here(*arguments, DNI_DATABASE=DATABASE).returncode == 0
    assert not [name for name in files() if name.endswith(schema.SIDE_FILES)]


def test_a_stopped_bots_database_is_backed_up_from_a_read_only_folder(read_only):
    Path("data").mkdir()
    database = current("data" / DATABASE)
    read_only(database.parent)
    assert dni_here("backup", BACKUP, DNI_DATABASE=database).returncode == 0
    assert (list(database.parent.iterdir()), len(exported(BACKUP))) == ([database], 4)


@pytest.mark.parametrize("arguments", [["export"], ["backup", BACKUP]])
def test_a_file_that_is_not_ours_is_refused_untouched(arguments):
    DATABASE.write_text("shopping list")
    assert "not a Dni Tygodnia" in refusal(dni_here(*arguments, DNI_DATABASE=DATABASE))
    assert files() == {"dni.db": b"shopping list"}


@pytest.mark.parametrize(
    ("arguments", "damage"),
    [
        (["export"], "UPDATE matches SET mode = 'quoz'"),
        (["export"], "UPDATE matches SET opening = '{'"),
        (["backup", BACKUP], "DELETE FROM upkeep"),
    ],
)
def test_damage_that_sqlite_does_not_see_is_one_line_too(arguments, damage):
    ask(current(DATABASE), damage)
    assert "dni.db is damaged" in refusal(dni_here(*arguments, DNI_DATABASE=DATABASE))


@pytest.mark.parametrize(
    "name",
    ["dni.db", "dni.db-wal", "dni.db-shm", "symlink", "hard-link", "notes", "open.db", ".", "no/such/folder"],
)
def test_a_backup_destroys_nothing(name):
    schema.prepare(DATABASE)
    Path("symlink").symlink_to(DATABASE)
    Path("hard-link").hardlink_to(DATABASE)
    Path("notes").write_text("keep me")
    schema.prepare(Path("open.db"))
    Path("open.db-wal").touch()
    before = files()
    with pytest.raises(StorageError):
        copies.back_up(DATABASE, Path(name))
    assert files() == before


def test_a_backup_is_one_private_file_that_replaces_the_last():
    schema.prepare(DATABASE)
    for _ in range(2):
        assert dni_here("backup", BACKUP, DNI_DATABASE=DATABASE).returncode == 0
        assert dni_here("export", DNI_DATABASE=BACKUP).returncode == 0
    assert [name for name in files() if "backup" in name] == [BACKUP.name]
    assert BACKUP.stat().st_mode & 0o077 == 0


def test_a_backup_of_a_new_database_keeps_the_lost_ones_backup_and_never_replaces_a_rescue():
    copies.back_up(current(DATABASE), BACKUP)
    last = BACKUP.read_bytes()
    rescue = DATABASE.rename("dni.db.rescued-1")
    schema.prepare(DATABASE)
    said = dni_here("backup", BACKUP, DNI_DATABASE=DATABASE).stdout
    [kept] = Path().glob(f"{BACKUP}.replaced-*")
    assert (kept.read_bytes(), kept.name in said, exported(BACKUP)) == (last, True, [])
    assert "not an earlier backup" in refusal(dni_here("backup", rescue, DNI_DATABASE=DATABASE))


KILLED_BEFORE_RENAMING = """
import os, pathlib, sys
from bot import cli
pathlib.Path.replace = lambda *_: os._exit(9)
cli.main(sys.argv[1:])
"""


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_what_a_kill_leaves_is_cleared_by_the_next_copy(command):
    copies.back_up(current(DATABASE), BACKUP)
    killed = [sys.executable, "-c", KILLED_BEFORE_RENAMING, command, BACKUP]
    subprocess.run(killed, env=environment(DNI_DATABASE=DATABASE))
    [left] = Path().glob(".dni-unfinished-*")
    copies.back_up(DATABASE, Path("another.db"))
    assert left.exists(), "it may be another process's, in progress"
    os.utime(left, (0, 0))
    copies.back_up(DATABASE, Path("another.db"))
    assert not left.exists()


def test_a_backup_that_runs_out_of_space_leaves_the_last_one_and_no_scraps():
    schema.prepare(DATABASE)
    copies.back_up(DATABASE, BACKUP)
    before = files()
    # Room for the database's 32 KB index of its log, but not for the copy.
    command = ["bash", "-c", 'ulimit -f 48; exec "$@"', "-", *DNI, "backup", BACKUP]
    result = subprocess.run(command, env=environment(DNI_DATABASE=DATABASE), capture_output=True, text=True)
    assert "Cannot back up" in refusal(result)
    assert files() == before


def test_backups_taken_during_writes_hold_whole_transactions_and_block_none():
    schema.prepare(DATABASE)
    done, failures, sizes = threading.Event(), [], set()

    def write():
        with closing(sqlite3.connect(DATABASE, timeout=0)) as connection:
            try:
                for number in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
                    with connection:
                        connection.execute("INSERT INTO guilds (id) VALUES (?)", (number,))
                        connection.execute("INSERT INTO registrations VALUES (?, ?)", (number, "x" * 200))
            except sqlite3.Error as error:
                failures.append(error)

    # Held open, as by a running bot: the first connection to a database locks it briefly.
    with closing(sqlite3.connect(DATABASE)) as bot:
        bot.execute("SELECT * FROM guilds").fetchall()
        writer = threading.Thread(target=write)
        writer.start()
        try:
            while len(sizes) < 10 and not failures:
                copies.back_up(DATABASE, BACKUP)
                with closing(sqlite3.connect(BACKUP)) as copy:
                    query = "SELECT count(*), (SELECT count(*) FROM registrations) FROM guilds"
                    guilds, registrations = copy.execute(query).fetchone()
                    assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                assert guilds == registrations
                sizes.add(guilds)
        finally:
            done.set()
            writer.join()
    assert not failures


def test_a_database_that_is_not_migrated_yet_is_exported_and_backed_up_as_it_is():
    before = format_1(DATABASE).read_bytes()
    released = [json.loads(line) for line in (FORMATS / "1.jsonl").read_text().splitlines()]
    assert dni_here("backup", BACKUP, DNI_DATABASE=DATABASE).returncode == 0
    for file in (DATABASE, BACKUP):
        assert exported(file) == released
    assert (DATABASE.read_bytes(), ask(BACKUP, "PRAGMA user_version")) == (before, [(1,)])


async def test_a_game_backed_up_in_play_goes_on_from_there_after_a_restore(tmp_path):
    async with (
        LoopbackDiscord(NO_LIMITS) as discord,
        BotProcess(discord, tmp_path / DATABASE, forked=True) as bot,
    ):
        channel = discord.add_channel()
        await bot.start()
        table = await play_turn(discord, await begin_game(discord, channel))
        assert dni_here("backup", BACKUP, DNI_DATABASE=DATABASE).returncode == 0
        [at_backup] = exported()
        assert (at_backup["status"], at_backup["seed"], len(at_backup["turns"])) == ("playing", None, 1)
        await play_turn(discord, await play_turn(discord, table))
        [later] = exported()
        too_early = dni_here("restore", BACKUP, DNI_DATABASE=DATABASE)
        assert (too_early.returncode, "is running" in refusal(too_early)) == (75, True)
        await bot.kill()  # which leaves a log that must not reach the restored file

        assert dni_here("restore", BACKUP, DNI_DATABASE=DATABASE).returncode == 0
        assert exported() == [at_backup]
        assert len(list(Path().glob("dni.db.replaced-*"))) == 1
        assert exported(*Path().glob("dni.db.replaced-*Z")) == [later]
        outdated = channel.newest_with("roll")
        await bot.start()
        await channel.until(lambda: channel.newest_with("roll") is not outdated)
        await play_turn(discord, channel.newest_with("roll"))
        [restored] = exported()
        assert restored["turns"] == later["turns"][:2]
