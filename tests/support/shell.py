"""Runs `dni` as a process. Never give it a token: tests.support.loopback is for that."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.loopback.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
DNI = [sys.executable, "-m", "bot"]


def environment(**settings):
    ours = ("DNI_", "DISCORD_", "PYTHONUNBUFFERED")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"PYTHONPATH": str(ROOT)} | {name: str(value) for name, value in settings.items()}


def dni(*arguments, stdin="", **settings):
    return subprocess.run(
        [*DNI, *map(str, arguments)],
        input=stdin,
        env=environment(**settings),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


def refusal(result):
    """The one line with which a command failed."""
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    return line
