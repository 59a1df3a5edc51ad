"""The Fluent catalogues in `bot/locales`, one folder a language."""

import logging
from functools import cache, lru_cache

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.i18n import folders
from game.language import Language

log = logging.getLogger(__name__)

FALLBACK = Language.EN


class CatalogueError(LookupError):
    """A message is missing or was given the wrong arguments."""


@cache
def bundle(language: Language) -> FluentBundle:
    """Empty for a language that has no folder. One that CLDR doesn't know counts as English does."""
    catalogue = FluentBundle([language.value, FALLBACK.value], use_isolating=False)
    for file in folders.catalogue_files(language):
        try:
            catalogue.add_resource(FluentParser(with_spans=False).parse(folders.read(file)))
        except folders.FileError as error:
            log.warning("%s is left out: %s", file, error)
    return catalogue


def has(key: str) -> bool:
    return bundle(FALLBACK).has_message(key)


@lru_cache(maxsize=8192)
def say(language: Language, key: str, /, **arguments: str | int) -> str:
    """Format a message, or its attribute with `message.attribute`; in English if it is missing or broken.

    Pass ids as strings: Fluent groups the digits of a number.
    """
    try:
        return _format(language, key, arguments)
    except CatalogueError:
        if language is FALLBACK:
            raise
        return _format(FALLBACK, key, arguments)


def _format(language: Language, key: str, arguments: dict[str, str | int]) -> str:
    name, _, attribute = key.partition(".")
    try:
        message = bundle(language).get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
    except LookupError as error:
        raise CatalogueError(f"{language} has no message {key}") from error
    if pattern is None:
        raise CatalogueError(f"{language} message {key} has only attributes")
    try:
        text, errors = bundle(language).format_pattern(pattern, arguments)
    except RecursionError:  # Fluent notices a loop only in a message that has other words too
        raise CatalogueError(f"{language} message {key} quotes itself") from None
    if errors:
        raise CatalogueError(f"{language} message {key}: {errors[0]}")
    if not str(text).strip() and language is not FALLBACK:  # Discord refuses an empty label or message
        raise CatalogueError(f"{language} message {key} is empty")
    return str(text)
