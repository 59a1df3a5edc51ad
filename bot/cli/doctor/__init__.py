"""`dni doctor`: why doesn't it work? It only reads, so it is safe beside a running bot."""

import asyncio
import logging
import platform
import sqlite3
from collections.abc import Iterable, Iterator

from bot import settings
from bot.cli.doctor import on_discord, on_disk
from bot.cli.doctor.findings import Finding, failed, ok, skipped
from bot.runtime import logs
from bot.runtime.exits import CommandError
from bot.runtime.version import version
from data import schema
from rendering.checks import art_faults


def main() -> None:
    # With no handler at all, the library's warnings would reach the terminal unmasked.
    logging.getLogger().addHandler(logging.NullHandler())
    try:
        chosen = settings.load()
    except settings.SettingsError as error:
        _report([failed("settings", str(error)), skipped("the rest", "the settings are right")], [])
    else:
        _report(_findings(chosen), chosen.secrets)


def _report(findings: Iterable[Finding], secrets: list[str]) -> None:
    failures = 0
    for finding in findings:
        failures += finding.severity == "FAILED"
        print(logs.masked(str(finding), secrets))
    if failures:
        raise CommandError(f"{failures} {'check' if failures == 1 else 'checks'} failed.")


def _findings(chosen: settings.Settings) -> Iterator[Finding]:
    python, file = platform.python_version(), settings.ENV_FILE.absolute()
    yield ok("version", f"Dni Tygodnia {version()} on Python {python} and SQLite {sqlite3.sqlite_version}.")
    yield ok("settings", f"Read from the environment{' and' if file.is_file() else '; there is no'} {file}.")
    if fault := next(iter(art_faults()), None):
        yield failed("fonts and art", f"{fault.rstrip('.')}. Install the package again.")
    else:
        yield ok("fonts and art", "All there and readable.")
    yield from on_disk.findings(chosen.database, chosen.backup_policy)
    try:
        chosen.require_token()
    except settings.SettingsError as error:
        yield failed("token", str(error))
        yield skipped("application, commands and servers", "there is a token")
    else:
        yield from asyncio.run(on_discord.findings(chosen, schema.owners(chosen.database)))
