"""What a turn costs. Several processes play in alternation, so that the machine's moods fall on all alike."""

import asyncio
import statistics
import subprocess
import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from bot.i18n import languages
from tests.load.bench.hall import bare_hall, fresh_hall
from tests.load.bench.report import MEGABYTE, Figure, progress, ratio
from tests.support.loopback.process import ROOT

TURNS_IN_A_STRETCH = 5  # at each table, before the next process has its go
POLISH = {"language": "pl", "cards": "pl"}
MODES = ("classic", "rivals")


@dataclass(frozen=True)
class Cost:
    cpu_ms: float  # a turn's, over all threads
    loop_ms: float  # the event loop's part of it
    peak_mb: float
    timings: list


async def back_to_back(folder, sizes):
    """Limits off: {tables} tables play {table_turns} turns each with no pause"""
    earlier = unpacked(sizes.against, folder / "earlier")
    runs = [await _side_by_side(folder, sizes, earlier) for _ in range(sizes.runs)]

    def cpu(side):
        return statistics.median(run[side].cpu_ms for run in runs)

    def against(side, base):
        return statistics.median(ratio(run[side].cpu_ms, run[base].cpu_ms) for run in runs)

    for mode in MODES:
        yield Figure(f"{mode}: CPU for a turn", cpu(mode), "ms")
        yield Figure("of which the event loop", runs[0][mode].loop_ms, "ms", in_docs=False)
        yield Figure("the floor", cpu(f"{mode} floor"), "ms", in_docs=False)
        yield Figure(f"{mode} against the floor", against(mode, f"{mode} floor"), "x", at_most=5)
    if earlier:
        yield Figure(f"classic against {sizes.against}", against("classic", "earlier"), "x", in_docs=False)
    yield Figure("every language at once against one", against("languages", "classic"), "x", at_most=1.2)

    ours = [run[side] for run in runs for side in (*MODES, "languages")]
    timings = [timing for cost in ours for timing in cost.timings]
    uploads = [timing.upload_bytes / 1000 for timing in timings]
    yield Figure(
        "turns without pictures", sum(not each.pictures for each in timings), at_most=0, in_docs=False
    )
    yield Figure("median upload", statistics.median(uploads), "KB", in_docs=False)
    yield Figure("peak memory", max(cost.peak_mb for cost in ours), "MB", at_most=250, in_docs=False)
    yield Figure("largest upload", max(uploads), "KB", at_most=200)


def unpacked(commit, folder):
    """The code of that commit, or None if this is no clone that has it."""
    try:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder


async def _side_by_side(folder, sizes, earlier):
    """Each side is a new process on a new database, so that filling its caches counts against it."""

    def hall(options, source=ROOT):
        return fresh_hall(Path(tempfile.mkdtemp(dir=folder)), islice(cycle(options), sizes.tables), source)

    sides = {mode: hall([POLISH | {"mode": mode}]) for mode in MODES}
    sides["languages"] = hall({"language": each.value, "cards": each.value} for each in languages.for_cards())
    if earlier:
        sides["earlier"] = hall([POLISH], earlier)
    async with AsyncExitStack() as stack:
        halls = await _opened(stack, sides)
        floors = {
            f"{mode} floor": bare_hall(folder, sizes.tables, halls[mode].median_board()) for mode in MODES
        }
        halls |= await _opened(stack, floors)
        return await _costs(halls, sizes.table_turns)


async def _opened(stack, sides):
    return dict(
        zip(sides, await asyncio.gather(*map(stack.enter_async_context, sides.values())), strict=True)
    )


async def _costs(halls, turns):
    before = {side: (hall.bot.cpu_seconds(), hall.bot.main_thread_seconds()) for side, hall in halls.items()}
    timings = {side: [] for side in halls}
    stretches = range(0, turns, TURNS_IN_A_STRETCH)
    for played in progress(len(stretches), "playing", stretches):
        for side, hall in halls.items():
            timings[side] += await hall.all_at_once(min(TURNS_IN_A_STRETCH, turns - played))

    def cost(side, bot):
        (cpu, loop), each = before[side], 1000 / len(timings[side])
        cpu_ms, loop_ms = each * (bot.cpu_seconds() - cpu), each * (bot.main_thread_seconds() - loop)
        return Cost(cpu_ms, loop_ms, bot.peak_memory_bytes() / MEGABYTE, timings[side])

    return {side: cost(side, hall.bot) for side, hall in halls.items()}
