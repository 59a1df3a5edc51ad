"""Every word of each language against Debian's hunspell dictionary for it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fluent.syntax import ast

from bot.i18n.checks.source import nodes, read
from game.language import Language

DICTIONARIES = {"pl": "pl_PL", "en": "en_GB", "uk": "uk_UA", "de": "de_DE", "es": "es_ES", "fr": "fr_FR"}
ALLOWED = Path(__file__).parent / "allowed_words"
NOT_WORDS = re.compile(r"`[^`]*`|<[^>]*>|https?://\S+|[\w-]*\.(?:csv|txt|json)\b")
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


def misspelt(code, texts):
    dictionary = Path("/usr/share/hunspell") / DICTIONARIES[code]
    if not (shutil.which("hunspell") and dictionary.with_suffix(".dic").exists()) and not os.environ.get(
        "CI"
    ):
        pytest.skip(f"needs hunspell and its dictionary {dictionary.name}")
    words = {word for text in texts for word in WORD.findall(NOT_WORDS.sub(" ", text))}
    answer = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dictionary, "-L"],
        input="".join(f"{word}\n" for word in sorted(words)),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return set(answer.stdout.split())


def allowed(name):
    lines = (ALLOWED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


@pytest.mark.parametrize(
    ("code", "slip"),
    [
        ("pl", "śroa"),
        ("en", "Wensday"),
        ("uk", "пятниця"),
        ("de", "Mitwoch"),
        ("es", "miercoles"),
        ("fr", "apres"),
    ],
)
def test_hunspell_finds_no_mistake_but_the_one_put_in(code, slip):
    texts = [slip, *catalogue_texts(Language(code))]
    found = misspelt(code, texts) - allowed("all") - allowed(code)
    assert slip in found
    assert found == {slip}, f"correct these, or add them to {code}.txt: {' '.join(sorted(found - {slip}))}"
