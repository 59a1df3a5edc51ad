"""python -m tests.load.bench [SCENARIO ...]: exits 1 if a target is missed."""

import argparse
import asyncio
import gc
import os
import platform
import sys
import tempfile
import time
from contextlib import aclosing
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from bot.cli.run import raise_open_file_limit
from tests.load.bench import report
from tests.load.bench.back_to_back import back_to_back
from tests.load.bench.classroom import parties, party
from tests.load.bench.drawing import pictures
from tests.load.bench.history import history
from tests.load.bench.learners import learners
from tests.load.bench.many_games import burst, memory, overdue, steady
from tests.load.bench.practice import practice
from tests.load.bench.report import Figure
from tests.load.bench.thinking import thinking
from tests.load.soak.audit import logged_errors
from tests.support.loopback.console import positive, quiet_on_closed_pipe

# Each yields its figures as it gets them, and its docstring is its heading.
SCENARIOS = {
    each.__name__.replace("_", "-"): each
    for each in (
        party,
        parties,
        back_to_back,
        steady,
        burst,
        overdue,
        memory,
        history,
        practice,
        pictures,
        thinking,
        learners,
    )
}


def _size(default, about):
    return field(default=default, metadata={"about": about})


@dataclass(frozen=True)
class Sizes:
    people: int = _size(200, "party, parties: people in a room")
    rooms: int = _size(10, "parties: rooms")
    tables: int = _size(40, "back-to-back, history: tables")
    table_turns: int = _size(25, "back-to-back: turns at each table")
    runs: int = _size(3, "back-to-back: runs, of which the median counts")
    against: str = _size("5dc6ada", "back-to-back: the commit to compare with")
    games: int = _size(1000, "steady, burst, overdue, memory: games under way")
    period: int = _size(15, "steady: seconds between a game's turns")
    rounds: int = _size(2, "steady: turns in each game")
    turns: int = _size(16_000, "memory: turns in all")
    stored: int = _size(100_000, "history: finished games")
    alternations: int = _size(3, "history: how often each bot is measured")
    timings: int = _size(180, "history: turns and commands measured, of each kind")
    samples: int = _size(500, "practice: answers")
    learners: int = _size(100_000, "practice: learners stored")
    days: int = _size(60, "learners: days with five items always missed; the others practise half as long")
    pictures: int = _size(2000, "pictures: turns drawn")
    rival_games: int = _size(30, "thinking: games")


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.load.bench", description=sys.modules[__package__].__doc__
    )
    parser.add_argument(
        "scenarios", nargs="*", metavar="SCENARIO", help=f"{', '.join(SCENARIOS)}; default: all"
    )
    for size in fields(Sizes):
        parser.add_argument(
            f"--{size.name.replace('_', '-')}",
            type=positive if size.type is int else size.type,
            default=size.default,
            help=f"{size.metadata['about']}; default: {size.default}",
        )
    chosen = vars(parser.parse_args())
    names = chosen.pop("scenarios") or list(SCENARIOS)
    if unknown := set(names) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")

    raise_open_file_limit()
    gc.disable()  # a collection here would show as the bot's delay
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores", flush=True)
    print("With the limits off, the simulated Discord has no delay and no limit for a channel.", flush=True)
    results = {name: asyncio.run(run(name, Sizes(**chosen))) for name in names}
    missed = [figure for figures in results.values() for figure in figures if figure.missed]
    print(f"\n{report.table(results)}")
    print(f"\nMissed: {'; '.join(figure.name for figure in missed)}." if missed else "\nEvery target is met.")
    return int(bool(missed))


async def run(name, sizes):
    scenario, figures = SCENARIOS[name], []
    print(f"\n{name}: {scenario.__doc__.format(**asdict(sizes))}", flush=True)
    started = time.monotonic()
    gc.collect()
    with tempfile.TemporaryDirectory(prefix="dni-bench-") as folder:
        async with aclosing(scenario(Path(folder), sizes)) as measured:
            async for figure in measured:
                print(report.line(figure), flush=True)
                figures.append(figure)
        errors = _errors_logged_in(Path(folder))
    if errors:
        figures.append(Figure("errors in the bot's log", len(errors), at_most=0))
        print(report.line(figures[-1]), errors[0], sep="\n", flush=True)
    print(f"  It took {time.monotonic() - started:.0f} s.", flush=True)
    return figures


def _errors_logged_in(folder):
    """They spoil a scenario, because a bot that fails can be very quick."""
    return [line for log in folder.rglob("*.log") for line in logged_errors(log.read_text("utf-8"))]


if __name__ == "__main__":
    sys.exit(quiet_on_closed_pipe(main))
