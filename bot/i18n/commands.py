"""The words of the slash commands, in each client's language."""

import discord
from discord import app_commands

from bot.i18n.catalogue import say
from game.language import Language


def phrase(key: str) -> app_commands.locale_str:
    """A catalogue message as a description, option name or choice. Command names are never translated."""
    return app_commands.locale_str(say(Language.EN, key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        key = string.extras.get("key")
        return say(Language.PL, key) if key and locale is discord.Locale.polish else None
