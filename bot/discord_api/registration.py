"""Registering the slash commands, in both languages and only when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.i18n.catalogue import say
from data import registrations
from data.database import Database
from game.options import Language

log = logging.getLogger(__name__)


def phrase(key: str) -> app_commands.locale_str:
    """A catalogue message as a description, option name or choice. Command names are never translated."""
    return app_commands.locale_str(say(Language.EN, key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        key = string.extras.get("key")
        return say(Language.PL, key) if key and locale is discord.Locale.polish else None


async def register(
    tree: app_commands.CommandTree[discord.Client], database: Database, application_id: int
) -> None:
    translator = Translator()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest == await database.read(registrations.digest, application_id):
        return
    await tree.sync()
    await database.note(registrations.save, application_id, digest)
    log.info("registered the slash commands")
