"""The scenarios of a full party, whose people all press at once."""

import asyncio
import math
from contextlib import asynccontextmanager
from itertools import chain, cycle, islice

from bot.i18n import languages
from tests.load.bench import stock
from tests.load.bench.hall import measured, start_up
from tests.load.bench.report import Figure, peak_memory, percentile
from tests.support.loopback.classroom import Classroom, unconfirmed
from tests.support.loopback.limits import REPORTED
from tests.support.loopback.server import LoopbackDiscord

JOINING_SECONDS, ANSWERING_SECONDS, ROUNDS = 10, 2, 3
BY_COMMAND = 0.1  # of those who join
CLIENT_LOCALES = {"en": "en-US", "es": "es-ES"}  # the others are the language's code


async def party(folder, sizes):
    """Limits on: {people} people join within 10 s, and answer each of three rounds within 2 s"""
    for file, on, options in (("cards.db", "", {}), ("list.db", ", on a list of 100", {"topic": stock.LIST})):
        async with _lessons(folder / file, sizes.people, [options]) as (_, presses, cpu_seconds, traffic):
            waits, unanswered = [*map(_seconds_to_private_answer, presses)], len(unconfirmed(presses))
            yield Figure(f"people turned away, or left without an answer{on}", unanswered, at_most=0)
            yield Figure(f"private answer, 99th percentile{on}", percentile(waits, 0.99), "s", at_most=1.5)
            yield Figure(f"requests that met a 429{on}", traffic.over_limit.total(), at_most=0)
            yield Figure(f"CPU for a press{on}", 1000 * cpu_seconds / len(presses), "ms", in_docs=False)


async def parties(folder, sizes):
    """Limits on: {rooms} such rooms at once, in every language"""
    codes = islice(cycle(language.value for language in languages.for_cards()), sizes.rooms)
    options = [{"language": code, "cards": code} for code in codes]
    async with _lessons(folder / "dni.db", sizes.people, options) as (bot, presses, _, traffic):
        waits = [_seconds_to_private_answer(press) for press in presses]
        acknowledged = max((press.acknowledged_at or math.inf) - press.sent_at for press in presses)
        yield Figure("slowest acknowledgement", acknowledged, "s", at_most=3)
        yield Figure("people turned away, or left without an answer", len(unconfirmed(presses)), at_most=0)
        yield Figure("private answer, 99th percentile", percentile(waits, 0.99), "s", in_docs=False)
        yield Figure("requests that met a 429", traffic.over_limit.total(), at_most=0)
        yield peak_memory(bot)


@asynccontextmanager
async def _lessons(database, people, options):
    """The bot after a lesson for each of the `/dni start` options. All rooms press at the same time."""
    async with LoopbackDiscord(REPORTED) as discord, measured(discord, database) as bot:
        rooms = [Classroom(discord, people, seed, **each) for seed, each in enumerate(options)]
        for room, each in zip(rooms, options, strict=True):
            discord.locales |= dict.fromkeys(
                room.pupils, CLIENT_LOCALES.get(code := each.get("language", "en"), code)
            )
        with stock.opened(database) as connection:
            for room in rooms:
                stock.word_list(connection, room.channel.guild_id)
        await bot.start()
        await asyncio.gather(start_up(), *(room.open() for room in rooms))
        before = bot.cpu_seconds()
        presses = await asyncio.gather(*(room.join(JOINING_SECONDS, BY_COMMAND) for room in rooms))
        for number in range(ROUNDS):
            await asyncio.gather(*(room.next_round() if number else room.begin() for room in rooms))
            presses += await asyncio.gather(*(room.answer(ANSWERING_SECONDS) for room in rooms))
        yield bot, list(chain.from_iterable(presses)), bot.cpu_seconds() - before, discord.traffic


def _seconds_to_private_answer(press):
    return press.private_reply.history[-1].at - press.sent_at if press.private_reply else math.inf
