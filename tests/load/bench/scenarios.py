"""The scenarios. Each yields its figures as it gets them, and its docstring is its heading."""

import statistics
import time
from dataclasses import dataclass

from tests.load.bench import stock
from tests.load.bench.drawing import measure
from tests.load.bench.hall import bare_hall, measured, real_hall, seat_parties
from tests.load.bench.report import MEGABYTE, Figure, peak_memory, percentile, progress, ratio
from tests.support.loopback.calls import GLOBAL_LIMIT
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.waiting import PATIENCE

MEMORY_READINGS = 10
FLAT = 1.05  # memory at the end, against halfway


@dataclass(frozen=True)
class Sizes:
    tables: int = 40
    table_turns: int = 25
    runs: int = 3
    games: int = 1000
    period: int = 15
    rounds: int = 2
    alternations: int = 4
    turns: int = 50_000
    pictures: int = 2000
    stored: int = 100_000
    samples: int = 500
    learners: int = 100_000
    people: int = 200
    rooms: int = 10


async def pictures(folder, sizes):
    """CPU to draw and encode the pictures of {pictures:,} four-player turns"""
    cost = measure(sizes.pictures)
    yield Figure("ours: the board and the puzzles", cost.ours_ms, "ms")
    yield Figure("baseline: the board alone, default PNG", cost.baseline_ms, "ms")
    yield Figure("ours against the baseline", cost.ours_ms / cost.baseline_ms, "x", at_most=0.15)
    yield Figure("median upload", cost.median_kb, "KB", in_docs=False)
    yield Figure("largest upload", cost.largest_kb, "KB", at_most=200)


async def steady(folder, sizes):
    """{games:,} games, each playing a turn every {period:g} s, {rounds} times"""

    async def play(hall, what):
        before = hall.bot.cpu_seconds()
        timings = await hall.steadily(sizes.rounds, sizes.period, what)
        return timings, 1000 * (hall.bot.cpu_seconds() - before) / len(timings)

    async with real_hall(folder, sizes.games) as hall:
        timings, cpu = await play(hall, "playing")
        for stage, target in (("acknowledged", 100), ("shown", 500)):
            times = [1000 * getattr(timing, stage) for timing in timings]
            yield Figure(f"{stage}, median", statistics.median(times), "ms", in_docs=False)
            yield Figure(f"{stage}, 99th percentile", percentile(times, 0.99), "ms", at_most=target)
        yield Figure("turns without pictures", sum(not timing.pictures for timing in timings), at_most=0)
        yield peak_memory(hall.bot)
        yield Figure("CPU for a turn", cpu, "ms")
        board = hall.median_board()
    async with bare_hall(folder, sizes.games, board) as hall:
        _, floor = await play(hall, "the floor")
    yield Figure("floor: a bare client's CPU for the same calls", floor, "ms")
    yield Figure("a turn against the floor", ratio(cpu, floor), "x", at_most=4)


async def burst(folder, sizes):
    """{games:,} rolls in the same instant"""
    async with real_hall(folder, sizes.games) as hall:
        timings = await hall.all_at_once()  # raises unless every turn is shown
        yield Figure("last acknowledged", max(timing.acknowledged for timing in timings), "s", at_most=3)
        yield Figure(f"last of {len(timings):,} turns shown", max(timing.shown for timing in timings), "s")
        yield Figure(
            "pictures shed", 100 * statistics.fmean(not timing.pictures for timing in timings), "%", at_most=0
        )
        yield peak_memory(hall.bot)


async def memory(folder, sizes):
    """Memory over {turns:,} turns at {games:,} tables, with new games as they end"""
    async with real_hall(folder, sizes.games) as hall:
        readings, step, started = [], max(sizes.turns // MEMORY_READINGS, 1), time.monotonic()
        for number in range(1, MEMORY_READINGS + 1):
            await hall.back_to_back(step, f"part {number} of {MEMORY_READINGS}")
            readings.append(hall.bot.memory_bytes() / MEGABYTE)
            yield Figure(f"after {number * step:,} turns", readings[-1], "MB", in_docs=False)
        yield Figure("the end against halfway", readings[-1] / readings[len(readings) // 2 - 1], "x", FLAT)
        yield peak_memory(hall.bot)
        yield Figure("turns a second, back to back", len(readings) * step / (time.monotonic() - started))


async def overdue(folder, sizes):
    """A start that finds {games:,} stand-ins' turns overdue"""
    async with LoopbackDiscord() as discord, measured(discord, folder / "dni.db") as bot:
        parties = seat_parties(discord, sizes.games)
        with stock.opened(bot.database) as connection:
            stock.running_games(connection, parties, overdue=True)
        boards = [party.board for party in parties]
        await bot.start()
        started = time.monotonic()
        with progress(len(boards), "catching up") as bar:
            for board in boards:
                await board.channel.until(lambda board=board: not board.buttons, PATIENCE + len(boards))
                bar.update()
        yield Figure("until every turn is shown and its old board folded", time.monotonic() - started, "s")
        yield Figure(
            "requests in the busiest second", discord.traffic.busiest_second, at_most=GLOBAL_LIMIT - 1
        )
        extra = sum(len(party.channel.messages) - 2 for party in parties)
        yield Figure("messages beyond one turn a game", extra, at_most=0)
        yield peak_memory(bot)
