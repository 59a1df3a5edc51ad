"""The one map from Discord's locales to our languages."""

import discord

from game.language import Language


def of_client(locale: discord.Locale) -> Language:
    return Language.PL if locale is discord.Locale.polish else Language.EN


def of_table(server: discord.Locale | None, host: discord.Locale) -> Language:
    """Only Community servers choose their locale. The rest report English, which so says nothing."""
    chosen = of_client(server) if server else Language.EN
    return of_client(host) if chosen is Language.EN else chosen
