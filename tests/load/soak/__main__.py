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

from tests.load.soak.run import soak
from tests.support.loopback.console import quiet_on_closed_pipe


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.load.soak", description=sys.modules[__package__].__doc__
    )
    parser.add_argument("--kills", type=int, default=200, help="default: 200")
    parser.add_argument("--tables", type=int, default=48, help="games at once; default: 48")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: a random one")
    chosen = parser.parse_args()

    print(f"Seed {chosen.seed}: {chosen.tables} tables, {chosen.kills} kills.", flush=True)
    folder, started = Path(tempfile.mkdtemp(prefix="dni-soak-")), time.monotonic()
    with tqdm(total=chosen.kills, unit=" kills", disable=None, leave=False) as bar:
        outcome = asyncio.run(soak(folder, chosen.kills, chosen.tables, chosen.seed, on_kill=bar.update))
    if not outcome.complaints:
        shutil.rmtree(folder)

    for name, figure in (outcome.figures | {"seconds": round(time.monotonic() - started)}).items():
        print(f"{name:28}{_written(figure)}")
    if outcome.complaints:
        print(*outcome.complaints, f"FAILED. The database and the log are in {folder}.", sep="\n")
        return 1
    print("Passed: every game finished and verified, and no turn was lost, doubled or changed.")
    return 0


def _written(figure):
    if isinstance(figure, Counter):
        return f"{figure.total():,} ({', '.join(f'{kind} {n:,}' for kind, n in sorted(figure.items()))})"
    return f"{figure:,}"


if __name__ == "__main__":
    sys.exit(quiet_on_closed_pipe(main))
