"""The words of the slash commands, in each client's language."""

import unicodedata
from collections.abc import Callable

import discord
from discord import app_commands

from bot.i18n import languages
from bot.i18n.catalogue import FALLBACK, say
from game.language import Language

LONGEST_NAME = 32
LONGEST_TEXT = 100  # a description, or a choice


def phrase(key: str) -> app_commands.locale_str:
    """A catalogue message as a description, option name or choice. Command names are never translated."""
    return app_commands.locale_str(say(FALLBACK, key), key=key)


def worded(words: Callable[[Language], str]) -> app_commands.locale_str:
    """A choice whose words come from no single message, such as a language's name."""
    return app_commands.locale_str(words(FALLBACK), words=words)


def translation(string: app_commands.locale_str, language: Language) -> str:
    if key := string.extras.get("key"):
        return say(language, key)
    words = string.extras.get("words")
    return words(language) if words else string.message


def is_option_name(text: str) -> bool:
    """Discord's rule: letters, digits, - and _, in lower case. Devanagari and Thai need their marks too."""
    scripts_with_marks = ("DEVANAGARI", "THAI")
    return (
        0 < len(text) <= LONGEST_NAME
        and text == text.lower()
        and all(
            letter.isalnum() or letter in "-_" or unicodedata.name(letter, "").startswith(scripts_with_marks)
            for letter in text
        )
    )


class Translator(app_commands.Translator):
    """Leaves in English what Discord would refuse, since one bad word would cost every command."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language = languages.of_client(locale)
        if language is FALLBACK or not string.extras:
            return None
        text = translation(string, language)
        if getattr(context, "location", None) is app_commands.TranslationContextLocation.parameter_name:
            parameter: app_commands.Parameter = context.data  # type: ignore[attr-defined]
            return text if is_option_name(text) and not namesakes(parameter, language) else None
        return text if 0 < len(text) <= LONGEST_TEXT else None


def namesakes(parameter: app_commands.Parameter, language: Language) -> list[str]:
    """The command's other options that have this one's translated name, in that language or in English."""

    def translated(option: app_commands.Parameter) -> str:
        return translation(option.locale_name, language) if option.locale_name else option.display_name

    others = (other for other in parameter.command.parameters if other.name != parameter.name)
    return [
        other.name for other in others if translated(parameter) in (translated(other), other.display_name)
    ]
