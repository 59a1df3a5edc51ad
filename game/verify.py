"""Checks a published record against its seed. The record is untrusted: any JSON value may arrive."""

import json
import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from game import chance, rules
from game.board import WEEKDAYS, Colour
from game.match import Finish, Match, Mode, Pace
from game.modes import rules_of
from game.record import EXTENDED_FORMAT, FORMAT, LoggedTurn, Status, record_of, replay
from game.rules import movers

FIELDS = (
    "format",
    "id",
    "mode",
    "finish",
    "status",
    "players",
    "opening",
    "turns",
    "winner",
    "commitment",
    "seed",
)
_SEED = re.compile(f"[0-9a-f]{{{2 * chance.SEED_BYTES}}}")
_QUOTED_CHARACTERS = 80

Choice = TypeVar("Choice", bound=StrEnum)


class UnconfirmedError(ValueError):
    """The record cannot be confirmed. Its text gives the first reason."""


@dataclass(frozen=True, slots=True)
class Confirmed:
    status: Status
    turns: int
    commitment: str


def verify(record: dict[str, Any]) -> Confirmed:
    """Replay the record, taking only the players' decisions from it, and compare every field."""
    extended = _same(record.get("format"), EXTENDED_FORMAT)
    if not extended and not _same(record.get("format"), FORMAT):
        found = quoted(record.get("format"))
        raise UnconfirmedError(f'its "format" is {found}, and only {FORMAT} and {EXTENDED_FORMAT} are known')
    extensions = ("pace", "topics") if "topics" in record else ("pace",)
    _require_fields(
        record,
        (*FIELDS, *extensions) if extended else FIELDS,
        f"this record of format {record['format']}" if extended else "it",
    )
    if not isinstance(record["id"], str):
        raise UnconfirmedError('its "id" is not text')
    status = _choice(Status, record, "status")
    if status is Status.PLAYING:
        raise UnconfirmedError("it is still being played, and its seed stays secret until it ends")
    players, seed, mode = _players(record["players"]), _seed(record), _choice(Mode, record, "mode")
    pace = _choice(Pace, record, "pace") if extended else Pace.BOOK
    if pace not in rules_of(mode).paces:
        raise UnconfirmedError(f'its "pace" is not {" or ".join(rules_of(mode).paces)}, which {mode} needs')
    match = rules.begin(players, seed, mode, _choice(Finish, record, "finish"), pace, _topics(record, mode))
    begun = record_of("", [match]).as_json()
    _require_same(record["format"], begun["format"], '"format"')
    _require_same(record["opening"], begun["opening"], "the opening")
    if not isinstance(record["turns"], list):
        raise UnconfirmedError('its "turns" is not a list')
    while turns := record["turns"][match.turns : match.turns + len(movers(match))]:
        match = _replayed(match, turns)
    if status is Status.WON and not match.winner:
        raise UnconfirmedError(f"turn {match.turns + 1} is missing: nobody has reached the centre yet")
    _require_same(record["status"], str(Status.WON if match.winner else Status.STOPPED), '"status"')
    _require_same(record["winner"], str(match.winner) if match.winner else None, '"winner"')
    return Confirmed(status, match.turns, record["commitment"])


def quoted(value: object) -> str:
    """A value from a record, short and safe to print on a terminal."""
    text = json.dumps(value)
    return text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}..."


def _replayed(match: Match, turns: list[Any]) -> Match:
    """The match after these turns: one, or a round of teams."""
    names = [f"turn {match.turns + n}" for n in range(1, len(movers(match)) + 1)]
    if match.winner:
        raise UnconfirmedError(f"{names[0]} comes after {match.winner} has won")
    if len(turns) < len(names):
        raise UnconfirmedError(f"{names[len(turns)]} is missing: every team moves in every round")
    match = replay(match, [_readable(turn, name) for turn, name in zip(turns, names, strict=True)])
    for turn, name, replayed in zip(turns, names, match.latest, strict=True):
        expected = LoggedTurn.of(replayed, match.mode).as_json()
        for field, value in expected.items():
            if field in turn:
                _require_same(turn[field], value, f'{name}: "{field}"')
        _require_fields(turn, tuple(expected), name)
    return match


def _readable(turn: object, name: str) -> dict[str, Any]:
    if not isinstance(turn, dict):
        raise UnconfirmedError(f"{name} is not an object")
    answer = turn.get("answer")
    if answer is not None and not (type(answer) is int and answer in WEEKDAYS):
        raise UnconfirmedError(f'{name}: "answer" is {quoted(answer)}, which is not a weekday from 0 to 6')
    if not isinstance(right := turn.get("right"), bool | None):
        raise UnconfirmedError(f'{name}: "right" is {quoted(right)}, not true, false or null')
    return turn


def _topics(record: dict[str, Any], mode: Mode) -> list[str]:
    """Any names will do, since the course may have changed, or be another bot's."""
    if "topics" not in record:
        return []
    topics = record["topics"]
    if not (isinstance(topics, list) and topics and all(isinstance(each, str) and each for each in topics)):
        raise UnconfirmedError(f'its "topics" is {quoted(topics)}, not a list of one or more names')
    if not rules_of(mode).takes_topics:
        raise UnconfirmedError(f'it has "topics", which {mode} is not played with')
    return topics


def _seed(record: dict[str, Any]) -> bytes:
    if not isinstance(record["seed"], str) or not _SEED.fullmatch(record["seed"]):
        raise UnconfirmedError(f'its "seed" is not {2 * chance.SEED_BYTES} lower-case hexadecimal digits')
    seed = bytes.fromhex(record["seed"])
    if record["commitment"] != chance.commitment(seed):
        raise UnconfirmedError('its "commitment" is not the SHA-256 of its "seed"')
    return seed


def _players(names: object) -> list[Colour]:
    colours = [colour for colour in Colour if isinstance(names, list) and colour in names]
    if colours != names or len(colours) < rules.MIN_PLAYERS:
        raise UnconfirmedError(f'its "players" are not two or more of {", ".join(Colour)}, in that order')
    return colours


def _choice(kind: type[Choice], record: dict[str, Any], field: str) -> Choice:
    if record[field] not in list(kind):
        raise UnconfirmedError(f'its "{field}" is {quoted(record[field])}, not one of {", ".join(kind)}')
    return kind(record[field])


def _require_fields(found: dict[str, Any], fields: tuple[str, ...], name: str) -> None:
    if missing := [field for field in fields if field not in found]:
        raise UnconfirmedError(f'{name} has no "{missing[0]}"')
    if extra := [field for field in found if field not in fields]:
        raise UnconfirmedError(f"{name} has a field that does not belong there, {quoted(extra[0])}")


def _require_same(found: object, expected: object, name: str) -> None:
    if not _same(found, expected):
        raise UnconfirmedError(f"{name} is {quoted(found)}, but the replay gives {quoted(expected)}")


def _same(found: Any, expected: Any) -> bool:
    """Equality in which true and 1.0 are not 1."""
    if type(found) is not type(expected):
        return False
    if isinstance(found, list):
        return len(found) == len(expected) and all(map(_same, found, expected))
    if isinstance(found, dict):
        return found.keys() == expected.keys() and all(_same(found[key], expected[key]) for key in expected)
    return bool(found == expected)
