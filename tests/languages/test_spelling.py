"""Every word of each language against Debian's hunspell dictionary for it."""

import os
import re
import shutil
import subprocess
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast

from bot.cli.languages.source import nodes, read
from bot.i18n import folders, languages
from game.language import Language
from tests.support.course_texts import course_texts

DICTIONARIES = {"pl": "pl_PL", "en": "en_GB", "uk": "uk_UA", "de": "de_DE", "es": "es_ES", "fr": "fr_FR"}
SLIPS = {"pl": "śroa", "en": "Wensday", "uk": "пятниця", "de": "Mitwoch", "es": "miercoles", "fr": "apres"}
CYRILLIC = re.compile("[а-яґєії]", re.IGNORECASE)
ALLOWED = Path(__file__).parent / "allowed_words"
NOT_WORDS = re.compile(r"`[^`]*`|<[^>]*>|https?://\S+|[\w-]*\.(?:csv|txt|json|apkg)\b")
WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def catalogue_texts(language):
    """Each pattern's own words, with a digit wherever something is put in."""
    for key, text in read(language).texts.items():
        if key.startswith("picture-short-day-"):  # no words, and tested against CLDR
            continue
        for pattern in nodes(text.pattern, ast.Pattern):
            yield "".join(
                each.value if isinstance(each, ast.TextElement) else "0" for each in pattern.elements
            )


def words(texts):
    return {word for text in texts for word in WORD.findall(NOT_WORDS.sub(" ", text))}


def translations(node):
    """Every table of one text in several languages: a course's notes, and its own titles and meanings."""
    if (
        isinstance(node, dict)
        and isinstance(node.get("en"), str)
        and node.keys() <= {*languages.for_messages()}
    ):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from translations(child)


@cache
def explanations():
    """The words in which each course speaks to each reader, by (course, reader)."""
    found = defaultdict(set)
    for code in DICTIONARIES:
        file = folders.folder(Language(code)) / folders.COURSE
        for table in translations(tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}):
            for reader in table.keys() & DICTIONARIES.keys():
                found[code, reader] |= words([re.sub(r"\{[^}]*\}", " ", table[reader])])
    return found


@cache
def own_words(code):
    return words([*catalogue_texts(Language(code)), *course_texts(Language(code))])


@cache
def unknown(code):
    """Of all the words that may be in this language, those that neither its dictionary nor its list has."""
    dictionary = Path("/usr/share/hunspell") / f"{DICTIONARIES[code]}.dic"
    if not (shutil.which("hunspell") and dictionary.exists()) and not os.environ.get("CI"):
        pytest.skip(f"needs hunspell and its dictionary {dictionary.stem}")
    asked = own_words(code).union(
        [SLIPS[code]], *(said for pair, said in explanations().items() if code in pair)
    )
    answer = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dictionary.with_suffix(""), "-L"],
        input="".join(f"{word}\n" for word in sorted(asked)),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    # hunspell passes over a word in another alphabet.
    foreign = {word for word in asked if bool(CYRILLIC.search(word)) != (code == "uk")}
    return (set(answer.stdout.split()) | foreign) - allowed("all") - allowed(code)


def allowed(name):
    lines = (ALLOWED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


@pytest.mark.parametrize("code", DICTIONARIES)
def test_the_catalogue_and_the_courses_phrases(code):
    assert SLIPS[code] in unknown(code)
    wrong = own_words(code) & unknown(code)
    assert not wrong, f"correct these, or add them to {code}.txt: {' '.join(sorted(wrong))}"


@pytest.mark.parametrize("reader", DICTIONARIES)
def test_each_word_of_a_courses_notes_is_the_readers_or_the_courses(reader):
    assert explanations()["pl", reader]
    wrong = {
        f"{word} ({code})"
        for code in DICTIONARIES
        for word in explanations()[code, reader] & unknown(reader) & unknown(code)
    }
    assert not wrong, f"correct these, or add them to their course's list: {', '.join(sorted(wrong))}"
