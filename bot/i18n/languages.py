"""The languages on offer: what each is called, how it sorts, and which of Discord's locales it serves."""

import re
import unicodedata
from functools import cache

import babel
import discord

from bot.i18n import folders
from bot.i18n.catalogue import FALLBACK, bundle
from game.board import WEEKDAYS
from game.cards import CARDS
from game.language import Language
from game.practice.spelling import bare

MOST_CHOICES = 25  # of a command's option, and of a menu
MOST_OFFERED = MOST_CHOICES - 1  # the settings add "automatic"
PRINTED_KEYS = (*(f"day-{day}" for day in WEEKDAYS), *(f"card-{key}" for key in CARDS))


@cache
def for_messages() -> tuple[Language, ...]:
    return tuple(folders.declared())[:MOST_OFFERED]


@cache
def for_cards() -> tuple[Language, ...]:
    """Those that can be learnt: no English stands in for a day or a card, and there is a course."""
    return tuple(
        language
        for language in for_messages()
        if folders.has_course(language) and all(map(bundle(language).has_message, PRINTED_KEYS))
    )


def of_messages(code: str) -> Language:
    """The language that a button or a command names. ValueError unless it is offered for messages."""
    return _among(for_messages(), code)


def of_cards(code: str) -> Language:
    """The language that a button or a command names. ValueError unless it is offered for cards."""
    return _among(for_cards(), code)


def _among(offered: tuple[Language, ...], code: str) -> Language:
    if code not in offered:
        raise ValueError(f"{code!r} is not among the languages {', '.join(offered)}")
    return Language(code)


def shown(stored: Language) -> Language:
    """The language in which something stored appears: its own, or English once that has been removed."""
    return stored if stored in folders.declared() else FALLBACK


def own_name(language: Language) -> str:
    declaration = folders.declared().get(language)
    return declaration.name if declaration else _cldr_name(language, language) or language.value


def name(language: Language, reader: Language) -> str:
    """What `language` is called in `reader`'s language, as it stands inside a sentence: "niemiecki"."""
    if language is reader:
        return own_name(language)
    return _cldr_name(language, reader) or own_name(language)


def both_names(language: Language, reader: Language) -> str:
    """For a list in which anyone must find their own: "German (Deutsch)"."""
    known_as, own = name(language, reader), own_name(language)
    return own if known_as == own else f"{known_as} ({own})"


@cache
def cldr(language: Language) -> babel.Locale | None:
    try:
        return babel.Locale.parse(language.value, sep="-")
    except (babel.UnknownLocaleError, ValueError):
        return None


def _cldr_name(language: Language, reader: Language) -> str | None:
    locale = cldr(reader) or babel.Locale(FALLBACK.value)
    found: str | None = locale.languages.get(language.value.replace("-", "_"))
    return found


def sort_key(language: Language, text: str) -> list[tuple[int, int]]:
    """Signs, numbers by their value, the language's alphabet, then other alphabets.

    An accented letter stands with its plain one, unless the alphabet has a place for it.
    """
    own = folders.declared()[shown(language)].alphabet
    letters = own + "".join(each.alphabet for each in folders.declared().values())
    folded = unicodedata.normalize("NFKC", text).casefold()
    plain = "".join(letter if letter in own else bare(letter) for letter in folded)

    def place(part: str) -> tuple[int, int]:
        if part.isdecimal():
            return 1, int(part)
        if part in letters:
            return 2, letters.index(part)
        return 3 if part.isalpha() else 0, ord(part)

    return [place(part) for part in re.findall(r"\d+|.", plain)]


@cache
def served() -> dict[discord.Locale, Language]:
    """If two folders claim a locale, the earlier has it."""
    return {
        discord.Locale(locale): language
        for language in reversed(for_messages())
        for locale in folders.declared()[language].locales
    }


def of_client(locale: discord.Locale) -> Language:
    return served().get(locale, FALLBACK)


def of_table(server: discord.Locale | None, host: discord.Locale) -> Language:
    """Only Community servers choose their locale. The rest report English, which so says nothing."""
    chosen = of_client(server) if server else Language.EN
    return of_client(host) if chosen is Language.EN else chosen
