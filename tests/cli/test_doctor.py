"""`dni doctor`, against the loopback Discord."""

import asyncio
import time
from pathlib import Path

import pytest

from bot.cli import doctor as command
from bot.discord_api import registration
from data.backups.folder import DAILY, DAY, BackupFolder, BackupPolicy
from rendering.drawing import art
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
    real_art_faults = command.art_faults
    monkeypatch.setattr(command, "art_faults", tuple)  # slow, so only where a test asks

    async def run(with_art=False, **settings):
        if with_art:
            monkeypatch.setattr(command, "art_faults", real_art_faults)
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


def back_up():
    folder = BackupFolder(DATABASE, BackupPolicy())
    with folder.locked(0):
        folder.add(DAILY, time.time())


async def test_beside_a_running_bot_all_is_well_and_the_game_goes_on(discord, bot, dni_online):
    channel = discord.add_channel()
    await bot.start()
    table = await begin_game(discord, channel)
    back_up()
    result = await dni_online("doctor")
    assert (result.returncode, result.stderr) == (0, "")
    assert {line.split()[0] for line in result.stdout.splitlines()} == {"ok"}
    for said in (
        "The last was made on",
        "is sound",
        "The bot is in 'server'.",
        f"client_id={payloads.APPLICATION_ID}",
        "/rzut",
    ):
        assert said in result.stdout
    assert (await play_turn(discord, table)).buttons_for("roll")


async def test_the_time_that_a_slow_machine_takes_is_not_blamed_on_the_network(doctor, monkeypatch):
    wanted = registration.wanted

    async def a_minute_later(tree):
        loop = asyncio.get_running_loop()
        loop.time = lambda real=loop.time: real() + 60
        return await wanted(tree)

    monkeypatch.setattr(registration, "wanted", a_minute_later)
    assert not (await doctor())["FAILED"]


async def test_before_the_first_start_nothing_fails_and_nothing_is_made(doctor):
    report = await doctor(DNI_DATABASE="new/folder/dni.db")
    assert not report["FAILED"]
    assert "first start" in report["warning"]["commands"]
    assert "invite link" in report["warning"]["servers"]


async def test_each_bad_setting_is_named(doctor):
    Path(".env").write_text(f"DNI_SHARD_COUNT={TOKEN}\nDNI_LOG_LEVEL=loud")
    report = await doctor()
    assert list(report["FAILED"]) == ["settings"]
    assert all(name in report["FAILED"]["settings"] for name in ("DNI_SHARD_COUNT", "DNI_LOG_LEVEL"))


async def test_with_a_bad_proxy_setting_discord_is_not_asked_directly(discord, doctor):
    assert "DNI_PROXY" in (await doctor(DNI_PROXY="socks5://127.0.0.1:1"))["FAILED"]["settings"]
    assert not discord.traffic.by_kind


@pytest.mark.parametrize(("token", "cure"), [("", "in .env"), (f"{TOKEN}-old", "Reset Token")])
async def test_a_missing_or_refused_token_has_its_cure(doctor, token, cure):
    report = await doctor(DISCORD_TOKEN=token)
    assert list(report["FAILED"]) == ["token"]
    assert cure in report["FAILED"]["token"]


async def test_a_discord_that_does_not_answer_is_not_waited_for(discord, doctor, monkeypatch):
    monkeypatch.setattr(command, "PATIENCE_SECONDS", 0.05)
    discord.faults.hold("who_am_i")
    assert "Cannot reach Discord" in (await doctor())["FAILED"]["token"]


@pytest.mark.parametrize(("make", "said"), UNUSABLE)
async def test_an_unusable_database_is_named(doctor, make, said):
    make(DATABASE)
    assert said in (await doctor(DISCORD_TOKEN=""))["FAILED"]["database"]


@pytest.mark.parametrize("path", [".", "/dev/null/dni.db", "loop/dni.db"])
async def test_a_path_that_cannot_be_a_database_fails(doctor, path):
    Path("loop").symlink_to("loop")
    assert "database" in (await doctor(DISCORD_TOKEN="", DNI_DATABASE=path))["FAILED"]


async def test_a_read_only_database_is_named(doctor, read_only):
    current(DATABASE)
    read_only(DATABASE)
    assert "read-only" in (await doctor(DISCORD_TOKEN=""))["FAILED"]["database"]


async def test_an_old_format_of_another_application_is_recognised_and_not_migrated(doctor):
    format_1(DATABASE)
    report = await doctor(DISCORD_TOKEN=OTHER_TOKEN)
    assert "is sound" in report["ok"]["database"]
    assert f"dni adopt {payloads.OTHER_APPLICATION_ID}" in report["FAILED"]["application"]


async def test_what_is_wrong_on_discords_side_is_named(discord, doctor, start_once):
    await start_once()
    discord.add_channel()
    discord.commands = [
        each | {"description": "Edited"} for each in discord.commands if each["name"] != "roll"
    ]
    discord.application |= {
        "interactions_endpoint_url": "https://example.org",
        "bot_require_code_grant": True,
    }
    report = await doctor()
    assert "/dni is different, /roll is missing" in report["FAILED"]["commands"]
    assert "Interactions Endpoint URL" in report["FAILED"]["application"]
    assert "Code Grant" in report["warning"]["application"]


async def test_an_app_that_was_added_without_its_bot_gets_the_invite_link(discord, doctor):
    install = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.application["integration_types_config"] = {"0": install}
    report = await doctor()
    assert "Add App" in report["warning"]["application"]
    assert "isn't in any server" in report["warning"]["servers"]
    assert report["ok"]["invite link"] in report["warning"]["servers"]


async def test_one_refused_question_does_not_hide_the_other_answers(discord, doctor):
    discord.faults.inject("list_commands", Refusal(403, 50001))
    report = await doctor()
    assert "HTTP 403" in report["FAILED"]["commands"]
    assert "invite link" in report["ok"]


async def test_missing_art_is_named(doctor, monkeypatch):
    monkeypatch.setattr(art, "FOLDER", Path("nowhere"))
    assert "Install" in (await doctor(with_art=True, DISCORD_TOKEN=""))["FAILED"]["fonts and art"]


async def test_a_backup_folder_that_cannot_be_made_fails(doctor):
    assert "backups" in (await doctor(DISCORD_TOKEN="", DNI_BACKUP_FOLDER="/dev/null/backups"))["FAILED"]


async def test_a_rescue_and_the_backups_of_a_lost_database_are_named(doctor):
    current(DATABASE)
    back_up()
    assert "backups" not in (await doctor(DISCORD_TOKEN=""))["warning"]
    rescue = DATABASE.rename("dni.db.rescued-1")
    [daily] = Path("backups").glob("*.db")
    said = (await doctor(DISCORD_TOKEN=""))["warning"]["backups"]
    assert all(f"`dni restore {file.absolute()}`" in said for file in (rescue, daily))


async def test_backups_whose_disk_is_not_mounted_are_missed_even_after_a_new_one(doctor):
    current(DATABASE)
    back_up()
    Path("backups").rename("the other disk")
    assert "Earlier backups are missing" in (await doctor(DISCORD_TOKEN=""))["warning"]["backups"]
    folder = BackupFolder(DATABASE, BackupPolicy())
    with folder.locked(0):
        folder.add(DAILY, time.time() + DAY)
    assert "Earlier backups are missing" in (await doctor(DISCORD_TOKEN=""))["warning"]["backups"]
