"""The folders in `bot/locales`: reading their files, and what each declares about its language."""

import logging
import string
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import discord
from pydantic import AfterValidator, BaseModel, StringConstraints, ValidationError

from game.language import Language

log = logging.getLogger(__name__)

ROOT = Path(__file__).parent.parent / "locales"
DECLARATION = "language.toml"
COURSE = "course.toml"
SOUNDS = "sounds.toml"

NonEmpty = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Shape = TypeVar("Shape", bound=BaseModel)


class FileError(ValueError):
    """A language's file can't be used. Each argument is one fault."""


def _known_locale(code: str) -> str:
    if code not in (known := sorted(locale.value for locale in discord.Locale)):
        raise ValueError(f"Discord has no locale {code}; it has {', '.join(known)}")
    return code


class Declaration(BaseModel, extra="forbid"):
    name: NonEmpty  # in the language itself
    locales: list[Annotated[str, AfterValidator(_known_locale)]]  # of the Discord clients that it serves
    order: int = 1000  # in lists of languages
    alphabet: str = string.ascii_lowercase  # for sorting names


def folder(language: Language) -> Path:
    return ROOT / language.value


def every_folder() -> list[Path]:
    return sorted(path for path in ROOT.iterdir() if path.is_dir() and path.name[0] not in "._")


def catalogue_files(language: Language) -> list[Path]:
    return sorted(folder(language).glob("[!.]*.ftl"))


def has_course(language: Language) -> bool:
    return (folder(language) / COURSE).is_file()


def read(file: Path) -> str:
    """Whichever editor saved it: some put a mark at the start, and some store accents apart from letters."""
    try:
        return unicodedata.normalize("NFC", file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise FileError(f"it cannot be read: {error.strerror}") from error
    except UnicodeError as error:
        raise FileError("it is not saved as UTF-8") from error


def read_toml(file: Path, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate(tomllib.loads(read(file)))
    except tomllib.TOMLDecodeError as error:
        raise FileError(f"bad syntax: {error}") from error
    except ValidationError as error:
        raise FileError(*(f"{_place(each['loc'])}: {each['msg']}" for each in error.errors())) from error


def _place(path: tuple[int | str, ...]) -> str:
    """Counted from one, and without pydantic's names for the sides of a union."""
    steps = (step + 1 if isinstance(step, int) else step for step in path)
    return " ".join(str(step) for step in steps if "[" not in str(step) and "constrained" not in str(step))


@cache
def declared() -> dict[Language, Declaration]:
    """Every language that is installed, in order. One faulty folder doesn't keep the others from playing."""
    found = []
    for path in every_folder():
        try:
            found.append(read_declaration(path))
        except FileError as error:
            log.warning("the language in %s is left out: %s", path / DECLARATION, error.args[0])
    return dict(sorted(found, key=lambda each: each[1].order))


def read_declaration(path: Path) -> tuple[Language, Declaration]:
    try:
        language = Language(path.name)
    except ValueError:
        raise FileError("the folder's name is not a language code such as uk or pt-BR") from None
    return language, read_toml(path / DECLARATION, Declaration)
