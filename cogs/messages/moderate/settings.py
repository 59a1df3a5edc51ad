"""A server's settings."""

from bot.i18n.catalogue import say
from cogs.messages.wording import clock_length
from data.guilds import GuildSettings
from game.options import Language


def summary(language: Language, settings: GuildSettings, changed: bool) -> str:
    role = settings.moderator_role
    body = say(
        language,
        "settings-summary",
        clock=clock_length(language, settings.turn_seconds),
        mode=say(language, f"mode-{settings.mode}"),
        finish=say(language, f"finish-{settings.finish}"),
        language=say(language, f"language-{settings.language or 'auto'}"),
        cards=say(language, f"language-{settings.cards}"),
        role=f"<@&{role}>" if role else say(language, "settings-no-role"),
        notify=say(language, "yes" if settings.notify else "no"),
    )
    return f"{say(language, 'settings-saved' if changed else 'settings-title')}\n{body}"
