"""The scenarios of many games under way in one process."""

import statistics
import time

from tests.load.bench import stock
from tests.load.bench.hall import bare_hall, measured, real_hall, seat_parties
from tests.load.bench.report import MEGABYTE, Figure, peak_memory, percentile, progress, ratio
from tests.support.loopback.calls import GLOBAL_LIMIT
from tests.support.loopback.limits import REPORTED
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.timeline import Timeline
from tests.support.loopback.waiting import PATIENCE

MEMORY_READINGS = 10
FLAT = 1.05  # memory at the end, against halfway


async def steady(folder, sizes):
    """Limits off: {games:,} games, each playing a turn every {period:g} s, {rounds} times"""

    async def play(hall, rounds, what):
        before = hall.bot.cpu_seconds()
        timings = await hall.steadily(rounds, sizes.period, what)
        return timings, 1000 * (hall.bot.cpu_seconds() - before) / len(timings)

    async with real_hall(folder, sizes.games) as hall:
        timings, cpu = await play(hall, sizes.rounds, "playing")
        for stage, target in (("acknowledged", 100), ("shown", 500)):
            times = [1000 * getattr(timing, stage) for timing in timings]
            yield Figure(f"{stage}, median", statistics.median(times), "ms", in_docs=False)
            yield Figure(f"{stage}, 99th percentile", percentile(times, 0.99), "ms", at_most=target)
        yield Figure(
            "turns without pictures", sum(not timing.pictures for timing in timings), at_most=0, in_docs=False
        )
        yield peak_memory(hall.bot, in_docs=False)
        yield Figure("CPU for a turn", cpu, "ms")
        board = hall.median_board()
    async with bare_hall(folder, sizes.games, board) as hall:
        _, floor = await play(hall, 1, "the floor")
    yield Figure("the floor", floor, "ms", in_docs=False)
    yield Figure("a turn against the floor", ratio(cpu, floor), "x", at_most=5)


async def burst(folder, sizes):
    """Limits on: {games:,} rolls in the same instant"""
    async with real_hall(folder, sizes.games) as hall:
        hall.discord.limits = REPORTED
        timings = await hall.all_at_once()  # raises unless every turn is shown
        yield Figure("last acknowledged", max(timing.acknowledged for timing in timings), "s", at_most=3)
        yield Figure(f"last of {len(timings):,} turns shown", max(timing.shown for timing in timings), "s")
        yield Figure("turns without pictures", sum(not timing.pictures for timing in timings), at_most=0)
        yield peak_memory(hall.bot)


async def memory(folder, sizes):
    """Limits off: memory over {turns:,} turns at {games:,} tables, with new games as they end"""
    async with real_hall(folder, sizes.games) as hall:
        readings, step, started = [], max(sizes.turns // MEMORY_READINGS, 1), time.monotonic()
        for number in range(1, MEMORY_READINGS + 1):
            await hall.back_to_back(step, f"part {number} of {MEMORY_READINGS}")
            readings.append(hall.bot.memory_bytes() / MEGABYTE)
            yield Figure(f"after {number * step:,} turns", readings[-1], "MB", in_docs=False)
        yield Figure("the end against halfway", readings[-1] / readings[len(readings) // 2 - 1], "x", FLAT)
        yield peak_memory(hall.bot)
        yield Figure(
            "turns a second, back to back", len(readings) * step / (time.monotonic() - started), in_docs=False
        )


async def overdue(folder, sizes):
    """Limits on, waits skipped: a start that finds {games:,} stand-ins' turns overdue"""
    timeline = Timeline(folder / "time")
    async with LoopbackDiscord(REPORTED, timeline) as discord, measured(discord, folder / "dni.db") as bot:
        parties = seat_parties(discord, sizes.games)
        with stock.opened(bot.database) as connection:
            stock.running_games(connection, parties, overdue=True)
        boards = [party.board for party in parties]
        await bot.start()
        started = timeline.now()
        with progress(len(boards), "catching up") as bar, timeline.hurried():
            for board in boards:
                await board.channel.until(lambda board=board: not board.buttons, PATIENCE + len(boards))
                bar.update()
        yield Figure("until every turn is shown", timeline.now() - started, "s")
        yield Figure(
            "requests in the busiest second", discord.traffic.busiest_second, at_most=GLOBAL_LIMIT - 1
        )
        extra = sum(len(party.channel.messages) - 2 for party in parties)
        yield Figure("messages beyond one turn a game", extra, at_most=0, in_docs=False)
        yield peak_memory(bot, in_docs=False)
