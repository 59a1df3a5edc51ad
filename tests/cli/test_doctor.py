"""`dni doctor`, against the loopback Discord."""

import shutil
import sqlite3
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.doctor import on_discord, on_machine
from bot.runtime import process_lock
from data.upkeep import inspection
from data.upkeep.backup_folder import DAILY, DAY, BackupFolder, BackupPolicy
from rendering import art
from tests.support.databases import UNUSABLE, current, format_1, snapshot
from tests.support.hosted import begin_game, play_turn
from tests.support.loopback import payloads
from tests.support.loopback.faults import Refusal
from tests.support.loopback.server import OTHER_TOKEN, TOKEN

DATABASE = Path("dni.db")
READS = {"who_am_i", "application", "list_commands", "list_guilds"}


@pytest.fixture
def doctor(discord, dni_online, monkeypatch):
    """Returns the lines by verdict and check. Every run must change nothing and keep the token to itself."""
    real_art_faults = on_machine.art_faults
    monkeypatch.setattr(on_machine, "art_faults", tuple)  # slow, so only where a test asks

    async def run(with_art=False, **settings):
        if with_art:
            monkeypatch.setattr(on_machine, "art_faults", real_art_faults)
        files, requests, logins = snapshot("."), discord.traffic.by_kind.copy(), discord.gateway.logins
        result = await dni_online("doctor", **settings)
        assert (snapshot("."), discord.gateway.logins) == (files, logins)
        assert set(discord.traffic.by_kind - requests) <= READS
        assert TOKEN not in result.stdout + result.stderr
        report = {"ok": {}, "warning": {}, "FAILED": {}, "skipped": {}}
        for line in result.stdout.splitlines():
            verdict, rest = line.split(maxsplit=1)
            check, text = rest.split(": ", 1)
            report[verdict][check] = report[verdict].get(check, "") + text
        assert result.returncode == (1 if report["FAILED"] else 0)
        return report

    return run


def back_up(days_ago=0):
    folder = BackupFolder(DATABASE, payloads.APPLICATION_ID, BackupPolicy())
    with folder.locked(0):
        folder.add(DAILY, time.time() - days_ago * DAY)


async def test_beside_a_running_bot_all_is_well_and_the_game_goes_on(discord, bot, dni_online):
    channel = discord.add_channel()
    await bot.start()
    table = await begin_game(discord, channel)
    back_up()
    result = await dni_online("doctor")
    assert (result.returncode, result.stderr) == (0, "")
    assert {line.split()[0] for line in result.stdout.splitlines()} == {"ok"}
    for said in (
        "bot is running",
        "is sound",
        "in 1 server.",
        f"client_id={payloads.APPLICATION_ID}",
        "/rzut",
    ):
        assert said in result.stdout
    assert (await play_turn(discord, table)).buttons_for("roll")


async def test_before_the_first_start_nothing_fails_and_nothing_is_made(doctor):
    report = await doctor(DNI_DATABASE="new/folder/dni.db")
    assert not report["FAILED"]
    assert "first start" in report["warning"]["commands"]
    assert "invite link" in report["warning"]["servers"]


async def test_each_bad_setting_is_named_and_the_rest_is_still_checked(doctor):
    Path(".env").write_text(f"DNI_SHARD_COUNT={TOKEN}\nDNI_LOG_LEVEL=loud\nDNI_PROXXY=x")
    report = await doctor()
    assert list(report["FAILED"]) == ["settings"]
    assert all(name in report["FAILED"]["settings"] for name in ("DNI_SHARD_COUNT", "DNI_LOG_LEVEL"))
    assert "DNI_PROXY?" in report["warning"]["settings"]
    assert {"token", "database"} <= set(report["ok"])


async def test_with_a_bad_proxy_setting_discord_is_not_asked_directly(discord, doctor):
    assert "DNI_PROXY" in (await doctor(DNI_PROXY="socks5://127.0.0.1:1"))["FAILED"]["settings"]
    assert not discord.traffic.by_kind


@pytest.mark.parametrize(("token", "cure"), [("", "in .env"), (f"{TOKEN}-old", "Reset Token")])
async def test_a_missing_or_refused_token_has_its_cure(doctor, token, cure):
    report = await doctor(DISCORD_TOKEN=token)
    assert list(report["FAILED"]) == ["token"]
    assert cure in report["FAILED"]["token"]


async def test_a_discord_that_does_not_answer_is_not_waited_for(discord, doctor, monkeypatch):
    monkeypatch.setattr(on_discord, "PATIENCE_SECONDS", 0.05)
    discord.faults.hold("who_am_i")
    assert "Cannot reach Discord" in (await doctor())["FAILED"]["token"]


@pytest.mark.parametrize(("make", "said"), UNUSABLE)
async def test_an_unusable_database_is_named(doctor, make, said):
    make(DATABASE)
    assert said in (await doctor(DISCORD_TOKEN=""))["FAILED"]["database"]


@pytest.mark.parametrize("path", [".", "/dev/null/dni.db", "loop/dni.db"])
async def test_a_path_that_cannot_be_a_database_fails(doctor, path):
    Path("loop").symlink_to("loop")
    assert {"database", "writable"} & set((await doctor(DISCORD_TOKEN="", DNI_DATABASE=path))["FAILED"])


async def test_a_read_only_database_and_a_nearly_full_disk_are_named(doctor, read_only, monkeypatch):
    current(DATABASE)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    assert "3.0 MB" in (await doctor(DISCORD_TOKEN=""))["warning"]["free space"]
    read_only(DATABASE)
    assert "read-only" in (await doctor(DISCORD_TOKEN=""))["FAILED"]["writable"]


async def test_a_file_mounted_without_its_folder_is_warned_of(doctor, tmp_path, monkeypatch):
    current(Path("my dni.db"))
    Path("mounts").write_text(f"36 35 98:0 /dni.db {tmp_path}/my\\040dni.db rw - ext4 /dev/root rw\n")
    monkeypatch.setattr(inspection, "_MOUNTS", Path("mounts"))
    assert (
        "Mount the folder"
        in (await doctor(DISCORD_TOKEN="", DNI_DATABASE="my dni.db"))["warning"]["writable"]
    )


async def test_an_old_format_of_another_application_is_recognised_and_not_migrated(doctor):
    format_1(DATABASE)
    report = await doctor(DISCORD_TOKEN=OTHER_TOKEN)
    assert "next start migrates" in report["ok"]["format"]
    assert f"dni adopt {payloads.OTHER_APPLICATION_ID}" in report["FAILED"]["application"]


async def test_what_is_wrong_on_discords_side_is_named(discord, doctor, start_once, monkeypatch):
    await start_once()
    discord.add_channel()
    discord.commands = [
        each | {"description": "Edited"} for each in discord.commands if each["name"] != "roll"
    ]
    discord.application |= {
        "interactions_endpoint_url": "https://example.org",
        "bot_require_code_grant": True,
    }
    monkeypatch.setattr(payloads, "BOT_PERMISSIONS", payloads.BOT_PERMISSIONS & ~(1 << 15))
    report = await doctor()
    assert "/dni is different, /roll is missing" in report["FAILED"]["commands"]
    assert "Interactions Endpoint URL" in report["FAILED"]["application"]
    assert "Code Grant" in report["warning"]["application"]
    assert "(attach files)" in report["warning"]["servers"]


async def test_one_refused_question_does_not_hide_the_other_answers(discord, doctor):
    discord.faults.inject("list_commands", Refusal(403, 50001))
    report = await doctor()
    assert "HTTP 403" in report["FAILED"]["commands"]
    assert "invite link" in report["ok"]


async def test_missing_art_is_named(doctor, monkeypatch):
    monkeypatch.setattr(art, "FOLDER", Path("nowhere"))
    assert "Install" in (await doctor(with_art=True, DISCORD_TOKEN=""))["FAILED"]["fonts and art"]


@pytest.mark.parametrize(
    ("days_ago", "verdict", "said"),
    [
        (0.5, "ok", "12 hours old"),
        (9, "warning", "9 days old"),
        (-3, "warning", "clock"),
        (None, "warning", "no "),
    ],
)
async def test_the_last_backups_age_is_given(doctor, days_ago, verdict, said):
    current(DATABASE)
    if days_ago:
        back_up(days_ago)
    assert said in (await doctor(DISCORD_TOKEN=""))[verdict]["backups"]


async def test_a_database_deleted_under_a_running_bot_fails(doctor):
    with process_lock.hold(DATABASE, None, None):
        assert "deleted" in (await doctor(DISCORD_TOKEN=""))["FAILED"]["processes"]


async def test_a_backup_folder_that_cannot_be_made_fails(doctor):
    assert "backups" in (await doctor(DISCORD_TOKEN="", DNI_BACKUP_FOLDER="/dev/null/backups"))["FAILED"]


async def test_it_warns_of_the_wal_reset_bug_by_the_settings_or_by_who_is_running(doctor, monkeypatch):
    async def warns(**settings):
        return "WAL-reset" in (await doctor(DISCORD_TOKEN="", **settings))["warning"].get("processes", "")

    current(DATABASE)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    assert await warns(DNI_SHARD_COUNT=2, DNI_SHARD_IDS=0)
    with process_lock.hold(DATABASE, 2, None):
        assert not await warns()
    with process_lock.hold(DATABASE, 2, [0]), process_lock.hold(DATABASE, 2, [1]):
        assert await warns()
        monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 3))
        assert not await warns()


async def test_copies_with_games_that_the_database_lacks_are_named(doctor):
    current(DATABASE)
    back_up()
    assert "copies" not in (await doctor(DISCORD_TOKEN=""))["warning"]
    rescue = DATABASE.rename("dni.db.rescued-1")
    [daily] = Path("backups").glob("*.db")
    said = (await doctor(DISCORD_TOKEN=""))["warning"]["copies"]
    assert all(f"`dni restore {file.absolute()}`" in said for file in (rescue, daily))
