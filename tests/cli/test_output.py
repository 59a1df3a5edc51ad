"""What all the commands share: pipes, terminals, and loading no more than they need."""

import contextlib
import json
import os
import pty
import re
import signal
import subprocess
import termios
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import pytest

from bot import cli
from data import schema
from tests.support.loopback.waiting import PATIENCE
from tests.support.shell import DNI, ROOT, dni, dni_here, environment

ENDLESS = ["simulate", "--games", "1000000000"]


def start(arguments, **streams):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen([*DNI, *arguments], env=environment(), **pipes)


def test_records_stream_and_a_closed_pipe_ends_the_job_quietly():
    with start(ENDLESS) as job:
        assert json.loads(job.stdout.readline())["id"] == "1"
        job.stdout.close()
        assert (job.wait(PATIENCE), job.stderr.read()) == (0, b"")


def test_a_check_cut_short_by_a_closed_pipe_is_quiet_but_no_success():
    with start(ENDLESS) as source, start(["verify", "-"], stdin=source.stdout) as check:
        source.stdout.close()
        assert b"agrees" in check.stdout.readline()
        check.stdout.close()
        assert (check.wait(PATIENCE), check.stderr.read()) == (141, b"")


def test_ctrl_c_ends_a_job_without_a_traceback():
    # A test run in the background would hand down its deafness to Ctrl-C.
    with start(ENDLESS, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as job:
        job.stdout.readline()
        job.send_signal(signal.SIGINT)
        assert job.communicate(timeout=PATIENCE)[1] == b""
        assert job.returncode == 130


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line_and_a_failure():
    with Path("/dev/full").open("w") as full, start(ENDLESS, stdout=full) as job:
        [line] = job.stderr.read().splitlines()
    assert b"No space left" in line
    assert job.returncode == 1


@pytest.mark.parametrize("arguments", [["simulate", "--games", "5"], ["verify", "games.json"], ["export"]])
def test_progress_shows_on_a_terminal_and_only_there(arguments):
    Path("games.json").write_text(dni_here("simulate").stdout)
    Path(".env").write_text("DNI_DATABASE=dni.db")
    schema.prepare(Path("dni.db"))
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with start(arguments, stderr=terminal) as job:
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # how Linux says that the other end has closed
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        assert b"games/s" in shown
        assert b"games/s" not in job.stdout.read()
    assert dni_here(*arguments).stderr == ""


@pytest.mark.parametrize(
    "arguments", [["simulate"], ["verify", "games.json"], ["export"], ["backup", "b.db"], ["--version"]]
)
def test_a_command_that_needs_no_token_ignores_bad_hosting_settings_and_never_loads_discord(arguments):
    Path("games.json").write_text(dni_here("simulate").stdout)
    Path(".env").write_text('DNI_DATABASE=dni.db\nDNI_SHARD_COUNT=many\nDNI_METRICS_PORT="unclosed')
    schema.prepare(Path("dni.db"))
    result = dni(*arguments, PYTHONPROFILEIMPORTTIME=1)
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "bot.cli" in loaded
    assert not loaded & {"discord", "simcord", "PIL", "aiohttp"}


def test_with_no_command_it_lists_them():
    result = dni_here()
    assert result.returncode == 2
    assert all(name in result.stderr for name in ("run", "demo", "export", "simulate", "verify", "backup"))


def test_it_says_which_version_is_installed():
    result = dni_here("--version")
    assert (result.returncode, result.stdout) == (0, f"dni {metadata.version('dni-tygodnia')}\n")


def test_the_manual_names_every_command_and_each_has_a_module():
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    commands = re.findall(r"^    (\w+)", dni_here("--help").stdout, re.MULTILINE)
    assert set(commands) == set(re.findall(r"^\| `dni (\w+)", manual, re.MULTILINE))
    assert all(find_spec(f"bot.cli.{name}") for name in set(commands) - set(cli.STORAGE_COMMANDS))
