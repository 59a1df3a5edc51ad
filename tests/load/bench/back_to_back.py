"""The scenarios in which a new process plays as fast as it can. The sides of a ratio take turns."""

import asyncio
import statistics
import tempfile
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from bot.i18n import languages as offered
from tests.load.bench import release
from tests.load.bench.hall import bare_hall, fresh_hall
from tests.load.bench.report import MEGABYTE, Figure, Unmeasured, progress, ratio
from tests.support.loopback.channels import Message


@dataclass(frozen=True, order=True)
class Cost:
    cpu_ms: float  # a turn's, over all threads
    loop_ms: float  # the event loop's part of it
    peak_mb: float
    uploads_kb: list[float]
    without_pictures: int
    median_board: Message = field(compare=False)


async def back_to_back(folder, sizes):
    """{tables} tables play {table_turns} turns each with no pause, from a fresh start; the best of {runs}"""
    try:
        released, absent = release.unpacked(folder / "release"), None
    except release.NoHistoryError as error:
        released, absent = None, str(error)
    ours, floors, olds = [], [], []
    for _ in progress(sizes.runs, "runs", range(sizes.runs)):
        ours.append(await _cost(fresh_hall(_new(folder), [{}] * sizes.tables), sizes))
        floors.append(await _cost(bare_hall(folder, sizes.tables, ours[-1].median_board), sizes))
        if released:
            olds.append(await _cost(fresh_hall(_new(folder), [{}] * sizes.tables, released), sizes))
    best, floor = min(ours), min(floors)
    uploads = [size for run in ours for size in run.uploads_kb]
    yield Figure("CPU for a turn", best.cpu_ms, "ms")
    yield Figure("of which the event loop", best.loop_ms, "ms", in_docs=False)
    yield Figure("floor: a bare client's CPU for the same calls", floor.cpu_ms, "ms")
    yield Figure("a turn against the floor", ratio(best.cpu_ms, floor.cpu_ms), "x", at_most=5)
    against_release = f"a turn against release {release.COMMIT}"
    if released:
        yield Figure(f"release {release.COMMIT}: CPU for a turn", min(olds).cpu_ms, "ms")
        yield Figure(against_release, ratio(best.cpu_ms, min(olds).cpu_ms), "x", at_most=0.6)
    else:
        yield Unmeasured(against_release, "at most 0.6x", f"not measured: {absent}")
    yield Figure("turns without pictures", sum(run.without_pictures for run in ours), at_most=0)
    yield Figure("median upload", statistics.median(uploads), "KB")
    yield Figure("largest upload", max(uploads), "KB", at_most=200)


async def languages(folder, sizes):
    """The back-to-back load with every language at once, against Polish alone; the best of {runs}"""
    codes = [language.value for language in offered.for_cards()]
    mixed = [{"language": code, "cards": code} for code in islice(cycle(codes), sizes.tables)]
    polish = [{"language": "pl", "cards": "pl"}] * sizes.tables
    ones, alls = [], []
    for _ in progress(sizes.runs, "runs", range(sizes.runs)):
        ones.append(await _cost(fresh_hall(_new(folder), polish), sizes))
        alls.append(await _cost(fresh_hall(_new(folder), mixed), sizes))
    yield Figure("CPU for a turn, in one language", min(ones).cpu_ms, "ms")
    yield Figure(f"CPU for a turn, in {', '.join(codes[: sizes.tables])}", min(alls).cpu_ms, "ms")
    yield Figure("all against one", ratio(min(alls).cpu_ms, min(ones).cpu_ms), "x", at_most=1.2)
    yield Figure("largest upload", max(size for run in alls for size in run.uploads_kb), "KB", at_most=200)
    yield Figure("peak memory", max(run.peak_mb for run in alls), "MB", at_most=250)


async def _cost(opening, sizes):
    async with opening as hall:

        async def play(party):
            timings = []
            for _ in range(sizes.table_turns):
                await party.begin()  # a table whose game has ended opens another
                timings.append(await hall.turn(party))
            return timings

        bot = hall.bot
        before, loop_before = bot.cpu_seconds(), bot.main_thread_seconds()
        timings = [each for played in await asyncio.gather(*map(play, hall.parties)) for each in played]
        return Cost(
            1000 * (bot.cpu_seconds() - before) / len(timings),
            1000 * (bot.main_thread_seconds() - loop_before) / len(timings),
            bot.peak_memory_bytes() / MEGABYTE,
            [timing.upload_bytes / 1000 for timing in timings],
            sum(not timing.pictures for timing in timings),
            hall.median_board(),
        )


def _new(folder):
    return Path(tempfile.mkdtemp(dir=folder))
