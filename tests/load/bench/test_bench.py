"""The benchmark runs. What it measures is not judged here."""

import subprocess
import sys

import pytest

from tests.load.bench.report import Figure, percentile
from tests.support.loopback.process import ROOT

BENCH = [sys.executable, "-m", "tests.load.bench"]
TINY = ["--games=3", "--period=1", "--rounds=1", "--turns=10", "--pictures=2", "--stored=250", "--samples=5"]


@pytest.mark.parametrize(
    ("scenario", "last_figure"),
    [
        ("pictures", "median upload"),
        ("steady", "a turn against the floor"),
        ("burst", "pictures shed"),
        ("overdue", "messages beyond one turn a game"),
        ("history", "start-up until ready"),
        ("memory", "turns a second"),
    ],
)
def test_a_scenario_runs_to_its_end(scenario, last_figure):
    run = subprocess.run([*BENCH, scenario, *TINY], cwd=ROOT, capture_output=True, text=True)
    assert run.stderr == ""
    assert last_figure in run.stdout
    assert run.returncode == ("MISSED" in run.stdout)


def test_a_closed_pipe_ends_it_quietly():
    pipe = subprocess.PIPE
    with subprocess.Popen([*BENCH, "burst", *TINY], cwd=ROOT, stdout=pipe, stderr=pipe) as run:
        assert run.stdout.readline().startswith(b"Python")
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 141


@pytest.mark.parametrize(("value", "missed"), [(4, False), (4.01, True), (float("nan"), True)])
def test_a_figure_beyond_its_target_or_unknown_is_missed(value, missed):
    assert Figure("ratio", value, at_most=4).missed is missed


def test_a_percentile_hides_no_more_than_its_share():
    assert percentile([1] * 99 + [9], 0.99) == 1
    assert percentile([1] * 98 + [9] * 2, 0.99) == 9
