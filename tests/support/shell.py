"""Runs `dni`. Never give it a token unless discord.py is pointed at tests.support.loopback."""

import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from bot import cli
from tests.support.loopback.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
DNI = [sys.executable, "-m", "bot"]


def environment(**settings):
    # An installed `dni` does not compile itself at each start.
    ours = ("DNI_", "DISCORD_", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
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


def dni_here(*arguments, **settings):
    """Like `dni`, but in this process, which is far quicker. Not for pipes, signals or imports."""
    output, errors = io.StringIO(), io.StringIO()
    with (
        mock.patch.dict(os.environ, {name: str(value) for name, value in settings.items()}),
        mock.patch.object(signal, "signal"),
        redirect_stdout(output),
        redirect_stderr(errors),
    ):
        try:
            code = cli.main([str(argument) for argument in arguments])
        except SystemExit as ending:
            code = ending.code
    return subprocess.CompletedProcess(arguments, code, output.getvalue(), errors.getvalue())


def refusal(result):
    """The one line with which a command failed."""
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    return line
