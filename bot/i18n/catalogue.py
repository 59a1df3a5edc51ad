"""The Fluent catalogues in `bot/locales`, one folder a language."""

from functools import cache, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle, FluentResource

from game.options import Language


class CatalogueError(LookupError):
    """A message is missing or was given the wrong arguments."""


@cache
def bundle(language: Language) -> FluentBundle:
    catalogue = FluentBundle([language.value], use_isolating=False)
    for file in (resources.files("bot") / "locales" / language.value).iterdir():
        if file.name.endswith(".ftl"):
            catalogue.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return catalogue


@lru_cache(maxsize=4096)
def say(language: Language, key: str, /, **arguments: str | int) -> str:
    """Format a message, or its attribute with `message.attribute`.

    Pass ids as strings: Fluent groups the digits of a number.
    """
    name, _, attribute = key.partition(".")
    try:
        message = bundle(language).get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
    except LookupError as error:
        raise CatalogueError(f"{language} has no message {key}") from error
    if pattern is None:
        raise CatalogueError(f"{language} message {key} has only attributes")
    text, errors = bundle(language).format_pattern(pattern, arguments)
    if errors:
        raise CatalogueError(f"{language} message {key}: {errors[0]}")
    return str(text)
