"""The shape of `course.toml` and `sounds.toml`. docs/translating.md explains each field."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from bot.i18n.catalogue import FALLBACK
from bot.i18n.folders import NonEmpty

DayCode = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAY_CODES: tuple[DayCode, ...] = get_args(DayCode)


def _with_english(translations: dict[str, str]) -> dict[str, str]:
    if FALLBACK not in translations:
        raise ValueError(f"it needs {FALLBACK}, which every other language falls back on")
    return translations


Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,39}$")]
Translated = Annotated[dict[str, NonEmpty], AfterValidator(_with_english)]
DaySets = Annotated[list[Annotated[list[DayCode], Field(min_length=1)]], Field(min_length=1)]


class _Section(BaseModel, extra="forbid", alias_generator=lambda name: name.replace("_", "-")):
    """A table of the file, whose keys have hyphens."""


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
    reworded: list[NonEmpty] = []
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
    foreign_words: list[NonEmpty] = []
    endings: list[NonEmpty] = []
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
