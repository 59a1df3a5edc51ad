"""The folders in `bot/locales`, and what each declares about its language in `language.toml`."""

import logging
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import discord

from game.language import Language

log = logging.getLogger(__name__)

ROOT = Path(__file__).parent.parent / "locales"
DECLARATION = "language.toml"
COURSE = "course.toml"
_LAST = 1000


class DeclarationError(ValueError):
    """A folder doesn't say properly which language it holds."""


@dataclass(frozen=True, slots=True)
class Declaration:
    language: Language
    name: str  # in the language itself
    locales: tuple[discord.Locale, ...]  # of the Discord clients that it serves
    order: int  # in lists of languages


def folder(language: Language) -> Path:
    return ROOT / language.value


def every_folder() -> list[Path]:
    return sorted(path for path in ROOT.iterdir() if path.is_dir() and path.name[0] not in "._")


def catalogue_files(language: Language) -> list[Path]:
    return sorted(folder(language).glob("[!.]*.ftl"))


def read(file: Path) -> str:
    """Whichever editor saved it: some put a mark at the start, and some store accents apart from letters."""
    return unicodedata.normalize("NFC", file.read_text(encoding="utf-8-sig"))


def has_course(language: Language) -> bool:
    return (folder(language) / COURSE).is_file()


@cache
def declared() -> dict[Language, Declaration]:
    """Every language that is installed, in order. One faulty folder doesn't keep the others from playing."""
    found = []
    for path in every_folder():
        try:
            found.append(read_declaration(path))
        except DeclarationError as error:
            log.warning("the language in %s is left out: %s", path, error)
    return {each.language: each for each in sorted(found, key=lambda each: each.order)}


def read_declaration(path: Path) -> Declaration:
    try:
        language = Language(path.name)
    except ValueError:
        raise DeclarationError("the folder's name is not a language code such as uk or pt-BR") from None
    try:
        fields = tomllib.loads(read(path / DECLARATION))
    except OSError as error:
        raise DeclarationError(f"{DECLARATION} cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise DeclarationError(f"bad syntax: {error}") from error

    name, codes, order = fields.pop("name", None), fields.pop("locales", None), fields.pop("order", _LAST)
    if fields:
        raise DeclarationError(f"unknown field {next(iter(fields))}; there are name, locales and order")
    if not isinstance(name, str) or not name.strip():
        raise DeclarationError('it needs the language\'s own name, such as name = "Deutsch"')
    if not isinstance(codes, list):
        raise DeclarationError('it needs a list of Discord\'s locales, such as locales = ["de"]')
    if not isinstance(order, int):
        raise DeclarationError("order must be a whole number")
    known = [locale.value for locale in discord.Locale]
    if unknown := [code for code in codes if code not in known]:
        raise DeclarationError(f"Discord has no locale {unknown[0]}; it has {', '.join(sorted(known))}")
    return Declaration(language, name.strip(), tuple(map(discord.Locale, codes)), order)
