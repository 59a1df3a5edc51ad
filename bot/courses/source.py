"""The shape of `course.toml` and `sounds.toml`. docs/courses.md explains each field."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from bot.i18n import folders
from bot.i18n.catalogue import FALLBACK

SOUNDS = "sounds.toml"

DayCode = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAY_CODES: tuple[DayCode, ...] = get_args(DayCode)


class CourseError(ValueError):
    """A course's file can't be used. Each argument is one fault."""


def _with_english(translations: dict[str, str]) -> dict[str, str]:
    if FALLBACK not in translations:
        raise ValueError(f"it needs {FALLBACK}, which every other language falls back on")
    return translations


Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,39}$")]
NonEmpty = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Translated = Annotated[dict[str, NonEmpty], AfterValidator(_with_english)]
DaySets = Annotated[list[Annotated[list[DayCode], Field(min_length=1)]], Field(min_length=1)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", alias_generator=lambda name: name.replace("_", "-"))


class Wrong(_Section):
    text: NonEmpty
    why: Id
    offered: bool = True


class Entry(_Section):
    id: Id
    text: NonEmpty
    meaning: Id | Translated
    example: Translated | None = None
    days: Literal["each", "any"] | DaySets | None = None
    shift: int | None = None
    also: list[NonEmpty] = []
    within: Id | None = None
    about: str | None = None
    wrong: list[Wrong] = []
    note: Id | None = None
    group: Id | None = None
    given: Id | None = None
    answer: Id | None = None


class CardExtras(_Section):
    also: list[NonEmpty] = []
    wrong: list[Wrong] = []
    note: Id | None = None


class UnitSource(_Section):
    id: Id
    title: Translated | None = None
    optional: bool = False
    cards: list[str] = []
    item: list[Entry] = []


class CourseSource(_Section):
    alike: list[DayCode] = list(DAY_CODES)
    other_forms: list[NonEmpty] = []
    forms: dict[Id, Annotated[list[str], Field(min_length=7, max_length=7)]] = {}
    synonyms: dict[str, list[NonEmpty]] = {}
    stand_ins: dict[Annotated[str, StringConstraints(min_length=1, max_length=1)], NonEmpty] = {}
    sentences: dict[Id, list[NonEmpty]] = {}
    cards: dict[str, CardExtras] = {}
    unit: Annotated[list[UnitSource], Field(min_length=1, max_length=20)]
    notes: dict[Id, Translated] = {}
    pronunciation: dict[str, NonEmpty] = {}


class SoundsSource(_Section):
    letters: dict[NonEmpty, str]
    key: dict[NonEmpty, NonEmpty] = {}


Shape = TypeVar("Shape", bound=_Section)


def read(path: Path, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate(tomllib.loads(folders.read(path)))
    except OSError as error:
        raise CourseError(f"it cannot be read: {error.strerror}") from error
    except ValidationError as error:
        faults = (f"{_place(each['loc'])}: {each['msg']}" for each in error.errors())
        raise CourseError(*faults) from error
    except ValueError as error:
        raise CourseError(f"bad syntax: {error}") from error


def _place(path: tuple[int | str, ...]) -> str:
    """Counted from one, and without pydantic's names for the sides of a union."""
    steps = (step + 1 if isinstance(step, int) else step for step in path)
    return " ".join(str(step) for step in steps if "[" not in str(step) and "constrained" not in str(step))
