"""A whole course as flashcards: a package for Anki, and a text file for other programs too."""

import csv
import hashlib
import io
import re
import sqlite3
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import count

from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import Upload

_NAME = "Dni Tygodnia"
# Anki knows the note type by this id, so other fields or cards would need another id.
_NOTE_TYPE_ID = 1_733_901_447
_FIELDS = ("Phrase", "Meaning", "Sound", "Key", "Example", "Translation")
_PHRASE = "{{Phrase}}<p>{{Example}}</p>"
_MEANING = "{{Meaning}}<p>{{Translation}}</p>"
_SOUND = "<p>{{Sound}}<br><small>{{Key}}</small></p>"
_LANGUAGE = "<p>{{Subdeck}}</p>"  # "Monday" is a front in every course
_CARDS = (("Understand", _LANGUAGE + _PHRASE, _MEANING), ("Say", _LANGUAGE + _MEANING, _PHRASE))
_STYLE = ".card { font: 28px sans-serif; text-align: center } p { font-size: 18px; opacity: 0.75 }"
_NO_MARKUP = str.maketrans("<>[]", "‹›()")  # for a deck's name, which Anki shows as HTML
_FIRST_WRITTEN_AT = 1_700_000_000


@dataclass(frozen=True, slots=True)
class _Note:
    name: str  # stays the same when the course is reworded
    fields: tuple[str, ...]  # as HTML, in the order of _FIELDS
    tag: str


@lru_cache(maxsize=12)
def files(glossary: Glossary) -> tuple[Upload, ...]:
    """Too slow for the event loop, unless cached."""
    course, notes = glossary.course, list(_notes(glossary))
    stem, title = f"dni-tygodnia-{course.language}-{glossary.reader}", glossary.name
    if course.only_lists:
        [unit] = course.units
        stem = f"dni-tygodnia-{unit.id.replace(':', '-')}"
        title = re.sub(":+", ":", glossary.title(unit)).lstrip(":")  # two would begin a deck inside this one
        title = title.translate(_NO_MARKUP)
    return (
        Upload(f"{stem}.apkg", _package(stem, title, notes), glossary.say("alt-anki-package")),
        Upload(f"{stem}.txt", _text(stem, title, notes), glossary.say("alt-anki-text")),
    )


def _notes(glossary: Glossary) -> Iterator[_Note]:
    for unit in glossary.course.units:
        for item, phrase in unit.listed():
            text = phrase.text
            sound = glossary.sound(text), glossary.sound_key(text)
            sides = map(_inert, (text, glossary.word(phrase.meaning)))
            rest = (escape(field, quote=False) for field in (*sound, *glossary.example(phrase)))
            name = item.id if phrase.card else f"{item.id} {phrase.column}"
            yield _Note(name, (*sides, *rest), unit.id)


def _inert(text: str) -> str:
    """As HTML in which Anki finds no sound, formula or comment, and a spreadsheet no formula."""
    return re.sub(r"[\[\\]|^[=+@#-]", lambda found: f"&#{ord(found[0])};", escape(text, quote=False))


def _package(stem: str, title: str, notes: list[_Note]) -> bytes:
    import genanki  # only here, since most of the bot's runs never need it

    cards = [
        {"name": name, "qfmt": front, "afmt": "{{FrontSide}}<hr id=answer>" + back + _SOUND}
        for name, front, back in _CARDS
    ]
    note_type = genanki.Model(_NOTE_TYPE_ID, _NAME, [{"name": name} for name in _FIELDS], cards, _STYLE)
    deck = genanki.Deck(int(_digest(stem)[:10], 16), f"{_NAME}::{title}")
    for place, note in enumerate(notes, start=1):
        guid = _digest(f"{stem}.apkg {note.name}")
        deck.add_note(genanki.Note(note_type, list(note.fields), tags=[note.tag], guid=guid, due=place))
    # genanki's own `write_to_file` leaves a temporary file behind each time.
    with closing(sqlite3.connect(":memory:")) as collection:
        genanki.Package(deck).write_to_db(collection.cursor(), _written_at(), count(_FIRST_WRITTEN_AT * 1000))
        collection.commit()
        package = io.BytesIO()
        with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("collection.anki2", collection.serialize())
            archive.writestr("media", "{}")
    return package.getvalue()


def _written_at() -> int:
    """Anki keeps the newer of two versions of a note, so ours are dated by a clock ten times too slow.

    A corrected course is then newer than the one before it, and older than any edit by a learner.
    """
    return _FIRST_WRITTEN_AT + int(time.time() - _FIRST_WRITTEN_AT) // 10


def _text(stem: str, title: str, notes: list[_Note]) -> bytes:
    """A front, a back, a tag and an id. By the id, Anki never takes a learner's own note for one of ours."""
    # Anki names its plain note type in its own language, and passes over the names that it doesn't have.
    note_types = dict.fromkeys(say(language, "anki-basic") for language in languages.for_messages())
    headers = ["separator:tab", "html:true", *(f"notetype:{name}" for name in note_types)]
    headers += [f"deck:{_NAME}::{title}", "tags column:3", "guid column:4", "if matches:keep current"]
    file = io.StringIO()
    file.writelines(f"#{header}\n" for header in headers)
    rows = csv.writer(file, delimiter="\t", lineterminator="\n")
    for note in notes:
        phrase, *back = note.fields
        front = f"{phrase}<br>({_inert(title)})"
        rows.writerow((front, "<br>".join(filter(None, back)), note.tag, _digest(f"{stem}.txt {note.name}")))
    return file.getvalue().encode()


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]
