"""What is wrong with a language's course and respelling, for `dni languages`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from bot.courses import library, meanings, source
from bot.courses.building import DAY_ENTRY, build
from bot.i18n import folders, languages
from bot.i18n.catalogue import CatalogueError
from game.cards import CARDS
from game.language import Language
from game.practice import choices
from game.practice.course import Course, Phrase, Task
from game.practice.memory import card_item
from game.practice.sounds import STRESS, Respelling, UnknownSoundError, transcribe
from rendering.learning import can_title

LONGEST_CHOICE = 80  # a button's label
LONGEST_NOTE = 400


def faults(language: Language) -> list[tuple[Path, str]]:
    """Each fault with its file. A language needs neither file."""
    found: list[tuple[Path, str]] = []
    for name, check in ((folders.COURSE, _course_faults), (folders.SOUNDS, _sound_faults)):
        path = folders.folder(language) / name
        try:
            found += [(path, fault) for fault in check(language, path)] if path.exists() else []
        except (folders.FileError, CatalogueError) as error:
            found += [(path, fault) for fault in error.args]
    return list(dict.fromkeys(found))


def _course_faults(language: Language, path: Path) -> Iterator[str]:
    course = build(language, folders.read_toml(path, source.CourseSource))
    if not any(item.id.startswith(f"{DAY_ENTRY}-") for item in course.units[0].items):
        yield f"the first unit must teach the item {DAY_ENTRY}"
    if missing := [key for key in CARDS if card_item(key) not in course.items]:
        yield f"no unit has the cards {', '.join(missing)}"
    for note, translations in course.notes.items():
        if any(len(text) > LONGEST_NOTE for text in translations.values()):
            yield f"the note {note} is longer than {LONGEST_NOTE} characters"
    for words, ipa in course.pronunciation.items():
        if any("." in word and STRESS not in word for word in ipa.split()):
            yield f"the pronunciation of “{words}” has no stress mark {STRESS}"
        try:
            library.respelling(Language.EN).of(ipa)
        except UnknownSoundError as error:
            yield f"the pronunciation of “{words}” has the unknown sound {_named(error.args[0])}"
    known = {language, *languages.for_messages()}
    for unit in course.units:
        readers = unit.title.words or {language: ""}
        for title in (meanings.word(Language(code), unit.title) for code in readers if code in known):
            if not can_title(title):
                yield f"the title “{title}” doesn't fit the progress picture"
    for item in course.items.values():
        for phrase in item.phrases[:1] if item.phrases[0].card else item.phrases:
            chosen = any(Task.MEANING in tasks for tasks in item.tasks)
            yield from (f"item {item.id}: {fault}" for fault in _phrase_faults(course, phrase, chosen))


def _phrase_faults(course: Course, phrase: Phrase, chosen: bool) -> Iterator[str]:
    try:
        transcribe(phrase.text, course.pronunciation)
    except UnknownSoundError as error:
        yield f"“{error.args[0]}” has no pronunciation"
    labels = [phrase.text, *(each.text for each in phrase.mistakes if each.offered)] if chosen else []
    try:
        for reader in {course.language, *languages.for_messages()}:
            worded = meanings.word(reader, phrase.meaning)
            labels += [worded] if chosen else []
            if phrase.given:
                meanings.word(reader, phrase.given)
            else:
                meanings.example(reader, phrase.meaning, worded)
    except CatalogueError as error:
        yield str(error)
        return
    yield from (f"“{label}” is too long for a button" for label in labels if len(label) > LONGEST_CHOICE)
    word = partial(meanings.word, Language.EN)
    if chosen and len(set(choices.meanings(course, phrase, word, Random(0)))) < choices.CHOICES:
        yield "the course has too few other meanings to choose from"


def _sound_faults(language: Language, path: Path) -> Iterator[str]:
    """Only against English's sounds, so that a new course never makes a fault in another folder."""
    respelling = Respelling(folders.read_toml(path, source.SoundsSource).letters)
    for sound in library.respelling(Language.EN).letters:
        try:
            respelling.of(sound.strip("|"))
        except UnknownSoundError as error:
            yield f"the sound {_named(error.args[0])} has no letters"


def _named(sound: str) -> str:
    return f"“{sound}” (U+{ord(sound[0]):04X})"
