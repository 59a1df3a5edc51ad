import copy
import hashlib

import pytest

from game.verify import FIELDS, UnconfirmedError, verify
from tests.support.simulated import simulate

MODES = ["classic", "quiz", "riddles", "tactics"]


@pytest.fixture(params=MODES)
def record(request):
    return simulate(players=3, mode=request.param)[0]


def reason(record):
    with pytest.raises(UnconfirmedError) as refusal:
        verify(record)
    return str(refusal.value)


def places(value, path=()):
    """The path of every value inside a record."""
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, member in members:
        yield (*path, key), member
        yield from places(member, (*path, key))


def changed(record, path, value):
    inner = record = copy.deepcopy(record)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return record


def test_a_true_record_agrees(record):
    confirmed = verify(record)
    assert (confirmed.status, confirmed.turns) == ("won", len(record["turns"]))
    assert confirmed.commitment == record["commitment"]


def test_any_changed_part_of_a_turn_names_that_turn(record):
    for index, turn in enumerate(record["turns"]):
        forgeries = {
            "die": turn["die"] % 6 + 1,
            "card": (turn["card"] or 0) + 7,
            "player": "yellow",
            "at": "cat" if turn["at"] != "cat" else "day:0",
            "piece": 0 if turn["piece"] is None else None,
        }
        if "offered" in turn:
            forgeries["offered"] = [turn["card"], 99]
        if turn["piece"] is not None and "answer" in turn:
            forgeries["answer"] = None
        for field, value in forgeries.items():
            assert reason(changed(record, ("turns", index, field), value)).startswith(f"turn {index + 1}:")


def test_of_two_changed_turns_the_first_is_named(record):
    record["turns"][4]["die"] = record["turns"][9]["die"] = 7
    assert reason(record).startswith('turn 5: "die" is 7, but the replay gives ')


def test_swapping_the_pick_for_the_other_card_fails():
    record = simulate(mode="tactics")[0]
    index, turn = next((n, t) for n, t in enumerate(record["turns"]) if len(set(t["offered"])) == 2)
    [other] = set(turn["offered"]) - {turn["card"]}
    assert reason(changed(record, ("turns", index, "card"), other)).startswith(f'turn {index + 1}: "at"')


def test_a_value_of_another_type_fails_anywhere(record):
    record |= {"status": "stopped", "winner": None, "turns": record["turns"][:6]}
    assert verify(record).status == "stopped"
    for path, value in places(record):
        impostors = [True, False, 1.5, [[]], {"": {}}]
        if isinstance(value, int):
            impostors += [float(value), str(value)]
        for impostor in impostors:
            assert reason(changed(record, path, impostor))


def test_a_changed_seed_fails_even_with_a_commitment_to_match(record):
    seed = bytes(32)
    assert "commitment" in reason(record | {"seed": seed.hex()})
    assert "commitment" in reason(record | {"commitment": "0" * 64})
    forged = record | {"seed": seed.hex(), "commitment": hashlib.sha256(seed).hexdigest()}
    assert reason(forged).startswith("the opening")


@pytest.mark.parametrize(
    ("field", "value", "named"),
    [
        ("format", 2, "format"),
        ("mode", "chess", "mode"),
        ("finish", "near", "finish"),
        ("status", "stopped", "status"),
        ("status", "lost", "status"),
        ("players", ["red"], "players"),
        ("players", ["blue", "red", "green"], "players"),
        ("players", ["red", "red", "blue", "green"], "players"),
        ("players", ["red", "blue", "yellow"], "opening"),
        ("opening", [], "opening"),
        ("winner", "yellow", "winner"),
        ("winner", None, "winner"),
        ("seed", None, "seed"),
        ("seed", "00", "seed"),
        ("prize", 100, "prize"),
    ],
)
def test_a_changed_field_is_named(record, field, value, named):
    assert named in reason(record | {field: value})


def test_no_field_may_be_left_out(record):
    assert tuple(record) == FIELDS
    for field in FIELDS:
        assert field in reason({name: value for name, value in record.items() if name != field})
    first = record["turns"][0]
    for field in first:
        without = {name: value for name, value in first.items() if name != field}
        assert reason(changed(record, ("turns", 0), without)).startswith("turn 1")


def test_a_game_cut_short_or_played_on_fails(record):
    turns = record["turns"]
    assert reason(record | {"turns": turns[:-1]}).startswith(f"turn {len(turns)} is missing")
    assert reason(record | {"turns": [*turns, turns[-1]]}).startswith(f"turn {len(turns) + 1} comes after")
    assert reason(record | {"turns": turns[:3] + turns[4:]}).startswith("turn 4:")


def test_another_modes_label_fails(record):
    for mode in set(MODES) - {record["mode"]}:
        assert reason(record | {"mode": mode}).startswith("turn ")


def test_a_game_being_played_cannot_be_confirmed(record):
    assert "still being played" in reason(record | {"status": "playing", "winner": None, "seed": None})


def test_a_reason_is_short_and_has_no_terminal_escapes(record):
    said = reason(record | {"winner": "\x1b[2J" * 1000})
    assert len(said) < 200
    assert said.isprintable()
