"""Records from `dni simulate`, for tests that need whole games."""

import contextlib
import io
import json

from bot.cli import main


def simulate(**options):
    arguments = [f"--{name}={value}" for name, value in ({"seed": "tests"} | options).items()]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(["simulate", *arguments]) == 0
    return [json.loads(line) for line in output.getvalue().splitlines()]
