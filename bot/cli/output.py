"""Output of the long jobs: lines as they are made, and a progress bar if someone is watching."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

from game.record import Record

T = TypeVar("T")


def with_progress(games: Iterable[T], total: int | None = None) -> Iterator[T]:
    # `disable=None` draws the bar only if standard error is a terminal.
    with tqdm(games, total=total, unit=" games", disable=None, leave=False) as bar:
        yield from bar


def print_line(line: str) -> None:
    if sys.stdout.isatty():
        tqdm.write(line)  # above the bar, not through it
    else:
        sys.stdout.write(f"{line}\n")


def print_records(records: Iterable[Record], total: int) -> None:
    for record in with_progress(records, total):
        print_line(json.dumps(record.as_json()))
