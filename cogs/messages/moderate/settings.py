"""A server's settings."""

from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.wording import clock_length
from data.queries.guilds import GuildSettings
from game.language import Language


def summary(language: Language, settings: GuildSettings, changed: bool) -> str:
    def switch(on: bool) -> str:
        return say(language, "yes" if on else "no")

    role, chosen = settings.moderator_role, settings.language
    body = say(
        language,
        "settings-summary",
        clock=clock_length(language, settings.options().clock),
        mode=say(language, f"mode-{settings.mode}"),
        pace=say(language, f"pace-{settings.pace}"),
        finish=say(language, f"finish-{settings.finish}"),
        language=languages.name(chosen, language) if chosen else say(language, "language-auto"),
        cards=languages.name(settings.cards, language),
        threads=switch(settings.threads),
        longest=clock_length(language, settings.max_turn_seconds or 0),
        games=settings.games_per_member or say(language, "settings-no-limit"),
        layout=say(language, f"layout-{settings.layout}"),
        tidy=switch(settings.tidy),
        notify=switch(settings.notify),
        role=f"<@&{role}>" if role else say(language, "settings-no-role"),
    )
    return f"{say(language, 'settings-saved' if changed else 'settings-title')}\n{body}"
