"""Each language's course and respelling, read once."""

import logging
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from bot.courses import meanings, source
from bot.courses.building import build
from bot.i18n import folders, languages
from bot.i18n.catalogue import FALLBACK
from game.language import Language
from game.practice import lists
from game.practice.course import Course
from game.practice.sounds import Respelling
from game.word_list import WordList

log = logging.getLogger(__name__)


def course(language: Language) -> Course | None:
    """None if the language has no course that can be used. `dni languages` says why."""
    if language not in languages.for_cards():
        return None
    return _course(language, folders.folder(language) / folders.COURSE)


def build_all() -> None:
    """A course takes a tenth of a second to build, so the bot does this on a thread as it starts."""
    for language in languages.for_cards():
        course(language)


def course_for(
    language: Language, topics: tuple[str, ...], word_lists: tuple[WordList, ...]
) -> Course | None:
    """The course that has these topics. `word_lists` are those among them, and each becomes a unit."""
    if not word_lists:
        return course(language)
    return _with_lists(language, word_lists, with_units=len(topics) > len(word_lists))


def of_list(word_list: WordList) -> Course:
    return _with_lists(word_list.cards, (word_list,), with_units=False)


@lru_cache(maxsize=32)
def _with_lists(language: Language, word_lists: tuple[WordList, ...], with_units: bool) -> Course:
    units = tuple(map(lists.unit, word_lists))
    if with_units and (own := course(language)):
        return replace(own, units=own.units + units)
    spelt_like = course(word_lists[0].cards)
    return Course(language, (), units, (), {}, {}, frozenset(), spelt_like.stand_ins if spelt_like else {})


def unit_titles(cards: Language, reader: Language) -> dict[str, str]:
    found = course(cards)
    return {unit.id: meanings.word(reader, unit.title) for unit in found.units} if found else {}


def unit_ids(cards: Language) -> list[str]:
    return list(unit_titles(cards, FALLBACK))


def respelling(reader: Language) -> Respelling:
    """The reader's own, or else English."""
    found = (_respelling(folders.folder(language) / folders.SOUNDS) for language in (reader, FALLBACK))
    return next(filter(None, found), Respelling({}))


@cache
def _course(language: Language, path: Path) -> Course | None:
    try:
        return build(language, folders.read_toml(path, source.CourseSource))
    except folders.FileError as error:
        log.warning("the course in %s is left out: %s", path, error.args[0])
        return None


@cache
def _respelling(path: Path) -> Respelling | None:
    try:
        sounds = folders.read_toml(path, source.SoundsSource) if path.exists() else None
    except folders.FileError as error:
        log.warning("%s is left out: %s", path, error.args[0])
        return None
    return Respelling(sounds.letters, sounds.key) if sounds else None
