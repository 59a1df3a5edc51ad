"""The settings of the server that an interaction came from."""

from dataclasses import replace

from bot.i18n import languages
from cogs.interactions.caller import Caller
from data.queries import guilds
from data.queries.guilds import GuildSettings


async def settings(caller: Caller) -> GuildSettings:
    return usable(await caller.bot.database.read(guilds.settings, caller.guild_id))


def usable(settings: GuildSettings) -> GuildSettings:
    """A language whose folder has been removed gives way to the default."""
    return replace(
        settings,
        language=settings.language if settings.language in languages.for_messages() else None,
        cards=settings.cards if settings.cards in languages.for_cards() else GuildSettings().cards,
    )
