"""`dni verify`: replays records from their seeds."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any, TextIO

from bot.cli.output import print_line, with_progress
from bot.runtime.exits import CommandError
from bot.text_files import as_text
from game.verify import UnconfirmedError, quoted, verify

STANDARD_INPUT = "-"
MAX_CHARACTERS = 100_000_000  # read at once: some 20,000 games
_CONTENT = re.compile(r"[^\s\ufeff]")  # a byte-order mark may also be left where two files were joined


class _NotRecordsError(Exception):
    """Its text says where the file stops making sense."""


def main(file: str) -> None:
    name = "Standard input" if file == STANDARD_INPUT else file
    try:
        binary = open(sys.stdin.fileno() if file == STANDARD_INPUT else file, "rb")  # noqa: PTH123, SIM115
    except OSError as error:
        raise CommandError(f"{name} cannot be read: {error.strerror}.") from error
    try:
        with as_text(binary) as text:
            verdicts = Counter(_check(*each) for each in enumerate(with_progress(records(text)), start=1))
    except _NotRecordsError as error:
        raise CommandError(f"{name}, {error}.") from error
    counted = "1 record" if verdicts.total() == 1 else f"{verdicts.total():,} records"
    if not verdicts:
        raise CommandError(f"{name} is empty: it holds no game record.")
    if verdicts[False]:
        raise CommandError(f"Not confirmed: {verdicts[False]:,} of {counted}.")
    print_line(f"Confirmed: {counted}.")


def _check(position: int, record: dict[str, Any]) -> bool:
    game = f"Game {quoted(record['id'])}" if isinstance(record.get("id"), str) else f"Record {position}"
    try:
        confirmed = verify(record)
    except UnconfirmedError as reason:
        print_line(f"{game} is NOT confirmed: {reason}.")
        return False
    ending = f"{confirmed.status} after turn {confirmed.turns}"
    print_line(f"{game} agrees with its seed: {ending}, commitment {confirmed.commitment}")
    return True


def records(file: TextIO) -> Iterator[dict[str, Any]]:
    """Line by line while each line is whole JSON. From the first that is not, the rest is read at once."""
    for number, line in enumerate(iter(lambda: file.readline(MAX_CHARACTERS + 1), ""), start=1):
        try:
            yield from _decode(line, number)
        except _NotRecordsError:
            yield from _decode(line + file.read(MAX_CHARACTERS), number)


def _decode(text: str, first_line: int) -> list[dict[str, Any]]:
    """Records or arrays of them, one after another."""
    decoder, end = json.JSONDecoder(object_pairs_hook=_without_repeats), 0
    found: list[dict[str, Any]] = []

    def refusal(at: int, problem: str) -> _NotRecordsError:
        line = first_line + text.count("\n", 0, at)
        return _NotRecordsError(f"line {line}: {problem}")

    if len(text) > MAX_CHARACTERS:
        raise refusal(0, f"over {MAX_CHARACTERS:,} characters can be read only with one record on each line")
    if "\0" in text:
        raise refusal(0, "this is not text in UTF-8, or in UTF-16 with its byte-order mark")
    while start := _CONTENT.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            at = min(error.pos, len(text.rstrip()))
            raise refusal(at, f"this is not valid JSON ({error.msg.removesuffix(' at')})") from None
        except (RecursionError, ValueError) as error:
            raise refusal(start.start(), f"this is no game record ({error})") from None
        values = value if isinstance(value, list) else [value]
        if not all(isinstance(each, dict) for each in values):
            raise refusal(start.start(), "expected a game record, which begins with {")
        found += values
    return found


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A reader of the file could believe the first of two values, while the second was checked."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"it gives {quoted(name)} twice in one object")
    return fields
