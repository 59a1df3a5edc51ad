"""Lettering that shrinks, wraps and narrows to fit its place.

The font is Nunito Black (see `fonts/OFL.txt`), cut down to Latin and Cyrillic letters. A `prep` table turns
its hinting off, or FreeType would compute its own for every size.
"""

import re
import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from rendering.drawing import art

FONT_FILE = Path(__file__).parents[1] / "fonts" / "Nunito-Black.ttf"

_NARROWEST = 0.8
_EM = 0.93  # of a slot's size, as are the next three
_LINE_PITCH = 0.96
_LINE_HEIGHT = 1.1
_MIDDLE_TO_BASELINE = 0.3
_SMALL = 26  # below this size, letters spaced in whole pixels look uneven
_MARGIN = 8
_NO_LETTER = "\uffff"
_MOST_LINES, _MOST_WORDS = 3, 20  # every way to break the lines is tried
# The font has no narrow space or no-break hyphen, and sets the Ukrainian apostrophe too loosely.
_LOOK_ALIKES = str.maketrans("\u202f\u2011\u02bc", "\u00a0-\u2019")
# Edges are most of a picture's bytes, and two shades between ink and paper look as smooth as 254.
_EDGE_STEPS = bytes(85 * round(alpha / 85) for alpha in range(256))

# A FreeType face must not be used by two threads at once.
_font_lock = threading.Lock()


class LabelTooLongError(ValueError):
    """The words do not fit their place at a readable size."""


class Slot(NamedTuple):
    """A place for words, in pixels."""

    width: int
    height: int
    largest: int
    smallest: int


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout gives the same picture whether or not the host has libraqm.
    return ImageFont.truetype(FONT_FILE, size * _EM, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _advance(letter: str) -> float:
    """The room that a letter takes at size 1."""
    with _font_lock:
        return _font(100).getlength(letter) / 100


def _height(lines: int, size: int) -> float:
    return size * (_LINE_HEIGHT + _LINE_PITCH * (lines - 1))


def _words(text: str) -> list[str]:
    """A no-break space holds its neighbours together."""
    return re.findall(r"[^ \n]+", text.translate(_LOOK_ALIKES)) or [" "]


def _wrappings(text: str, lines: int) -> Iterator[list[str]]:
    words = _words(text)
    for breaks in combinations(range(1, len(words)), lines - 1):
        yield [" ".join(words[start:end]) for start, end in pairwise((0, *breaks, len(words)))]


@lru_cache(maxsize=1024)
def _fit(text: str, slot: Slot) -> tuple[list[str], int]:
    """The lines and the largest font size at which `text` fits."""

    def widest(lines: list[str]) -> float:
        return max(sum(map(_advance, line)) for line in lines)

    def size_of(lines: list[str]) -> int:
        return int(
            min(slot.largest, slot.width / _NARROWEST / widest(lines), slot.height / _height(len(lines), 1))
        )

    if len(_words(text)) > _MOST_WORDS:
        raise LabelTooLongError(f"{text!r} has too many words for any place")
    counts = range(1, min(len(_words(text)), _MOST_LINES) + 1)
    balanced = [min(_wrappings(text, count), key=widest) for count in counts]
    lines = max(balanced, key=size_of)
    if size_of(lines) < slot.smallest:
        raise LabelTooLongError(f"{text!r} does not fit {slot}")
    return lines, size_of(lines)


def _glyph(letter: str) -> bytes:
    image = Image.new("L", (48, 48))
    with _font_lock:
        ImageDraw.Draw(image).text((8, 36), letter, 255, _font(16), anchor="ls")
    return image.tobytes()


@lru_cache(maxsize=2048)
def _in_font(letter: str) -> bool:
    return _glyph(letter) != _glyph(_NO_LETTER)


def missing_letters(text: str) -> str:
    """The letters of `text` that the font would draw as an empty box, each once."""
    return "".join(letter for letter in dict.fromkeys("".join(_words(text))) if not _in_font(letter))


def fits(text: str, slot: Slot) -> bool:
    try:
        _fit(text, slot)
    except LabelTooLongError:
        return False
    return True


@lru_cache(maxsize=256)
def shared_by(texts: tuple[str, ...], slot: Slot) -> Slot:
    """`slot` held to the size at which all of `texts` fit, so that they match."""
    return slot._replace(largest=min(_fit(text, slot)[1] for text in texts))


@lru_cache(maxsize=64)
def _coverage(text: str, slot: Slot, outline: int) -> Image.Image:
    """How much of each pixel the letters cover, when thickened by `outline`."""
    lines, size = _fit(text, slot)
    natural = size * max(sum(map(_advance, line)) for line in lines)
    width, height = round(natural) + 2 * _MARGIN, slot.height + 2 * _MARGIN
    scale = 2 if size < _SMALL else 1
    image = Image.new("L", (width * scale, height * scale))
    for row, line in enumerate(lines):
        baseline = height / 2 + size * (_MIDDLE_TO_BASELINE + _LINE_PITCH * (row - (len(lines) - 1) / 2))
        place = (image.width / 2, round(baseline * scale))
        with _font_lock:
            ImageDraw.Draw(image).text(
                place, line, 255, _font(size * scale), anchor="ms", stroke_width=outline * scale
            )
    image = image.resize((round(width * min(1, slot.width / natural)), height), Image.Resampling.HAMMING)
    return Image.frombytes("L", image.size, image.tobytes().translate(_EDGE_STEPS))


def lettering(text: str, slot: Slot, colour: str = art.INK, outline: int = 0) -> Image.Image:
    """`text` in the middle of a transparent image, with an ink outline `outline` pixels wide."""
    covered = _coverage(text, slot, outline)
    image = Image.new("RGBA", covered.size, art.INK if outline else colour)
    if outline:
        image.paste(colour, mask=_coverage(text, slot, 0))
    image.putalpha(covered)
    return image
