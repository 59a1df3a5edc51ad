"""The checks of the installation and its settings."""

import platform
import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from bot.cli.doctor.findings import Finding, failed, ok, warning
from bot.config.settings import ENV_FILE, RunSettings, SettingsError, misspelt
from bot.runtime.version import version
from rendering.checks import art_faults

_NAMED_FAULTS = 3


def versions() -> Finding:
    python = platform.python_version()
    return ok("version", f"Dni Tygodnia {version()} on Python {python} and SQLite {sqlite3.sqlite_version}.")


def settings() -> Iterator[Finding]:
    problems = RunSettings.problems()
    for problem in problems:
        yield failed("settings", problem)
    if not problems:
        file = ENV_FILE.absolute()
        source = f" and {file}" if file.is_file() else f"; there is no {file}"
        yield ok("settings", f"Read from the environment{source}.")
    with suppress(SettingsError):  # an unreadable file is among the problems
        for name, likely in misspelt().items():
            yield warning("settings", f"{name} is not a setting. Did you mean {likely}?")


def art() -> Finding:
    faults = [fault.rstrip(".") for fault in art_faults()]
    if not faults:
        return ok("fonts and art", "All there and readable.")
    if len(faults) > _NAMED_FAULTS:
        faults[_NAMED_FAULTS:] = [f"and {len(faults) - _NAMED_FAULTS} more"]
    return failed("fonts and art", f"{'; '.join(faults)}. Install the package again.")
