"""The word list, a part at a time, and the whole of it as a file for Anki."""

import csv
import io
from collections.abc import Iterator
from html import escape

from cogs.interactions.buttons import ButtonAction, Menu, MenuItem
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import Embed, OutgoingMessage, Upload
from cogs.messages.wording import NEUTRAL
from game.cards import PLAIN_DECK
from game.practice.course import NEAR_DAYS, Phrase, Unit

BOARD = "_board"  # the first part, which no unit's id can be: the days and the plain cards
_MOST_TEXT = 4096  # of an embed


def message(glossary: Glossary, part: str = BOARD) -> OutgoingMessage:
    course = glossary.course
    title, listed = page(glossary, part)
    parts = {BOARD: glossary.say("menu-words-board")} | {
        each.id: glossary.title(each) for each in course.units[1:]
    }
    items = tuple(MenuItem(key, label, chosen=key == part) for key, label in parts.items())
    menu = Menu(ButtonAction.WORDS, (course.language, glossary.language), glossary.say("menu-words"), items)
    name = f"dni-tygodnia-{course.language}-{glossary.reader}.txt"
    return OutgoingMessage(
        glossary.say("words-intro", language=glossary.name, part=title),
        (Embed(NEUTRAL, listed),),
        ((menu,),),
        (Upload(name, anki_file(glossary), glossary.say("alt-anki-text")),),
    )


def page(glossary: Glossary, part: str) -> tuple[str, str]:
    """A part's title and its words."""
    course = glossary.course
    if unit := course.unit(part):
        title, phrases = glossary.title(unit), list(_phrases(unit))
    else:
        cards = [phrase for phrase in course.phrases if phrase.card in PLAIN_DECK]
        title, phrases = glossary.say("menu-words-board"), [*_phrases(course.units[0]), *cards]
    lines, room = [], _MOST_TEXT
    for phrase in phrases:
        line = f"**{phrase.text}** – {glossary.word(phrase.meaning)}"
        # So that the first page fits a phone, the cards that count days are pronounced on their own page.
        brief = not unit and phrase.card and abs(phrase.card.offset) > NEAR_DAYS
        if not brief and (sound := glossary.pronunciation(phrase.text)):
            line += f"\n-# {sound}"
        if (room := room - len(line) - 1) >= 0:  # the file has the rest
            lines.append(line)
    return title, "\n".join(lines)


def anki_file(glossary: Glossary) -> bytes:
    """Two fields, for Anki's Basic note, and the unit as a tag. Anki knows a note again by its front."""
    backs: dict[str, tuple[list[str], Phrase, str]] = {}
    for unit in glossary.course.units:
        for phrase in _phrases(unit):
            backs.setdefault(phrase.text, ([], phrase, unit.id))[0].append(glossary.word(phrase.meaning))
    file = io.StringIO()
    file.write(f"#separator:tab\n#html:true\n#deck:Dni Tygodnia::{glossary.name}\n#tags column:3\n")
    rows = csv.writer(file, delimiter="\t", lineterminator="\n")
    for text, (meant, phrase, tag) in backs.items():
        back = ("; ".join(meant), glossary.pronunciation(text), *glossary.example(phrase))
        rows.writerow((_html(text), "<br>".join(map(_html, filter(None, back))), tag))
    return file.getvalue().encode()


def _phrases(unit: Unit) -> Iterator[Phrase]:
    """Every form, but a sentence with changing days only once."""
    seen = set()
    for item in unit.items:
        for phrase in item.phrases[:1] if item.phrases[0].text.endswith(".") else item.phrases:
            if (phrase.text, phrase.meaning) not in seen:
                seen.add((phrase.text, phrase.meaning))
                yield phrase


def _html(text: str) -> str:
    return escape(text, quote=False)
