"""The checks that ask Discord. They only read, and never use the gateway, whose logins are rationed."""

import asyncio
from collections.abc import Collection
from pathlib import Path

import discord
from discord.http import HTTPClient

from bot.cli import connection_faults
from bot.cli.doctor.findings import Finding, failed, ok, skipped, warning
from bot.client import DniBot
from bot.config import proxies
from bot.discord_api import permissions, registration
from data.queries import registrations

PATIENCE_SECONDS = 10
SERVERS_AT_ONCE = 200  # the most that Discord lists in one answer
_NAMED_SERVERS = 3
_PORTAL = "https://discord.com/developers/applications"


async def findings(token: str, proxy: str | None, owners: Collection[int] | None) -> list[Finding]:
    """`owners` are the applications that the database belongs to, or None if it can't be read."""
    http = HTTPClient(asyncio.get_running_loop(), proxy=proxy)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            user = await http.static_login(token)
            application = await http.application_info()
    except connection_faults.ALL as error:
        unchecked = skipped("application, commands and servers", "Discord accepts the token")
        return [failed("token", connection_faults.explain(error, proxy)[0]), unchecked]
    else:
        application_id = int(application["id"])
        route = f", through the proxy {proxies.without_login(proxy)}" if proxy else ""
        invite = discord.utils.oauth_url(application_id, permissions=permissions.INVITED)
        return [
            ok("token", f"Discord accepts it as the bot {user['username']!r}{route}."),
            _ownership(application_id, owners),
            *_portal(application.get("interactions_endpoint_url"), application.get("bot_require_code_grant")),
            await _commands(http, application_id, has_started=owners is None or bool(owners)),
            await _servers(http),
            ok("invite link", invite),
        ]
    finally:
        await http.close()


def _ownership(application_id: int, owners: Collection[int] | None) -> Finding:
    if owners is None:
        return skipped("application", "the database can be read")
    try:
        registrations.require_owner(owners, application_id)
    except registrations.OtherApplicationError as error:
        return failed("application", str(error))
    return ok("application", f"The database {'belongs' if owners else 'will belong'} to {application_id}.")


def _portal(endpoint: str | None, needs_code_grant: bool | None) -> list[Finding]:
    found = []
    if endpoint:
        cure = f"Clear Interactions Endpoint URL on its General Information page at {_PORTAL}."
        found.append(
            failed("application", f"Commands and clicks go to a web address, not to the bot. {cure}")
        )
    if needs_code_grant:
        cure = f"Turn off Requires OAuth2 Code Grant on its Bot page at {_PORTAL}."
        found.append(warning("application", f"The invite link won't work. {cure}"))
    return found


async def _commands(http: HTTPClient, application_id: int, has_started: bool) -> Finding:
    ours = await _our_commands()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            theirs = await registration.registered(http, application_id)
    except connection_faults.ALL as error:
        return failed("commands", connection_faults.explain(error, http.proxy)[0])
    differences = ", ".join(registration.differences(ours, theirs))
    if not differences:
        return ok(
            "commands", f"Discord has {', '.join('/' + each['name'] for each in ours)} as they should be."
        )
    if not has_started:
        return warning("commands", f"On Discord {differences}. The first start registers them: `dni run`.")
    return failed("commands", f"On Discord {differences}. Restart the bot, which registers them again.")


async def _our_commands() -> list[registration.Payload]:
    """From a client that never logs in, and so never opens a database."""
    bot = DniBot(Path("never-opened.db"))
    await bot.load_extension("cogs.commands")
    return await registration.wanted(bot.tree)


async def _servers(http: HTTPClient) -> Finding:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            servers = await http.get_guilds(SERVERS_AT_ONCE, with_counts=False)
    except connection_faults.ALL as error:
        return warning("servers", f"They can't be listed. {connection_faults.explain(error, http.proxy)[0]}")
    if not servers:
        return warning("servers", "The bot is in no server. Open the invite link and choose yours.")
    count = f"{len(servers)} or more" if len(servers) == SERVERS_AT_ONCE else str(len(servers))
    line = f"The bot is in {count} {'server' if len(servers) == 1 else 'servers'}."
    needed = permissions.to_post_pictures(in_thread=False)
    gaps = []
    for server in servers:
        held = discord.Permissions(int(server.get("permissions", needed.value)))
        if lacking := [name.replace("_", " ") for name, lacks in permissions.lacking(needed, held) if lacks]:
            gaps.append(f"{server.get('name')!r} ({', '.join(lacking)})")
    if not gaps:
        return ok("servers", line)
    named = "; ".join(gaps[:_NAMED_SERVERS])
    cure = "Unless its channels allow them, open the invite link for that server again."
    return warning("servers", f"{line} Its roles lack permissions in {len(gaps)}, such as {named}. {cure}")
