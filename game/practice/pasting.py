"""Reading a word list as it is pasted from a spreadsheet, a document or a flash-card site."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from game.word_list import Pair

# These two part the sides wherever they stand.
_TAB, _EQUALS = r"(?: [=–—-] ?)?\t(?:[=–—-]\s)?", " = "
_DASH, _SEMICOLON, _COMMA = r" [-‐‑−–—]+(?: |$)", "[;；؛]", "[,，،]"
_EXPORTED_COMMA = r",(?=[^\W\d])"  # flash-card sites write "duży,big, large"
# These may also stand inside a side, so the one that most lines use is tried first.
_LIKELY = (r"\|", r"<?[=＝]+>?|<?-+>|[→↔⇒]", _DASH, _SEMICOLON, r"[–—]|(?<= )-|-(?= )", _COMMA)
# These are so common inside a side that they count only where most lines have nothing better.
_COLON, _SPACES = "[:：]", "  +"
_DOUBTFUL = (_COLON, _SPACES, "-")

_QUOTED = re.compile(r'(?<!\w)(?:"(?:[^"]|"")*"|[“„][^“”\t]*[”“]|«[^»\t]*»)')
_ENCLOSED = re.compile(rf"{_QUOTED.pattern}|\([^()\t=]*\)")
_CELL_OF_TWO_LINES = re.compile(r'(?:^|[\t,;])"[^"\n]*\n[^"\n]*"(?:$|[\t,;])')
_BULLET = re.compile(
    r"\s*(?:[•◦▪▫‣●○■□➢✓☐\uf0a7\uf0b7·]|[-–—*+]\s|\(?(?:\d{1,3}|[a-zA-Z])\)|(?:[a-z]\.|o)\t)\s*"
)
_NUMBER = re.compile(r"\s*(\d{1,3})(?:\.(?!\d| *[=;,]| [-–—] )|\))\s*")  # but not in "1. = first"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Empty rows, a table's rules, a code block's fences, and the settings in a file from Anki or Excel.
_NO_WORDS = re.compile(r'[\s,;|:"=_–—•*-]*|```\w*|#[a-z ]+:\S*|sep=.?')


@dataclass(frozen=True, slots=True)
class Reading:
    """Lines are counted from 1, empty ones included."""

    pairs: dict[int, Pair]
    unclear: dict[int, str]
    headings: list[int]
    repeats: list[int]


def read(text: str, is_heading: Callable[[Pair], bool]) -> Reading:
    """A title may come first, and then a row that names the columns."""
    lines = {number: line for number, line in _lines(text) if not _NO_WORDS.fullmatch(line)}
    numbering = [int(found[1]) for line in lines.values() if (found := _NUMBER.match(line))]
    unmarked = {number: _unmarked(line, numbering) for number, line in lines.items()}
    usual = _usual_separator(unmarked.values())
    reading, seen = Reading({}, {}, [], []), set()
    for place, (number, line) in enumerate(lines.items()):
        # What looks like a bullet is a side in "+ = plus".
        is_side = usual and re.search(usual, line) and not re.search(usual, unmarked[number])
        cells = _cells(line if is_side else unmarked[number], usual)
        pair = Pair(*cells) if len(cells) == 2 else None
        is_title = place == 0 and _is_title(line, cells, usual)
        if is_title or (pair and place == len(reading.headings) < 2 and is_heading(pair)):
            reading.headings.append(number)
        elif not pair:
            reading.unclear[number] = " ".join(line.split())
        elif pair.key in seen:
            reading.repeats.append(number)
        else:
            seen.add(pair.key)
            reading.pairs[number] = pair
    return reading


def _is_title(line: str, cells: Collection[str], usual: str | None) -> bool:
    """Such as "Food", or "Unit 3 – Food" above lines that are parted in another way."""
    if re.search("=|[-–—]$", line):
        return False
    return len(cells) == 1 or bool(usual and re.search(r"\w \d", line) and not re.search(usual, line))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each with plain spaces and without what can't be seen."""
    if "#html:true" in text.splitlines():  # a file from Anki
        text = html.unescape(re.sub("</?[a-z][^<>\n]*>", "", re.sub("<br>|<div>", " ", text)))
    lines = [unicodedata.normalize("NFC", _UNSEEN.sub("", line)) for line in text.splitlines()]
    for at in range(len(lines)):
        if lines[at].count('"') % 2 and _CELL_OF_TWO_LINES.search("\n".join(lines[at : at + 2])):
            lines[at : at + 2] = " ".join(lines[at : at + 2]), ""
        yield at + 1, re.sub(r"[^\S\t]", " ", lines[at]).strip(" ")


def _unmarked(line: str, numbering: Collection[int]) -> str:
    """Without its bullet or number. A number that stands in no sequence is a word, as in "3. Mai"."""
    if found := _NUMBER.match(line):
        number, rest = int(found[1]), line[found.end() :]
        if sum(abs(each - number) <= 1 for each in numbering) > 1 or (number == 1 and "1" not in rest):
            return rest
    return line[found.end() :] if (found := _BULLET.match(line)) else _unquoted(line)


def _usual_separator(lines: Collection[str]) -> str | None:
    votes = Counter(_first_in(line, _TAB, _EQUALS, *_LIKELY, *_DOUBTFUL) for line in lines)
    usual = next((each for each, count in votes.items() if 2 * count > len(lines)), None)
    if usual not in (None, _SEMICOLON, _COMMA):
        return usual
    # These two also list a word's meanings, as in "duży: big, large", so they yield to what more lines have.
    rivals = (*_LIKELY, _COLON, _SPACES)
    counts = {each: sum(bool(_first_in(line, each)) for line in lines) for each in rivals}
    commonest = max(counts, key=lambda each: (counts[each], each == usual))
    return commonest if 2 * counts[commonest] > len(lines) else None


def _first_in(line: str, *separators: str | None) -> str | None:
    masked = _masked(line.strip())
    return next((each for each in separators if each and re.search(each, masked)), None)


def _masked(line: str) -> str:
    """Nothing inside quotation marks or brackets is a separator."""
    return _ENCLOSED.sub(lambda found: "x" * len(found[0]), line)


def _cells(line: str, usual: str | None) -> list[str]:
    """Those that aren't empty. Only tabs part a spreadsheet's row, even beside an empty cell."""
    if usual == _COMMA and re.fullmatch(f"[^,]+{_DASH}[^,]+, [^-–—]+", _masked(line)):
        usual = _DASH  # "duży - big, large", among lines with commas
    elif usual == _COMMA and ", " in line and len(re.findall(_EXPORTED_COMMA, _masked(line))) == 1:
        usual = _EXPORTED_COMMA
    separator = _TAB if usual == _TAB and "\t" in line else _first_in(line, _TAB, _EQUALS, usual, *_LIKELY)
    cuts = [at for found in re.finditer(separator or "$", _masked(line)) for at in found.span()]
    parts = (line[start:end] for start, end in zip([0, *cuts[1::2]], [*cuts[::2], None], strict=True))
    cells = [cell for part in parts if (cell := _unquoted(" ".join(part.split()).rstrip(",; ")))]
    has_row_number = len(cells) == 3 and re.fullmatch(r"(\d+|#|nr|no|lp|№)\.?", cells[0].casefold())
    return cells[1:] if has_row_number else cells


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(cell) else cell
