"""The scenario of a long history: two bots, one with ten times the other's finished games, take turns."""

import asyncio
import os
import shutil
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import cycle

from data.backups import copies
from tests.load.bench import stock
from tests.load.bench.hall import Hall, measured, seat_parties, start_up, warmed
from tests.load.bench.report import MEGABYTE, Figure, progress, ratio
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.server import LoopbackDiscord

FILE_CHECK = "start-up's check of the whole file"


async def history(folder, sizes):
    """Limits off: costs with {stored:,} finished games stored, against a tenth as many"""
    counts = (sizes.stored // 10, sizes.stored)
    samples = max(sizes.timings // sizes.alternations, 1)
    async with AsyncExitStack() as stack:
        halls, askers = await _stocked_halls(stack, folder, counts, sizes.tables)
        costs = defaultdict(lambda: ([], []))
        await asyncio.gather(*map(warmed, halls))
        with progress(2 * sizes.alternations * len(halls), "measuring") as bar:
            # In alternate rounds, so that whatever else the machine does falls on both alike.
            for measure in (_in_play, _starting):
                for _ in range(sizes.alternations):
                    for side, hall in enumerate(halls):
                        async for name, seconds in measure(hall, askers, samples):
                            costs[name][side].append(1000 * seconds)
                        bar.update()
    yield Figure(
        f"database with {sizes.stored:,} games", halls[-1].bot.database.stat().st_size / MEGABYTE, "MB"
    )
    growths = []
    for name, sides in costs.items():
        # CPU time comes in ticks, which a mean evens out.
        few, many = map(statistics.fmean if name.endswith("CPU") else statistics.median, sides)
        if name == FILE_CHECK:
            yield Figure(name, many / 1000, "s")
        else:
            growths.append(ratio(many, few))
            yield Figure(f"{name}: {few:.2f} ms, then {many:.2f} ms", growths[-1], "x", 1.5, in_docs=False)
    yield Figure("most growth of any other cost", max(growths), "x", at_most=1.5)


async def _stocked_halls(stack, folder, counts, tables):
    """A hall for each count, and people who have played in its first server."""
    halls, askers = [], None
    for count in counts:
        discord = await stack.enter_async_context(LoopbackDiscord(NO_LIMITS))
        parties = seat_parties(discord, tables)
        if not askers:  # each loopback numbers its servers alike
            with stock.opened(folder / "played.db") as connection:
                channels = [party.channel for party in parties[: stock.SERVERS_WITH_A_HISTORY]]
                askers = stock.finished_games(connection, channels)
        bot = measured(discord, shutil.copy(folder / "played.db", folder / f"{count}.db"))
        with stock.opened(bot.database) as connection:
            stock.multiply(connection, count)
            stock.running_games(connection, parties)
        halls.append(Hall(discord, await stack.enter_async_context(bot), parties))
    os.sync()  # or the bots' first commits would wait for all that to be written
    return halls, cycle(stock.with_their_copies(askers, min(counts)))


async def _in_play(hall, askers, samples):
    channel = hall.parties[0].channel

    async def turn():
        return (await hall.turn(next(hall.in_rotation))).shown

    async def ask(name):
        asked = hall.discord.command(channel, next(askers), name)
        # Its "thinking" is filled in with a private answer, or removed after a public one.
        await channel.until(lambda: asked.private_reply or (asked.original and asked.original.deleted))
        return time.monotonic() - asked.sent_at

    jobs = {
        "a turn": turn,
        "/dni stats": lambda: ask("dni stats"),
        "/dni top": lambda: ask("dni top"),
    }
    for name, job in jobs.items():
        before = hall.bot.cpu_seconds()
        for _ in range(samples):
            yield f"{name}, time", await job()
        yield f"{name}, CPU", (hall.bot.cpu_seconds() - before) / samples


async def _starting(hall, _askers, _samples):
    await hall.bot.kill()
    started = time.monotonic()
    await hall.bot.start()
    to_login = time.monotonic() - started
    await start_up()
    cpu = hall.bot.cpu_seconds()
    # The start reads the whole file to find damage. That must grow with it, and nothing else may.
    started, cpu_before = time.monotonic(), time.process_time()
    copies.require_whole(hall.bot.database)
    checking, checking_cpu = time.monotonic() - started, time.process_time() - cpu_before
    yield FILE_CHECK, checking
    yield "the rest of start-up to login, time", to_login - checking
    yield "the rest of start-up until ready, CPU", cpu - checking_cpu
