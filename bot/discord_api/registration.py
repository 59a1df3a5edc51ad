"""Registering the slash commands, in both languages and only when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.i18n.commands import Translator
from data import registrations
from data.database import Database

log = logging.getLogger(__name__)


async def register(
    tree: app_commands.CommandTree[discord.Client], database: Database, application_id: int
) -> dict[str, int]:
    """Returns the ids of the commands that it registered, by name."""
    translator = Translator()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest == await database.read(registrations.digest, application_id):
        return {}
    registered = await tree.sync()
    await database.note(registrations.save, application_id, digest)
    log.info("registered the slash commands")
    return {command.name: command.id for command in registered}
