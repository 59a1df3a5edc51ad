import json

import pytest

from tests.support.shell import dni, dni_here, refusal


def test_a_seed_gives_the_same_games_and_no_seed_gives_new_ones():
    def games(*seed, run=dni_here, **settings):
        return run("simulate", "--games", 3, "--mode", "quiz", *seed, **settings).stdout.splitlines()

    assert games("--seed", 0, run=dni, PYTHONHASHSEED=1) == games("--seed", 0, run=dni, PYTHONHASHSEED=2)
    assert len({*games("--seed", 0), *games("--seed", 1), *games(), *games()}) == 12


def test_it_prints_one_record_a_line_and_nothing_else():
    result = dni_here("simulate", "--games", 4, "--players", 3, "--mode", "tactics", "--finish", "exact")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr) == (0, "")
    assert [record["id"] for record in records] == ["1", "2", "3", "4"]
    asked_for = {"mode": "tactics", "finish": "exact", "status": "won", "players": ["red", "blue", "green"]}
    assert all(record == record | asked_for for record in records)


def test_levels_follow_the_order_of_the_players():
    def winners(levels):
        result = dni_here("simulate", "--games", 100, "--mode", "tactics", "--levels", levels, "--seed", 1)
        return [json.loads(line)["winner"] for line in result.stdout.splitlines()]

    assert winners("expert,easy").count("red") > 65
    assert winners("easy, expert").count("blue") > 65


@pytest.mark.parametrize(
    "arguments",
    [
        "--games 0",
        "--games many",
        "--players 1",
        "--players 5",
        "--mode chess",
        "--levels easy,genius",
        "--levels easy",
        "--levels easy,easy --players 3",
    ],
)
def test_a_bad_argument_is_named(arguments):
    result = dni_here("simulate", *arguments.split())
    assert arguments.split()[0] in refusal(result)
    assert (result.returncode, result.stdout) == (2, "")
