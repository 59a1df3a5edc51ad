"""Registering the slash commands, in every language and only when Discord's differ from ours."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.http import HTTPClient, Route

from bot.i18n.commands import Translator
from data.database import Database
from data.queries import registrations

log = logging.getLogger(__name__)

Payload = Mapping[str, Any]

# The type of the command that launches an application's Activity. Discord refuses an overwrite without it.
ENTRY_POINT = 4

# Discord adds fields of its own, and may leave out any that has its default.
_DEFAULTS: dict[str, object] = {"type": 1, "required": False, "autocomplete": False, "nsfw": False}
_PLAIN = ("name", "description", "value", "min_value", "max_value", "min_length", "max_length")
_UNORDERED = ("contexts", "integration_types", "channel_types")


async def register(
    tree: app_commands.CommandTree[discord.Client],
    database: Database,
    application_id: int,
    request_seconds: float = 20,
) -> dict[str, int]:
    """Returns the ids of the top-level commands, by name. Refuses another application's database."""
    await database.commit(registrations.claim, application_id)
    ours = await wanted(tree)
    theirs = await asyncio.wait_for(registered(tree.client.http, application_id), request_seconds)
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    last_sent = await database.read(registrations.digest, application_id)
    reasons = differences(ours, theirs)
    # The digest also notices an upgrade that changes a field which is not compared.
    if reasons or last_sent not in (None, digest):
        kept = [command for command in theirs if command.get("type") == ENTRY_POINT]
        payload: Any = [*ours, *kept]
        overwriting = tree.client.http.bulk_upsert_global_commands(application_id, payload)
        # A longer wait, to outlast a rate limit after several starts in a row.
        theirs = list(await asyncio.wait_for(overwriting, 4 * request_seconds))
        log.info("registered the slash commands: %s", ", ".join(reasons) or "this version's are new")
    if last_sent != digest:
        await database.commit_unsynced(registrations.save, application_id, digest)
    return {command["name"]: int(command["id"]) for command in _slash_commands(theirs)}


async def wanted(tree: app_commands.CommandTree[discord.Client]) -> list[Payload]:
    translator = Translator()
    await tree.set_translator(translator)
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


async def registered(http: HTTPClient, application_id: int) -> list[Payload]:
    # `fetch_commands` can't ask for the translations.
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    return list(await http.request(route, params={"with_localizations": "true"}))


def differences(ours: Sequence[Payload], theirs: Sequence[Payload]) -> list[str]:
    """What is wrong on Discord's side, such as "/roll is missing"."""
    expected, found = (
        {each["name"]: _essence(each) for each in _slash_commands(side)} for side in (ours, theirs)
    )
    return [
        f"/{name} is {'missing' if name not in found else 'different' if name in expected else 'not ours'}"
        for name in sorted(expected.keys() | found.keys())
        if expected.get(name) != found.get(name)
    ]


def _slash_commands(commands: Sequence[Payload]) -> list[Payload]:
    return [command for command in commands if command.get("type") != ENTRY_POINT]


def _essence(node: Payload) -> dict[str, object]:
    """A command, an option or a choice, in a form that is equal whenever the meaning is."""
    essence: dict[str, object] = {field: node.get(field) for field in _PLAIN}
    essence |= {field: node.get(field) or default for field, default in _DEFAULTS.items()}
    essence |= {field: set(node.get(field) or ()) for field in _UNORDERED}
    essence |= {field: [_essence(each) for each in node.get(field) or ()] for field in ("options", "choices")}
    for field in ("name", "description"):
        translations = node.get(f"{field}_localizations") or {}
        essence[f"{field}s"] = {key: text for key, text in translations.items() if text != node.get(field)}
    permissions = node.get("default_member_permissions")  # sent as a number, returned as a string
    return essence | {"permissions": None if permissions is None else int(permissions)}
