"""`dni doctor`: why doesn't it work? It only reads, so it is safe beside a running bot."""

import asyncio
import logging
from collections.abc import Iterator

from bot.cli.doctor import on_discord, on_disk, on_machine
from bot.cli.doctor.findings import Finding, failed, skipped
from bot.config import proxies
from bot.config.settings import BackupSettings, ProxySettings, TokenSettings, why_no_token
from bot.runtime import logs
from bot.runtime.exits import CommandError
from data import schema


def main() -> None:
    # With no handler at all, the library's warnings would reach the terminal unmasked.
    logging.getLogger().addHandler(logging.NullHandler())
    # Each part loads by itself, so that one bad setting hides no other fault.
    login, route = TokenSettings.load_if_valid(), ProxySettings.load_if_valid()
    token = login.token.get_secret_value() if login and login.token else None
    secrets = proxies.secrets(route.proxy_url if route else None)
    failures = 0
    for finding in _findings(token, route):
        failures += finding.severity == "FAILED"
        print(logs.masked(str(finding), token, secrets))
    if failures:
        raise CommandError(f"{failures} {'check' if failures == 1 else 'checks'} failed.")


def _findings(token: str | None, route: ProxySettings | None) -> Iterator[Finding]:
    yield on_machine.versions()
    yield from on_machine.settings()
    yield on_machine.art()
    if storage := BackupSettings.load_if_valid():
        yield from on_disk.findings(storage.database, storage.backup_policy)
    else:
        yield skipped("database and backups", "their settings are right")
    if token and route:
        owners = schema.owners(storage.database) if storage else None
        yield from asyncio.run(on_discord.findings(token, route.proxy_url, owners))
    elif not token and TokenSettings.load_if_valid():
        yield failed("token", why_no_token())
        yield skipped("application, commands and servers", "there is a token")
    else:
        yield skipped("token, application, commands and servers", "their settings are right")
