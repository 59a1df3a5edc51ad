"""`dni doctor`: why doesn't it work? It only reads, so it is safe beside a running bot."""

import asyncio
import logging
import os
import platform
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Literal

import discord

from bot import settings
from bot.cli import connection_faults
from bot.client import DniBot
from bot.discord_api import permissions, registration
from bot.runtime import logs
from bot.runtime.exits import CommandError
from bot.runtime.upkeep import Upkeep
from bot.runtime.version import version
from data import schema
from data.backups.folder import BackupFolder, BackupPolicy
from data.errors import StorageError
from data.queries import registrations
from rendering.checks import art_faults

PATIENCE_SECONDS = 10
_PORTAL = "https://discord.com/developers/applications"


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Literal["ok", "warning", "FAILED", "skipped"]
    check: str
    text: str  # what was found and, unless all is well, the cure

    def __str__(self) -> str:
        return f"{self.severity:<8} {self.check}: {' '.join(self.text.splitlines())}"


ok = partial(Finding, "ok")
warning = partial(Finding, "warning")  # the bot runs in spite of it
failed = partial(Finding, "FAILED")


def skipped(check: str, until: str) -> Finding:
    return Finding("skipped", check, f"Not checked until {until}.")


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
    yield from _on_disk(chosen.database, chosen.backup_policy)
    try:
        chosen.require_token()
    except settings.SettingsError as error:
        yield failed("token", str(error))
        yield skipped("application, commands and servers", "there is a token")
    else:
        yield from asyncio.run(_on_discord(chosen, schema.owners(chosen.database)))


def _on_disk(database: Path, policy: BackupPolicy) -> Iterator[Finding]:
    """The checks that a start makes."""
    path, folder = database.absolute(), BackupFolder(database, policy)
    try:
        Upkeep(path, policy).check()
        used = schema.contents(path).format
    except StorageError as error:
        yield failed("database", str(error))
        yield skipped("backups", f"the database can be used. Automatic ones are kept in {folder.path}")
        return
    yield ok("database", f"{path} is sound." if used else f"The first start will make {path}.")
    try:
        nearest = schema.nearest_folder(folder.path / "backup.db")
        if policy.kept and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise StorageError(f"{nearest} is not a folder that this user may write.")
        warnings, made = list(folder.warnings()), folder.backups()
    except StorageError as error:
        yield failed("backups", f"{error} Mend that, or choose another DNI_BACKUP_FOLDER.")
        return
    if warnings:
        yield from (warning("backups", line) for line in warnings)
    elif not policy.kept:
        yield warning("backups", "Automatic backups are off. Run `dni backup FILE` now and then.")
    elif made:
        when = datetime.fromtimestamp(made[-1].made_at, UTC)
        yield ok("backups", f"The last was made on {when:%Y-%m-%d at %H:%M} UTC, in {folder.path}.")
    else:
        yield ok("backups", f"A running bot makes one a day, in {folder.path}.")


async def _on_discord(chosen: settings.Settings, owners: Collection[int] | None) -> list[Finding]:
    """It never uses the gateway, whose logins are rationed. `owners` is None if the database can't say."""
    bot = DniBot(Path("never-opened.db"))  # it never logs in, and so never opens a database
    await bot.load_extension("cogs.commands")
    ours = await registration.wanted(bot.tree)  # slow on a small machine, so outside Discord's time
    async with discord.Client(intents=discord.Intents.none(), proxy=chosen.proxy_url) as client:
        try:
            await asyncio.wait_for(client.login(chosen.require_token()), PATIENCE_SECONDS)
        except connection_faults.ALL as error:
            unchecked = skipped("application, commands and servers", "Discord accepts the token")
            return [failed("token", connection_faults.explain(error, chosen.proxy_address)[0]), unchecked]
        assert client.user and client.application
        route = f", through the proxy {chosen.proxy_address}" if chosen.proxy else ""
        invite = discord.utils.oauth_url(client.application.id, permissions=permissions.INVITED)
        found = [
            ok("token", f"Discord accepts it as the bot {client.user.name!r}{route}."),
            _ownership(client.application.id, owners),
            *_portal(client.application),
        ]
        questions = {
            "commands": _commands(client, ours, has_started=owners is None or bool(owners)),
            "servers": _servers(client, invite),
        }
        for check, question in questions.items():
            try:
                found.append(await asyncio.wait_for(question, PATIENCE_SECONDS))
            except connection_faults.ALL as error:
                found.append(failed(check, connection_faults.explain(error, chosen.proxy_address)[0]))
        return [*found, ok("invite link", invite)]


def _ownership(application_id: int, owners: Collection[int] | None) -> Finding:
    if owners is None:
        return skipped("application", "the database can be read")
    try:
        registrations.require_owner(owners, application_id)
    except registrations.OtherApplicationError as error:
        return failed("application", str(error))
    return ok("application", f"The database {'belongs' if owners else 'will belong'} to {application_id}.")


def _portal(application: discord.AppInfo) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        cure = f"Clear Interactions Endpoint URL on its General Information page at {_PORTAL}."
        yield failed("application", f"Commands and clicks go to a web address, not to the bot. {cure}")
    if application.bot_require_code_grant:
        cure = f"Turn off Requires OAuth2 Code Grant on its Bot page at {_PORTAL}."
        yield warning("application", f"The invite link won't work. {cure}")
    install = application.guild_integration_config
    if install and install.oauth2_install_params and "bot" not in install.oauth2_install_params.scopes:
        cure = f"Use the invite link, or add the scope `bot` on its Installation page at {_PORTAL}."
        yield warning("application", f"Discord's Add App button adds the commands without the bot. {cure}")


async def _commands(client: discord.Client, ours: list[registration.Payload], has_started: bool) -> Finding:
    theirs = await registration.registered(client.http, client.application_id or 0)
    if not (differences := ", ".join(registration.differences(ours, theirs))):
        return ok(
            "commands", f"Discord has {', '.join('/' + each['name'] for each in ours)} as they should be."
        )
    if not has_started:
        return warning("commands", f"On Discord {differences}. The first start registers them: `dni run`.")
    return failed("commands", f"On Discord {differences}. Restart the bot, which registers them again.")


async def _servers(client: discord.Client, invite: str) -> Finding:
    names = [repr(server.name) async for server in client.fetch_guilds(limit=4, with_counts=False)]
    if not names:
        return warning("servers", f"The bot isn't in any server. Add it with the invite link: {invite}")
    return ok("servers", f"The bot is in {', '.join(names[:3])}{' and more' if names[3:] else ''}.")
