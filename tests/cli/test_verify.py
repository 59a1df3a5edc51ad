import codecs
import json
import tracemalloc
from pathlib import Path

import pytest

from bot.cli import verify as command
from tests.support.shell import dni, dni_here, refusal
from tests.support.simulated import simulate

RECORDS = simulate(games=3, mode="quiz")
LINES = "".join(f"{json.dumps(record)}\n" for record in RECORDS)
PRETTY = "\n\n".join(json.dumps(record, indent=2, sort_keys=True) for record in RECORDS)
ARRAY = json.dumps(RECORDS, indent="\t")


def verify(saved):
    Path("games.json").write_bytes(saved.encode() if isinstance(saved, str) else saved)
    return dni_here("verify", "games.json")


SAVED = {
    "one a line": LINES,
    "pretty": PRETTY,
    "array": ARRAY,
    "run together": LINES.replace("\n", ""),
    "CRLF and blank lines": "\r\n" + LINES.replace("\n", "\r\n\r\n"),
    "joined files with marks": "".join(f"\ufeff{line}\n" for line in LINES.splitlines()),
    "UTF-16": PRETTY.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + LINES.encode("utf-16-be"),
    "CR alone": LINES.replace("\n", "\r"),
}


@pytest.mark.parametrize("form", SAVED)
def test_records_are_read_however_they_were_saved(form):
    result = verify(SAVED[form])
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("Confirmed: 3 records.\n")
    assert all(record["commitment"] in result.stdout for record in RECORDS)


def test_a_dash_reads_standard_input():
    result = dni("verify", "-", stdin=json.dumps(RECORDS[0]))
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "Confirmed: 1 record.")


def test_one_forged_record_fails_the_file_and_its_turn_is_named():
    records = json.loads(ARRAY)
    records[1]["turns"][6]["die"] = records[1]["turns"][6]["die"] % 6 + 1
    result = verify(json.dumps(records))
    first, second, third = result.stdout.splitlines()
    assert "agrees" in first
    assert second.startswith('Game "2" is NOT confirmed: turn 7: "die"')
    assert "agrees" in third
    assert "1 of 3" in refusal(result)


def test_a_game_being_played_is_not_confirmed():
    result = verify(json.dumps(RECORDS[0] | {"status": "playing", "seed": None, "winner": None}))
    assert "still being played" in result.stdout
    assert result.returncode == 1


BROKEN = {
    "empty": ("", "empty"),
    "blank": ("\ufeff \r\n", "empty"),
    "empty array": ("[]", "empty"),
    "prose": ("the dice are rigged", "line 1: this is not valid JSON"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "not text in UTF-8"),
    "UTF-16 with no mark": (ARRAY.encode("utf-16-le"), "byte-order mark"),
    "cut off": (LINES[:-100], "line 3: this is not valid JSON"),
    "array cut off": (ARRAY[:-1], "not valid JSON"),
    "trailing rubbish": (LINES + "null", "line 4: expected a game record"),
    "stray comma": (LINES.replace('"id": "2",', '"id": "2",,'), "line 2: this is not valid JSON"),
    "repeated field": (LINES.replace('"die":', '"die": 6, "die":', 1), '"die" twice'),
    "long number": ('{"format": ' + "9" * 100_000 + "}", "no game record"),
    "deep arrays": ("[" * 1_000_000, "no game record"),
    "deep objects": ('{"a":' * 1_000_000, "no game record"),
    "fairly deep": ('{"format":' + "[" * 900 + "]" * 900 + "}", "Not confirmed"),
    "long text": ('{"id": "' + "x" * 5_000_000 + '"}', "Not confirmed"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_file_is_refused_in_one_line(kind):
    saved, said = BROKEN[kind]
    assert said in refusal(verify(saved))


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_opened_is_named(name):
    assert f"{name} cannot be read" in refusal(dni_here("verify", name))


def test_only_a_record_on_each_line_may_pass_the_limit(monkeypatch):
    monkeypatch.setattr(command, "MAX_CHARACTERS", len(LINES) - 10)
    assert verify(LINES).returncode == 0
    for whole in (ARRAY, json.dumps(RECORDS)):
        assert "one record on each line" in refusal(verify(whole))


def test_an_export_streams():
    Path("large.json").write_text("\n".join([json.dumps({"id": "x" * 5000})] * 3000))
    tracemalloc.start()
    try:
        with Path("large.json").open() as file:
            assert sum(1 for _ in command.records(file)) == 3000
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
