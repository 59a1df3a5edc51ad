"""A running bot with many four-player games under way, and the ways of making them play."""

import asyncio
import json
import statistics
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from random import Random

from tests.load.bench import stock
from tests.load.bench.report import progress
from tests.load.bench.stock import TURN_SECONDS
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.players import Party
from tests.support.loopback.process import DNI, ROOT, BotProcess
from tests.support.loopback.reading import MOVES
from tests.support.loopback.server import LoopbackDiscord

AT_ONCE = 16  # tables that play back to back when only the number of turns matters
FORKED = False  # only where nothing is judged
START_UP_SECONDS = 2.5  # discord.py is ready 2 s after the last server arrives


@dataclass(frozen=True)
class Timing:
    """Seconds from a click leaving the gateway."""

    acknowledged: float
    shown: float
    pictures: bool
    upload_bytes: int


class Hall:
    def __init__(self, discord, bot, parties):
        self.discord, self.bot, self.parties = discord, bot, parties
        self.in_rotation = cycle(parties)

    async def turn(self, party):
        """Make a move, in a new game if the last has ended, and wait until the earlier board is folded."""
        if party.board.buttons_for("replay"):
            await party.begin()
        board = party.board
        click = self.discord.click(board, board.last_mention, party.whim.choice(board.buttons_for(*MOVES)))
        await party.channel.until(lambda: not board.buttons and party.channel.newest_with(*MOVES, "replay"))
        shown = party.channel.newest_with(*MOVES, "replay").posted
        pictures = any(file.name.startswith("board") for file in shown.files)
        upload = sum(file.size for file in shown.files)
        return Timing(click.acknowledged_at - click.sent_at, shown.at - click.sent_at, pictures, upload)

    async def back_to_back(self, turns, what):
        """Play that many turns, table after table, opening new games as they end."""
        waiting, numbers = asyncio.Queue(), iter(range(turns))
        for party in self.parties:
            waiting.put_nowait(party)

        async def play(bar):
            timings = []
            for _ in numbers:
                party = await waiting.get()
                timings.append(await self.turn(party))
                waiting.put_nowait(party)
                bar.update()
            return timings

        with progress(turns, what) as bar:
            played = await asyncio.gather(*(play(bar) for _ in range(AT_ONCE)))
        return [timing for timings in played for timing in timings]

    async def steadily(self, rounds, period, what):
        """Each table plays every `period` seconds from a random moment, however late the other tables are."""
        whim, start = Random(0), time.monotonic()

        async def play(party, offset, bar):
            timings = []
            for number in range(rounds):
                await asyncio.sleep(start + offset + number * period - time.monotonic())
                timings.append(await self.turn(party))
                bar.update()
            return timings

        with progress(rounds * len(self.parties), what) as bar:
            played = await asyncio.gather(
                *(play(party, whim.uniform(0, period), bar) for party in self.parties)
            )
        return [timing for timings in played for timing in timings]

    async def all_at_once(self, turns=1):
        async def play(party):
            return [await self.turn(party) for _ in range(turns)]

        return [timing for timings in await asyncio.gather(*map(play, self.parties)) for timing in timings]

    def median_board(self):
        boards = [party.board for party in self.parties if party.board.buttons_for(*MOVES)]
        by_size = {sum(file.size for file in board.files): board for board in boards}
        return by_size[statistics.median_low(by_size)]


def measured(discord, database, entry_point=DNI, source=ROOT, **settings):
    """With no backups, or a stocked database would be copied during the measurement."""
    forked = FORKED and source == ROOT
    return BotProcess(discord, database, entry_point, source, forked, DNI_BACKUPS="off", **settings)


async def start_up():
    await asyncio.sleep(START_UP_SECONDS)


def seat_parties(discord, games):
    return [Party(discord, people=4, turn_seconds=TURN_SECONDS) for _ in range(games)]


@asynccontextmanager
async def real_hall(folder, games):
    """`dni run` with one server for each game, after a first turn at every table."""
    async with LoopbackDiscord(NO_LIMITS) as discord, measured(discord, folder / "dni.db") as bot:
        parties = seat_parties(discord, games)
        with stock.opened(bot.database) as connection:
            stock.running_games(connection, parties)
        yield await warmed(Hall(discord, bot, parties))


@asynccontextmanager
async def fresh_hall(folder, options, source=ROOT):
    """`dni run` on a new database, with a game just begun for each of the `/dni start` options."""
    async with (
        LoopbackDiscord(NO_LIMITS) as discord,
        measured(discord, folder / "dni.db", source=source) as bot,
    ):
        parties = [
            Party(discord, people=4, whim=Random(number), turn_seconds=TURN_SECONDS, **each)
            for number, each in enumerate(options)
        ]
        await bot.start()
        await asyncio.gather(start_up(), *(party.begin() for party in parties))
        yield Hall(discord, bot, parties)


@asynccontextmanager
async def bare_hall(folder, games, board):
    """The floor: a bare discord.py client that answers every click with a copy of `board`."""
    files = [(file.name, file.size, file.alt_text) for file in board.files]
    turn = json.dumps(
        {"content": board.content, "buttons": board.buttons, "files": files, "embeds": board.embeds}
    )
    async with (
        LoopbackDiscord(NO_LIMITS) as discord,
        measured(discord, folder / "unused.db", "tests.support.loopback.bare_client:main", TURN=turn) as bot,
    ):
        parties = seat_parties(discord, games)
        for party in parties:
            party.channel.add({"content": board.content, "components": board.components}, [])
        yield await warmed(Hall(discord, bot, parties))


async def warmed(hall):
    await hall.bot.start()
    await start_up()
    await hall.back_to_back(len(hall.parties), "a first turn at every table")
    return hall
