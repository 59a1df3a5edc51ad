"""The one map from Discord's locales to our languages."""

from functools import cache

import discord

from bot.i18n import folders, languages
from bot.i18n.catalogue import FALLBACK
from game.language import Language


@cache
def served() -> dict[discord.Locale, Language]:
    """If two folders claim a locale, the earlier has it."""
    return {
        locale: language
        for language in reversed(languages.for_messages())
        for locale in folders.declared()[language].locales
    }


def of_client(locale: discord.Locale) -> Language:
    return served().get(locale, FALLBACK)


def of_table(server: discord.Locale | None, host: discord.Locale) -> Language:
    """Only Community servers choose their locale. The rest report English, which so says nothing."""
    chosen = of_client(server) if server else Language.EN
    return of_client(host) if chosen is Language.EN else chosen
