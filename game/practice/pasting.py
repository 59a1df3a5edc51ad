"""Reading a word list as it is pasted from a spreadsheet, a document or a flash-card site."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from game.word_list import Pair

# A tab or " = " parts the sides wherever it stands.
_SURE = (r"(?: [=–—-] ?)?\t(?:[=–—-]\s)?", " = ")
# These may also stand inside a side, so the one that most lines use is tried first.
_LIKELY = (r"\|", r"[=＝]+>?|->|→", r" [-‐‑−–—]+(?: |$)", "[;；؛]", r"[–—]|(?<= )-|-(?= )", "[,，،]")
# These are so common inside a side that they count only where most lines have nothing better.
_DOUBTFUL = ("[:：]", "  +", "-")

_QUOTED = re.compile(r'(?<!\w)(?:"(?:[^"\t]|"")*"|[“„][^“”\t]*[”“]|«[^»\t]*»)')
_BULLET = re.compile(r"[•◦▪▫‣●○■□➢✓☐\uf0a7\uf0b7·]\s*|[-–—*+]\s+|\(?(?:\d{1,3}|[a-z])\)\s*|[a-z]\.\t")
_NUMBER = re.compile(r"(\d{1,3})(?:\.(?!\d)|\))\s*")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Empty rows, a table's rules, and the settings at the top of a file from Anki or Excel.
_NO_WORDS = re.compile(r'[\s,;|:"=_–—•*-]*|#[a-z ]+:\S*|sep=.?')


@dataclass(frozen=True, slots=True)
class Reading:
    """Lines are counted from 1, empty ones included."""

    pairs: dict[int, Pair]
    unclear: dict[int, str]
    headings: list[int]
    repeats: list[int]


def read(text: str, is_heading: Callable[[Pair], bool]) -> Reading:
    """A title may come first, and then a row that names the columns."""
    cleaned = enumerate(map(_cleaned, text.splitlines()), 1)
    lines = {number: line for number, line in cleaned if not _NO_WORDS.fullmatch(line)}
    numbering = [int(found[1]) for line in lines.values() if (found := _NUMBER.match(line))]
    unmarked = {number: _unmarked(line, numbering) for number, line in lines.items()}
    separators = _separators(unmarked.values())
    reading, seen = Reading({}, {}, [], []), set()
    for place, (number, line) in enumerate(lines.items()):
        cells = _cells(unmarked[number], separators)
        # What looked like a bullet is a side in "+ = plus".
        pair = _pair(cells) or _pair(_cells(line, separators))
        at_the_top = place == len(reading.headings) < 2
        if at_the_top and (is_heading(pair) if pair else place == 0 and len(cells) == 1):
            reading.headings.append(number)
        elif not pair:
            reading.unclear[number] = " ".join(line.split())
        elif pair.key in seen:
            reading.repeats.append(number)
        else:
            seen.add(pair.key)
            reading.pairs[number] = pair
    return reading


def _cleaned(line: str) -> str:
    line = re.sub(r"[^\S\t]", " ", unicodedata.normalize("NFC", _UNSEEN.sub("", line)))
    return line.lstrip().rstrip(" ")


def _unmarked(line: str, numbering: Collection[int]) -> str:
    """Without its bullet or number. A number that stands in no sequence is a word, as in "3. Mai"."""
    if found := _NUMBER.match(line):
        number, rest = int(found[1]), line[found.end() :]
        if sum(abs(each - number) <= 1 for each in numbering) > 1 or (number == 1 and "1" not in rest):
            return rest
    return line[found.end() :] if (found := _BULLET.match(line)) else _unquoted(line)


def _separators(lines: Collection[str]) -> tuple[str, ...]:
    """In the order in which to try them."""
    votes = Counter(_first_in(line, (*_SURE, *_LIKELY, *_DOUBTFUL)) for line in lines)
    usual = [each for each, count in votes.items() if each and 2 * count > len(lines)]
    return (*_SURE, *usual, *_LIKELY)


def _first_in(line: str, separators: tuple[str, ...]) -> str | None:
    masked = _masked(line.rstrip("\t"))
    return next((each for each in separators if re.search(each, masked)), None)


def _masked(line: str) -> str:
    """Nothing inside quotation marks is a separator."""
    return _QUOTED.sub(lambda found: "x" * len(found[0]), line)


def _cells(line: str, separators: tuple[str, ...]) -> list[str]:
    # In a spreadsheet's rows, a tab at the end leaves a cell empty, and a comma before it parts nothing.
    separator = (
        "\t" if line.endswith("\t") and separators.count(_SURE[0]) > 1 else _first_in(line, separators)
    )
    cuts = [at for found in re.finditer(separator or "$", _masked(line)) for at in found.span()]
    cells = [line[start:end] for start, end in zip([0, *cuts[1::2]], [*cuts[::2], None], strict=True)]
    return [_unquoted(" ".join(cell.split()).rstrip(",; ")) for cell in cells]


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(cell) else cell


def _pair(cells: list[str]) -> Pair | None:
    filled = list(filter(None, cells))
    if len(filled) == 3 and re.fullmatch(r"\d+\.?|#|nr\.?|no\.?|lp\.?|№", filled[0].casefold()):
        del filled[0]  # a column of row numbers
    return Pair(*filled) if len(filled) == 2 else None
