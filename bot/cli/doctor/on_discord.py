"""The checks that ask Discord. They only read, and never use the gateway, whose logins are rationed."""

import asyncio
from collections.abc import Collection, Iterator
from pathlib import Path

import discord

from bot.cli import connection_faults
from bot.cli.doctor.findings import Finding, failed, ok, skipped, warning
from bot.client import DniBot
from bot.discord_api import permissions, registration
from bot.settings import Settings
from data.queries import registrations

PATIENCE_SECONDS = 10
_PORTAL = "https://discord.com/developers/applications"


async def findings(settings: Settings, owners: Collection[int] | None) -> list[Finding]:
    """`owners` are the applications that the database belongs to, or None if it can't be read."""
    async with discord.Client(intents=discord.Intents.none(), proxy=settings.proxy_url) as client:
        try:
            await asyncio.wait_for(client.login(settings.require_token()), PATIENCE_SECONDS)
        except connection_faults.ALL as error:
            unchecked = skipped("application, commands and servers", "Discord accepts the token")
            return [failed("token", connection_faults.explain(error, settings.proxy_address)[0]), unchecked]
        assert client.user and client.application
        route = f", through the proxy {settings.proxy_address}" if settings.proxy else ""
        invite = discord.utils.oauth_url(client.application.id, permissions=permissions.INVITED)
        found = [
            ok("token", f"Discord accepts it as the bot {client.user.name!r}{route}."),
            _ownership(client.application.id, owners),
            *_portal(client.application),
        ]
        questions = {
            "commands": _commands(client, has_started=owners is None or bool(owners)),
            "servers": _servers(client, invite),
        }
        for check, question in questions.items():
            try:
                found.append(await asyncio.wait_for(question, PATIENCE_SECONDS))
            except connection_faults.ALL as error:
                found.append(failed(check, connection_faults.explain(error, settings.proxy_address)[0]))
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


async def _commands(client: discord.Client, has_started: bool) -> Finding:
    bot = DniBot(Path("never-opened.db"))  # it never logs in, and so never opens a database
    await bot.load_extension("cogs.commands")
    ours = await registration.wanted(bot.tree)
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
