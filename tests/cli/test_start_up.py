"""What `dni run` makes sure of before it plays: the database, its application, and the commands."""

import asyncio
import copy
import logging
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest
from filelock import FileLock

from bot.client import DniBot
from bot.discord_api import registration
from data import schema
from data.backups.copies import back_up
from data.backups.folder import BackupFolder, BackupPolicy
from data.queries.registrations import OtherApplicationError
from tests.support.databases import UNUSABLE, ask, current, format_1, snapshot
from tests.support.loopback.payloads import APPLICATION_ID, OTHER_APPLICATION_ID
from tests.support.loopback.server import OTHER_TOKEN, TOKEN
from tests.support.server import running_server
from tests.support.shell import dni_here, refusal

DATABASE = Path("dni.db")
LATEST = len(schema.migrations())


def backups():
    return sorted(Path("backups").glob("*.db"))


@pytest.mark.parametrize(("make", "said"), UNUSABLE)
async def test_an_unusable_database_is_refused_untouched_before_any_request(discord, run_here, make, said):
    make(DATABASE)
    before = snapshot(".")
    code, line = await run_here()
    assert (code, snapshot("."), discord.traffic.by_kind) == (78, before, {})
    assert said in line


@pytest.mark.parametrize("name", ["data/dni.db", "data"])
async def test_a_read_only_file_or_folder_is_named(run_here, read_only, tmp_path, name):
    Path("data").mkdir()
    format_1(Path("data/dni.db"))
    before = snapshot(".")
    read_only(Path(name))
    code, line = await run_here(DNI_DATABASE="data/dni.db")
    assert (code, snapshot(".")) == (78, before)
    assert f"{tmp_path / name} is read-only" in line


async def test_a_file_mounted_without_its_folder_does_not_start(discord, run_here, tmp_path, monkeypatch):
    current(Path("my dni.db"))
    Path("mounts").write_text(f"36 35 98:0 /dni.db {tmp_path}/my\\040dni.db rw - ext4 /dev/root rw\n")
    monkeypatch.setattr(schema, "MOUNTS", Path("mounts"))
    code, line = await run_here(DNI_DATABASE="my dni.db")
    assert (code, discord.traffic.by_kind) == (78, {})
    assert f"Mount the folder {tmp_path} instead" in line


async def test_a_database_that_others_could_read_becomes_its_owners_alone(start_once):
    format_1(DATABASE).chmod(0o644)
    await start_once()
    assert [file.stat().st_mode & 0o077 for file in (DATABASE, *backups())] == [0, 0]


async def test_with_no_room_to_write_the_whole_output_is_one_line(discord, bot):
    before = format_1(DATABASE).read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    await bot.spawn()
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    assert await bot.exit_code() == 78
    [line] = bot.output.splitlines()
    assert "File too large" in line
    assert (DATABASE.read_bytes(), discord.traffic.by_kind) == (before, {})


KILLED_WHILE_WRITING = """
import os, sqlite3
connection = sqlite3.connect("dni.db")
connection.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE t AS SELECT zeroblob(1e6)")
os._exit(9)
"""


async def test_a_kill_while_a_restored_backup_is_made_ready_is_no_bar_to_the_next_start(start_once):
    back_up(current(Path("old.db")), DATABASE)
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", KILLED_WHILE_WRITING])
    assert snapshot(".")[Path("dni.db-journal")]
    await start_once()
    assert ask(DATABASE, "SELECT * FROM turns") == ask("old.db", "SELECT * FROM turns")


async def test_a_database_that_another_program_has_locked_is_worth_another_try(run_here, monkeypatch):
    monkeypatch.setattr(schema, "BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(current(DATABASE), isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        code, line = await run_here()
    assert code == 75
    assert "locked" in line


@pytest.mark.parametrize("make", [format_1, current])
async def test_another_applications_token_changes_nothing(discord, run_here, caplog, make):
    caplog.set_level(logging.INFO, "bot")
    before = make(DATABASE).read_bytes()
    code, line = await run_here(DISCORD_TOKEN=OTHER_TOKEN)
    assert (code, DATABASE.read_bytes(), backups(), caplog.messages) == (78, before, [], [])
    assert str(APPLICATION_ID) in line
    assert f"`dni adopt {OTHER_APPLICATION_ID}`" in line
    assert (discord.gateway.logins, discord.traffic.by_kind["register_commands"]) == (0, 0)


async def test_a_program_that_starts_the_client_itself_is_held_to_the_same(discord):
    before = format_1(DATABASE).read_bytes()
    async with DniBot(DATABASE) as client:
        with pytest.raises(OtherApplicationError):
            await client.login(OTHER_TOKEN)
    assert DATABASE.read_bytes() == before


async def test_a_first_release_file_that_met_two_applications_is_settled_by_its_next_start(
    start_once, run_here
):
    ask(format_1(DATABASE), f"INSERT INTO registrations VALUES ({OTHER_APPLICATION_ID}, 'once, by mistake')")
    await start_once()
    assert "dni adopt" in (await run_here(DISCORD_TOKEN=OTHER_TOKEN))[1]


async def test_adopting_moves_the_games_and_the_backups_to_another_application(start_once, run_here):
    format_1(DATABASE)
    await start_once()
    games = ask(DATABASE, "SELECT * FROM turns")
    adopted = dni_here("adopt", OTHER_APPLICATION_ID, DNI_DATABASE=DATABASE)
    assert f"client_id={OTHER_APPLICATION_ID}" in adopted.stdout
    assert [each.file.name for each in BackupFolder(DATABASE, BackupPolicy()).backups()] == [
        backups()[0].name
    ]
    await start_once(DISCORD_TOKEN=OTHER_TOKEN)
    assert ask(DATABASE, "SELECT * FROM turns") == games
    assert f"dni adopt {APPLICATION_ID}" in (await run_here())[1]


async def test_after_adopting_each_table_is_posted_anew_and_plays_on(tmp_path):
    async with running_server(tmp_path / DATABASE) as server:
        room = server.room()
        await room.begin()
        await room.move()
        await server.bot.release()
        await room.last.delete()  # as good as gone, since another bot posted it
        server.sql("UPDATE registrations SET application_id = 1")
        assert dni_here("adopt", server.bot.application_id, DNI_DATABASE=DATABASE).returncode == 0
        await server.restart()
        await server.wait(10)
        await room.move()
        assert len(server.records()[0]["turns"]) == 2


def test_there_is_nothing_to_adopt_without_a_database():
    assert "no database" in refusal(dni_here("adopt", 1, DNI_DATABASE=DATABASE))
    assert snapshot(".") == {}


async def test_a_migration_follows_a_backup_of_the_old_format(start_once):
    stored = ask(format_1(DATABASE), "SELECT * FROM games")
    await start_once()
    await start_once()
    [backup] = backups()
    assert (ask(backup, "PRAGMA user_version"), ask(backup, "SELECT * FROM games")) == ([(1,)], stored)
    assert ask(DATABASE, "PRAGMA user_version") == [(LATEST,)]


async def test_without_that_backup_there_is_no_migration_unless_backups_are_off(run_here, start_once):
    before = format_1(DATABASE).read_bytes()
    Path("backups").write_text("a file in the folder's way")
    code, line = await run_here()
    assert (code, DATABASE.read_bytes()) == (78, before)
    assert "DNI_BACKUP_FOLDER" in line
    await start_once(DNI_BACKUPS="off")
    assert ask(DATABASE, "PRAGMA user_version") == [(LATEST,)]


@pytest.mark.parametrize(("count", "shared"), [(1, False), (2, True)])
async def test_only_processes_that_share_the_file_take_turns_to_write(start_once, count, shared):
    with mock.patch("data.database.FileLock", wraps=FileLock) as lock:
        await start_once(DNI_SHARD_COUNT=count, DNI_SHARD_IDS=0)
    assert lock.called is shared


async def command_ids(database=DATABASE):
    async with DniBot(database) as client:
        await client.login(TOKEN)
        return client.command_ids


async def test_commands_are_registered_when_discords_differ_and_their_ids_are_always_known(discord):
    def on_discord():
        return {command["name"]: int(command["id"]) for command in discord.commands}

    assert await command_ids() == on_discord()
    assert await command_ids() == await command_ids(Path("new.db")) == on_discord()
    assert discord.traffic.by_kind["register_commands"] == 1
    discord.commands = []
    assert await command_ids() == on_discord()
    assert set(on_discord()) == {"dni", "roll", "rzut"}


SENT = {
    "name": "dni",
    "description": "Play",
    "description_localizations": {"pl": "Graj"},
    "type": 1,
    "nsfw": False,
    "dm_permission": True,
    "default_member_permissions": 32,
    "contexts": [0, 1],
    "options": [
        {"type": 4, "name": "a", "description": "A", "required": False, "min_value": 0},
        {"type": 3, "name": "b", "description": "B", "choices": [{"name": "C", "value": "c"}]},
        {"type": 1, "name": "d", "description": "D", "options": []},
    ],
}


def test_what_discord_adds_or_leaves_out_is_no_difference():
    returned = copy.deepcopy(SENT) | {"id": "1", "version": "2", "name_localizations": None}
    returned |= {"default_member_permissions": "32", "contexts": [1, 0], "dm_permission": None}
    del returned["nsfw"], returned["options"][0]["required"], returned["options"][2]["options"]
    assert registration.differences([SENT], [returned]) == []


@pytest.mark.parametrize(
    "change",
    [
        lambda command: command.update(description="Other"),
        lambda command: command.update(description_localizations={}),
        lambda command: command.update(default_member_permissions="0"),
        lambda command: command.update(contexts=[0]),
        lambda command: command["options"].pop(),
        lambda command: command["options"].reverse(),
        lambda command: command["options"][0].update(required=True),
        lambda command: command["options"][0].pop("min_value"),
        lambda command: command["options"][1]["choices"][0].update(value="x"),
    ],
)
def test_any_change_of_meaning_is_a_difference(change):
    returned = copy.deepcopy(SENT)
    change(returned)
    assert registration.differences([SENT], [returned]) == ["/dni is different"]


def test_a_missing_command_and_a_stray_one_are_differences():
    assert registration.differences([SENT], [SENT | {"name": "old"}]) == [
        "/dni is missing",
        "/old is not ours",
    ]


async def test_an_entry_point_command_is_kept_and_is_no_reason_to_register_again(discord):
    discord.add_entry_point()
    [entry_point] = [command["name"] for command in discord.commands]
    assert set(await command_ids()) == set(await command_ids()) == {"dni", "roll", "rzut"}
    assert {command["name"] for command in discord.commands} == {"dni", "roll", "rzut", entry_point}
    assert discord.traffic.by_kind["register_commands"] == 1
