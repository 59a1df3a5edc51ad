"""`dni verify`: replays records from their seeds."""

import sys
from typing import Any, TextIO

from bot.cli import record_file
from bot.cli.output import print_line, with_progress
from bot.config import saved_text
from bot.runtime.exits import CommandError
from game.verify import UnconfirmedError, quoted, verify

STANDARD_INPUT = "-"


def main(file: str) -> None:
    name = "Standard input" if file == STANDARD_INPUT else file
    try:
        binary = open(sys.stdin.fileno() if file == STANDARD_INPUT else file, "rb")  # noqa: PTH123, SIM115
    except OSError as error:
        raise CommandError(f"{name} cannot be read: {error.strerror}.") from error
    try:
        with saved_text.decoded(binary) as text:
            checked, failed = _check_all(text)
    except record_file.RecordFileError as error:
        raise CommandError(f"{name}, {error}.") from error
    if not checked:
        raise CommandError(f"{name} is empty: it holds no game record.")
    if failed:
        raise CommandError(f"Not confirmed: {failed:,} of {_records(checked)}.")
    print_line(f"Confirmed: {_records(checked)}.")


def _check_all(text: TextIO) -> tuple[int, int]:
    checked = failed = 0
    for checked, record in enumerate(with_progress(record_file.records(text)), start=1):
        game = _name(record, checked)
        try:
            confirmed = verify(record)
        except UnconfirmedError as reason:
            failed += 1
            print_line(f"{game} is NOT confirmed: {reason}.")
        else:
            ending = f"{confirmed.status} after turn {confirmed.turns}"
            print_line(f"{game} agrees with its seed: {ending}, commitment {confirmed.commitment}")
    return checked, failed


def _name(record: dict[str, Any], position: int) -> str:
    game_id = record.get("id")
    return f"Game {quoted(game_id)}" if isinstance(game_id, str) else f"Record {position}"


def _records(count: int) -> str:
    return "1 record" if count == 1 else f"{count:,} records"
