"""python -m tests.load.bench [SCENARIO ...]: exits 1 if a target is missed."""

import argparse
import asyncio
import gc
import os
import platform
import sys
import tempfile
from contextlib import aclosing
from dataclasses import asdict
from pathlib import Path

from bot.cli.run.startup import raise_open_file_limit
from tests.load.bench import report
from tests.load.bench.back_to_back import back_to_back, languages
from tests.load.bench.classroom import parties, party, practice
from tests.load.bench.history import history
from tests.load.bench.scenarios import Sizes, burst, memory, overdue, pictures, steady
from tests.support.loopback.console import positive, quiet_on_closed_pipe

SCENARIOS = {
    each.__name__.replace("_", "-"): each
    for each in (
        pictures,
        back_to_back,
        languages,
        steady,
        burst,
        overdue,
        party,
        parties,
        practice,
        history,
        memory,
    )
}
SIZES = {
    "tables": "back-to-back, languages: tables",
    "table_turns": "back-to-back, languages: turns at each table",
    "runs": "back-to-back, languages: runs of each side",
    "games": "games under way",
    "period": "steady: seconds between a game's turns",
    "rounds": "steady: turns in each game",
    "alternations": "history: how often each bot is measured",
    "turns": "memory: turns in all",
    "pictures": "pictures: turns drawn",
    "stored": "history: finished games",
    "samples": "history: turns and commands measured, of each kind; practice: answers",
    "learners": "practice: learners stored",
    "people": "party, parties: people in a room",
    "rooms": "parties: rooms",
}


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.load.bench", description=sys.modules[__package__].__doc__
    )
    parser.add_argument(
        "scenarios", nargs="*", metavar="SCENARIO", help=f"{', '.join(SCENARIOS)}; default: all"
    )
    for name, default in asdict(Sizes()).items():
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=positive,
            default=default,
            help=f"{SIZES[name]}; default: {default}",
        )
    chosen = vars(parser.parse_args())
    names = chosen.pop("scenarios") or list(SCENARIOS)
    if unknown := set(names) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")

    raise_open_file_limit()
    gc.disable()  # a collection here would show as the bot's delay
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores", flush=True)
    results = {name: asyncio.run(run(name, Sizes(**chosen))) for name in names}
    missed = [figure for figures in results.values() for figure in figures if figure.missed]
    print(f"\n{report.table(results)}")
    print(f"\nMissed: {'; '.join(figure.name for figure in missed)}." if missed else "\nEvery target is met.")
    return int(bool(missed))


async def run(name, sizes):
    scenario, figures = SCENARIOS[name], []
    print(f"\n{name}: {scenario.__doc__.format(**asdict(sizes))}", flush=True)
    gc.collect()
    with tempfile.TemporaryDirectory(prefix="dni-bench-") as folder:
        async with aclosing(scenario(Path(folder), sizes)) as measured:
            async for figure in measured:
                print(report.line(figure), flush=True)
                figures.append(figure)
    return figures


if __name__ == "__main__":
    sys.exit(quiet_on_closed_pipe(main))
