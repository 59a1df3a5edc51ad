"""python -m tests.load.soak: exits 0 only if the audit has no complaint."""

import argparse
import asyncio
import secrets
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from tests.load.soak.run import Plan, soak
from tests.support.loopback.console import positive, quiet_on_closed_pipe

SIZES = {
    "kills": "at least this many SIGKILLs",
    "faults": "at least this many hangs, slow requests, long 429s and outages",
    "disk_faults": "how often the database is locked or the disk is full",
    "tables": "games at once",
    "speed": "the simulated time runs at most this many times as fast as the machine's",
}


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.load.soak", description=sys.modules[__package__].__doc__
    )
    for name, about in SIZES.items():
        default = getattr(Plan, name)
        parser.add_argument(
            f"--{name.replace('_', '-')}", type=positive, default=default, help=f"{about}; default: {default}"
        )
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: a random one")
    plan = Plan(**vars(parser.parse_args()))

    print(f"Seed {plan.seed}: {plan.tables} tables, {plan.kills} kills, {plan.faults} faults.", flush=True)
    folder, started = Path(tempfile.mkdtemp(prefix="dni-soak-")), time.monotonic()
    with tqdm(total=plan.kills, unit=" kills", disable=None, leave=False) as bar:
        outcome = asyncio.run(soak(folder, plan, on_kill=bar.update))
    if not outcome.complaints:
        shutil.rmtree(folder)

    print("\n| what | count |\n|---|---|")
    for name, figure in outcome.figures.items():
        print(f"| {name} | {_written(figure)} |")
    print(f"| Complaints of the audit | {len(outcome.complaints)} |")
    print(f"| Seconds that it took | {time.monotonic() - started:.0f} |\n")
    if outcome.complaints:
        print(
            *outcome.complaints, f"FAILED. The database, the log and the channels are in {folder}.", sep="\n"
        )
        return 1
    print("Passed: every game finished and verified, and no turn was lost, doubled, changed or cut short.")
    return 0


def _written(figure):
    if isinstance(figure, Counter):
        return f"{figure.total():,} ({', '.join(f'{kind} {n:,}' for kind, n in sorted(figure.items()))})"
    return f"{figure:,}"


if __name__ == "__main__":
    sys.exit(quiet_on_closed_pipe(main))
