"""Streams records out of a file: one a line, pretty-printed one after another, or in a JSON array."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from game.verify import quoted

MAX_RECORD_CHARACTERS = 4_000_000  # over 20,000 pretty-printed turns
MAX_DEPTH = 8  # a record has four levels
_CHUNK = 65_536
_LONGEST_LITERAL = len("-Infinity")
# A byte-order mark between records is what joining two saved files leaves.
_BLANK = re.compile(r"[\s\ufeff]*")
_TOO_DEEP = "this is nested too deeply to be a game record"


class RecordFileError(Exception):
    """The file stops making sense. Its text says where."""


def records(file: TextIO) -> Iterator[dict[str, Any]]:
    reader = _Reader(file)
    while start := reader.next_character():
        if start != "[":
            yield reader.record()
            continue
        reader.take("[")
        if reader.next_character() != "]":
            yield reader.record()
            while reader.next_character() == ",":
                reader.take(",")
                yield reader.record()
        reader.take("]")


class _Reader:
    """Holds no more of the file than the record being read and one chunk."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._decoder = json.JSONDecoder(object_pairs_hook=self._without_repeats)
        self._text = ""
        self._at = 0
        self._lines_dropped = 0

    def next_character(self) -> str:
        """Skip blanks and return what follows, which is nothing at the end of the file."""
        skipped = 0
        while True:
            blank = _BLANK.match(self._text, self._at)
            assert blank
            skipped += blank.end() - self._at
            self._at = blank.end()
            if skipped > MAX_RECORD_CHARACTERS:
                raise self._error("too large a stretch of the file is blank")
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, character: str) -> None:
        if self.next_character() != character:
            raise self._error(f"the list of records is broken or cut off: expected , or {character}")
        self._at += 1

    def record(self) -> dict[str, Any]:
        start = self.next_character()
        if start != "{":
            raise self._error(_TOO_DEEP if start == "[" else "expected a game record, which begins with {")
        while True:
            try:
                record, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                self._read_past(error)
            except RecursionError:
                raise self._error(_TOO_DEEP) from None
            except ValueError:
                raise self._error("this record has a number that is too long") from None
            else:
                if _deeper_than(MAX_DEPTH, record):
                    raise self._error(_TOO_DEEP)
                self._at = end
                return dict(record)

    def _read_past(self, error: json.JSONDecodeError) -> None:
        """Fetch more of a record that merely ran off the end of the chunk, or else report the error."""
        ran_out = error.msg.startswith("Unterminated") or len(self._text) - error.pos <= _LONGEST_LITERAL
        if not ran_out:
            raise self._error(f"this is not valid JSON ({error.msg.removesuffix(' at')})", error.pos)
        if len(self._text) - self._at >= MAX_RECORD_CHARACTERS:
            raise self._error(f"this record is too large (over {MAX_RECORD_CHARACTERS:,} characters)")
        if not self._read_more():
            raise self._error("this record is not valid JSON: it is broken or cut off at its end")

    def _read_more(self) -> bool:
        self._lines_dropped += self._text.count("\n", 0, self._at)
        unread = self._text[self._at :]
        # Doubling keeps the cost of parsing a long record again and again in proportion to its length.
        more = self._file.read(min(max(_CHUNK, len(unread)), MAX_RECORD_CHARACTERS - len(unread)))
        self._text, self._at = unread + more, 0
        return bool(more)

    def _without_repeats(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        """A reader of the file could believe the first of two values, while the second was checked."""
        fields: dict[str, Any] = {}
        for name, value in pairs:
            if name in fields:
                raise self._error(f"this record gives {quoted(name)} twice in one object")
            fields[name] = value
        return fields

    def _error(self, problem: str, at: int | None = None) -> RecordFileError:
        line = 1 + self._lines_dropped + self._text.count("\n", 0, self._at if at is None else at)
        return RecordFileError(f"line {line}: {problem}")


def _deeper_than(levels: int, value: dict[str, Any] | list[Any]) -> bool:
    members = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, m) for m in members if isinstance(m, (dict, list)))
