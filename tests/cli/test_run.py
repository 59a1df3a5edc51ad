"""`dni run` as a real process, against the loopback Discord."""

import asyncio
import json
import resource
import signal
import socket
import ssl
import subprocess
from configparser import ConfigParser
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import psutil
import pytest

from bot.cli import connection_faults
from bot.discord_api import logins, permissions
from bot.runtime.exits import Exit
from bot.runtime.version import version
from tests.support.hosted import begin_game, play_turn, press_roll
from tests.support.loopback.faults import Fault
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import TOKEN
from tests.support.loopback.timeline import Timeline
from tests.support.loopback.waiting import PATIENCE
from tests.support.shell import ROOT, dni, dni_here, refusal

SIGNALS = [signal.SIGTERM, signal.SIGINT]


async def last_words(bot):
    """The exit code of a bot that cannot go on, and its line."""
    await bot.spawn()
    code = await bot.exit_code()
    assert "Traceback" not in bot.output
    assert TOKEN not in bot.output
    [line] = [line for line in bot.output.splitlines() if line.startswith("dni run: ")]
    return code, line


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 - another process has no event to wait on
            await asyncio.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_without_a_token_it_says_so_and_does_nothing(tmp_path):
    result = dni("run")
    assert "DISCORD_TOKEN is not set" in refusal(result)
    assert (result.returncode, result.stdout, list(tmp_path.iterdir())) == (78, "", [])


def test_a_file_that_notepad_misnamed_is_pointed_out():
    Path(".env.txt").touch()
    assert "Rename" in refusal(dni_here("run"))


async def test_a_token_that_anyone_could_read_is_made_private(start_once):
    file = Path(".env")
    await asyncio.to_thread(file.write_text, f"DISCORD_TOKEN={TOKEN}")
    await asyncio.to_thread(file.chmod, 0o644)
    await start_once()
    assert (await asyncio.to_thread(file.stat)).st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "name", [".env", ".env.txt", ".env.bak", "copy.sqlite", "dni.db-wal", "backups/a.txt"]
)
def test_git_ignores_tokens_and_databases(name):
    assert subprocess.run(["git", "check-ignore", "--quiet", name], cwd=ROOT).returncode == 0


def test_systemd_gives_up_on_the_incurable():
    unit = ConfigParser(strict=False)
    unit.read(ROOT / "deploy" / "dni-tygodnia.service")
    assert unit.getint("Service", "RestartPreventExitStatus") == Exit.NEEDS_FIXING


def test_an_untrusted_certificate_is_named_with_its_cure():
    refused = aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError("unknown issuer"))
    line, _ = connection_faults.explain(refused, None)
    assert ("Install Certificates.command" in line, "network" in line) == (True, False)


async def test_it_prints_the_invite_link_once_and_opens_no_port(discord, bot):
    bot.settings["DNI_LOG_LEVEL"] = "debug"
    await bot.start()
    assert bot.output.count(f"permissions={permissions.INVITED.value}") == 1
    assert {command["name"] for command in discord.commands} == {"dni", "roll", "rzut"}
    assert not [each for each in psutil.Process(bot.pid).net_connections() if each.status == "LISTEN"]
    assert TOKEN not in bot.output
    assert f"Dni Tygodnia {version()}, with the new database {bot.database}" in bot.output


async def test_launch_hosts_with_a_token_saved_by_notepad(discord, bot):
    del bot.settings["DISCORD_TOKEN"]
    saved = f'DISCORD_TOKEN = "Bot {TOKEN}"\r\n'.encode("utf-16")
    await asyncio.to_thread(Path(".env").write_bytes, saved)
    discord.gateway.refuse_with = 4011  # so that it ends by itself
    code, output = await bot.dni("launch")
    assert (code, discord.gateway.logins) == (78, 1)
    assert "demo" not in output


async def test_a_refused_token_is_one_line(cold_bot):
    cold_bot.settings["DISCORD_TOKEN"] = f"{TOKEN}-old"
    code, line = await last_words(cold_bot)
    assert (code, cold_bot.output) == (78, f"{line}\n")
    assert "refused DISCORD_TOKEN" in line


async def test_an_unreachable_discord_is_one_line_and_worth_another_try(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with BotProcess(
            SimpleNamespace(port=deaf.getsockname()[1], time=Timeline()), tmp_path / "dni.db", forked=True
        ) as bot:
            code, line = await last_words(bot)
    assert (code, bot.output) == (75, f"{line}\n")
    assert "Cannot reach Discord" in line


async def test_a_connection_lost_while_registering_commands_is_worth_another_try(discord, run_here):
    discord.faults.inject("register_commands", Fault.RESET_BEFORE, times=10)
    code, _ = await run_here()
    assert code == 75


@pytest.mark.parametrize("stage", ["who_am_i", "list_commands", "register_commands", "find_gateway"])
async def test_a_request_that_hangs_during_start_up_is_not_waited_out(discord, run_here, stage):
    request = discord.faults.hold(stage)
    code, line = await run_here(DNI_REQUEST_SECONDS=0.5)
    await request.reached()
    assert (code, "no answer" in line) == (75, True)


@pytest.mark.parametrize(
    ("close_code", "named"),
    [
        (4004, "DISCORD_TOKEN"),
        (4010, "DNI_SHARD_IDS"),
        (4011, "DNI_SHARD_COUNT"),
        (4012, "version"),
        (4013, "intents"),
        (4014, "intents"),
    ],
)
async def test_a_gateway_refusal_is_explained_and_not_retried(discord, run_here, close_code, named):
    discord.gateway.refuse_with = close_code
    code, line = await run_here()
    assert (code, discord.gateway.logins) == (78, 1)
    assert named in line
    assert str(close_code) in line


@pytest.mark.parametrize("path", [".", "/dev/null/dni.db"])
async def test_a_path_that_cannot_be_a_database_is_named(run_here, path):
    code, line = await run_here(DNI_DATABASE=path)
    assert code == 78
    assert "DNI_DATABASE" in line


async def test_a_second_process_is_refused_before_any_request_until_the_first_is_killed(discord, bot):
    await bot.start()
    async with BotProcess(discord, bot.database, forked=True, DNI_SHARD_COUNT=2, DNI_SHARD_IDS=1) as second:
        code, line = await last_words(second)
        assert (code, discord.traffic.by_kind["who_am_i"]) == (75, 1)
        assert "Another process" in line
        await bot.kill()
        await second.start()
        bot.settings |= {"DNI_SHARD_COUNT": 2, "DNI_SHARD_IDS": 0}
        await bot.start()
        assert second.running


@pytest.mark.parametrize("number", SIGNALS)
async def test_a_signal_lets_the_turn_in_flight_finish(discord, cold_bot, number):
    channel = discord.add_channel()
    await cold_bot.start()
    table = await begin_game(discord, channel)
    posting = discord.faults.hold("follow_up")
    roll = press_roll(discord, table)
    await posting.reached()
    cold_bot.signal(number)
    await eventually(lambda: "Stopping" in cold_bot.output)
    cold_bot.signal(number)  # an impatient second one changes nothing
    posting.release()
    assert await cold_bot.exit_code() == 0
    assert [shown for shown in channel.messages if shown.buttons_for("roll")] == [roll.public_reply]
    assert "Traceback" not in cold_bot.output
    [record] = dni_here("export", DNI_DATABASE=cold_bot.database).stdout.splitlines()
    assert len(json.loads(record)["turns"]) == 1


# Both signals have one handler, so they take the stages in turn.
@pytest.mark.parametrize(
    ("stage", "number"),
    list(zip(["loading", "who_am_i", "register_commands", "find_gateway"], cycle(SIGNALS))),
)
async def test_a_signal_during_start_up_exits_cleanly(discord, cold_bot, stage, number):
    request = discord.faults.hold("who_am_i" if stage == "loading" else stage)
    await cold_bot.spawn()
    await (eventually(cold_bot.database.exists) if stage == "loading" else request.reached())
    cold_bot.signal(number)
    assert await cold_bot.exit_code() == 0
    assert "Traceback" not in cold_bot.output
    assert "Unclosed" not in cold_bot.output
    assert discord.gateway.logins == 0


@pytest.mark.parametrize("left", [logins.RESERVE, 300])
async def test_short_of_logins_it_waits_and_can_be_stopped_meanwhile(discord, bot, left):
    discord.gateway.logins = spent = 1000 - left
    await bot.spawn()
    await eventually(lambda: f"Only {left} of today's logins are left" in bot.output)
    bot.signal(signal.SIGTERM)
    assert (await bot.exit_code(), discord.gateway.logins) == (0, spent)


async def test_a_lost_session_does_not_spend_the_last_logins_either(discord, bot):
    await bot.start()
    discord.gateway.logins = spent = 1000 - logins.RESERVE
    discord.gateway.invalidate_sessions()
    await eventually(lambda: "logins are left" in bot.output)
    assert discord.gateway.logins == spent


@pytest.mark.parametrize("shards", [1, 4])
async def test_a_bot_that_crashes_every_12_seconds_never_runs_out_or_waits_long(shards, monkeypatch):
    day, now, spent, pauses = 86_400, 0, 0, []

    async def limits():
        return SimpleNamespace(total=1000, remaining=1000 - spent, reset_after=1000 * (day - now))

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep, wait_for=asyncio.wait_for))
    client = SimpleNamespace(fetch_session_start_limits=limits, shard_ids=None, shard_count=shards)
    while (now := 12 * spent / shards + sum(pauses)) < day:
        await logins.wait_to_start(client, 1)
        spent += shards
    assert 900 < spent <= 1000 - logins.RESERVE + shards
    assert max(pauses) < 200 * shards


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux shows another process's limits")
async def test_it_raises_its_limit_of_open_files(cold_bot):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    try:
        await cold_bot.start()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert resource.prlimit(cold_bot.pid, resource.RLIMIT_NOFILE)[0] == min(hard, 65_536)


async def test_metrics_and_health_are_served_on_loopback(discord, bot):
    port = bot.settings["DNI_METRICS_PORT"] = free_port()
    channel = discord.add_channel()
    logging_in = discord.faults.hold("who_am_i")
    await bot.spawn()
    await logging_in.reached()
    listening = [each.laddr for each in psutil.Process(bot.pid).net_connections() if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", port)]
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session, asyncio.timeout(PATIENCE):

        async def get(path):
            async with session.get(path) as response:
                return response.status, await response.text()

        assert await get("/health") == (503, "unhealthy\n")
        assert (await get("/metrics"))[0] == 200
        logging_in.release()
        while await get("/health") != (200, "ok\n"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await play_turn(discord, await begin_game(discord, channel))
        _, text = await get("/metrics")
    for sample in ('games{phase="playing"}', 'turns_total{mode="classic"}', 'gateway_up{shard="0"}'):
        assert f"\ndni_{sample} 1.0\n" in text
    for histogram in ("acknowledge", "draw"):
        assert f"\ndni_{histogram}_seconds_count " in text


async def test_a_metrics_port_in_use_is_named_before_any_request(discord, run_here):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, line = await run_here(DNI_METRICS_PORT=taken.getsockname()[1])
    assert code == 75
    assert "DNI_METRICS_PORT" in line
    assert not discord.traffic.by_kind
