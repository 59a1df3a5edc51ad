"""The benchmark runs. What it measures is not judged here."""

import subprocess
import sys

import pytest

from tests.load.bench import classroom, hall
from tests.load.bench.__main__ import SCENARIOS, Sizes, run
from tests.load.bench.back_to_back import unpacked
from tests.load.bench.report import Figure, percentile, table
from tests.support.loopback.process import ROOT

BENCH = [sys.executable, "-m", "tests.load.bench"]
TINY = Sizes(
    tables=2,
    table_turns=2,
    runs=1,
    games=3,
    period=1,
    rounds=1,
    alternations=1,
    turns=10,
    pictures=2,
    stored=160,
    timings=5,
    samples=5,
    learners=4,
    days=6,
    people=4,
    rooms=2,
    rival_games=1,
)
LAST_FIGURES = {
    "pictures": "largest upload",
    "back-to-back": "largest upload",
    "steady": "a turn against the floor",
    "burst": "peak memory",
    "overdue": "peak memory",
    "party": "CPU for a press",
    "parties": "peak memory",
    "practice": "peak memory",
    "learners": "five always missed",
    "history": "most growth",
    "thinking": "the rivals expert's slowest",
    "memory": "turns a second",
}


@pytest.fixture(autouse=True)
def in_haste(monkeypatch):
    monkeypatch.setattr(hall, "FORKED", True)
    for name, value in {"JOINING_SECONDS": 0, "ANSWERING_SECONDS": 0, "ROUNDS": 1}.items():
        monkeypatch.setattr(classroom, name, value)
    monkeypatch.setattr(hall, "START_UP_SECONDS", 0)
    monkeypatch.setattr("tests.load.bench.stock.DISTINCT_FINISHED_GAMES", 8)


@pytest.mark.smoke
@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_a_scenario_runs_to_its_end(scenario):
    figures = await run(scenario, TINY)
    assert figures[-1].name.startswith(LAST_FIGURES[scenario])
    # Only times and ratios depend on the machine.
    assert [figure for figure in figures if figure.missed and figure.target == "none"] == []


def test_a_commit_that_the_clone_lacks_is_not_compared_with(tmp_path):
    assert unpacked("0000000", tmp_path / "earlier") is None


@pytest.mark.smoke
def test_the_exit_code_says_whether_a_target_was_missed():
    ran = subprocess.run([*BENCH, "pictures", "--pictures=2"], cwd=ROOT, capture_output=True, text=True)
    assert ran.stderr == ""
    assert "| | against the baseline | at most 0.15x |" in ran.stdout
    assert ran.returncode == ("MISSED" in ran.stdout)


@pytest.mark.smoke
def test_a_closed_pipe_ends_it_quietly():
    pipe = subprocess.PIPE
    with subprocess.Popen([*BENCH, "burst", "--games=3"], cwd=ROOT, stdout=pipe, stderr=pipe) as run:
        assert run.stdout.readline().startswith(b"Python")
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 141


@pytest.mark.parametrize(("value", "missed"), [(4, False), (4.01, True), (float("nan"), True)])
def test_a_figure_beyond_its_target_or_unknown_is_missed(value, missed):
    assert Figure("ratio", value, at_most=4).missed is missed


@pytest.mark.parametrize(("value", "missed"), [(4, False), (3.99, True), (float("nan"), True)])
def test_a_figure_short_of_its_target_or_unknown_is_missed(value, missed):
    assert Figure("share", value, at_least=4).missed is missed


def test_the_table_hides_no_miss():
    minor = [Figure(name, value, at_most=1, in_docs=False) for name, value in (("a", 1), ("b", 2))]
    assert table({"x": minor}).splitlines()[2:] == ["| `x` | b | at most 1 | **2, missed** |"]


def test_a_percentile_hides_no_more_than_its_share():
    assert percentile([1] * 99 + [9], 0.99) == 1
    assert percentile([1] * 98 + [9] * 2, 0.99) == 9
