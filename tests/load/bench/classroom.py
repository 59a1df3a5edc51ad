"""The scenarios of people answering: a full party at once, and learners in private."""

import asyncio
import math
import time
from contextlib import asynccontextmanager
from itertools import chain, cycle, islice
from random import Random

from bot.i18n import languages
from tests.load.bench import stock
from tests.load.bench.hall import measured, start_up
from tests.load.bench.report import MEGABYTE, Figure, peak_memory, percentile, progress
from tests.support.learners import FIRST_LEARNER, store_learners
from tests.support.loopback.classroom import Classroom, unconfirmed
from tests.support.loopback.limits import REPORTED
from tests.support.loopback.server import LoopbackDiscord

JOINING_SECONDS, ANSWERING_SECONDS, ROUNDS = 10, 2, 3
BY_COMMAND = 0.1  # of those who join
CLIENT_LOCALES = {"en": "en-US", "es": "es-ES"}  # the others are the language's code
LEARNERS_AT_ONCE = 20


async def party(folder, sizes):
    """Limits on: {people} people join within 10 s, and answer each of three rounds within 2 s"""
    async with _lessons(folder, sizes.people, [{}]) as (_, presses, cpu_seconds, traffic):
        waits = [_seconds_to_private_answer(press) for press in presses]
        yield Figure("people turned away, or left without an answer", len(unconfirmed(presses)), at_most=0)
        yield Figure("private answer, 99th percentile", percentile(waits, 0.99), "s", at_most=1.5)
        yield Figure("requests that met a 429", traffic.over_limit.total(), at_most=0)
        yield Figure("CPU for a press", 1000 * cpu_seconds / len(presses), "ms")


async def parties(folder, sizes):
    """Limits on: {rooms} such rooms at once, in every language"""
    codes = islice(cycle(language.value for language in languages.for_cards()), sizes.rooms)
    options = [{"language": code, "cards": code} for code in codes]
    async with _lessons(folder, sizes.people, options) as (bot, presses, _, traffic):
        waits = [_seconds_to_private_answer(press) for press in presses]
        acknowledged = max((press.acknowledged_at or math.inf) - press.sent_at for press in presses)
        yield Figure("slowest acknowledgement", acknowledged, "s", at_most=3)
        yield Figure("people turned away, or left without an answer", len(unconfirmed(presses)), at_most=0)
        yield Figure("private answer, 99th percentile", percentile(waits, 0.99), "s")
        yield Figure("requests that met a 429", traffic.over_limit.total(), at_most=0)
        yield peak_memory(bot)


@asynccontextmanager
async def _lessons(folder, people, options):
    """The bot after a lesson for each of the `/dni start` options. All rooms press at the same time."""
    async with LoopbackDiscord(REPORTED) as discord, measured(discord, folder / "dni.db") as bot:
        rooms = [Classroom(discord, people, seed, **each) for seed, each in enumerate(options)]
        for room, each in zip(rooms, options, strict=True):
            discord.locales |= dict.fromkeys(
                room.pupils, CLIENT_LOCALES.get(code := each.get("language", "en"), code)
            )
        await bot.start()
        await asyncio.gather(start_up(), *(room.open() for room in rooms))
        before = bot.cpu_seconds()
        presses = await asyncio.gather(*(room.join(JOINING_SECONDS, BY_COMMAND) for room in rooms))
        await asyncio.gather(*(room.begin() for room in rooms))
        for _ in range(ROUNDS):
            presses += await asyncio.gather(*(room.answer(ANSWERING_SECONDS) for room in rooms))
        yield bot, list(chain.from_iterable(presses)), bot.cpu_seconds() - before, discord.traffic


def _seconds_to_private_answer(press):
    return press.private_reply.history[-1].at - press.sent_at if press.private_reply else math.inf


async def practice(folder, sizes):
    """{samples:,} practice answers with {learners:,} learners stored"""
    people = range(FIRST_LEARNER, FIRST_LEARNER + sizes.learners)
    async with LoopbackDiscord() as discord, measured(discord, folder / "dni.db") as bot:
        with stock.opened(bot.database) as connection:
            store_learners(connection, sizes.learners, time.time())
        await bot.start()
        await start_up()
        whim = Random(0)
        at_once = min(LEARNERS_AT_ONCE, len(people))
        learners = [Learner(discord, whim, people[first::at_once]) for first in range(at_once)]
        answers, spent = 0, 0.0
        with progress(sizes.samples, "answering") as bar:
            while answers < sizes.samples:
                await asyncio.gather(*(learner.reach_a_question() for learner in learners))
                before = bot.cpu_seconds()
                for learner in learners:
                    await learner.answer()
                spent += bot.cpu_seconds() - before
                answers += len(learners)
                bar.update(len(learners))
        yield Figure("database", bot.database.stat().st_size / MEGABYTE, "MB")
        yield Figure("CPU for an answer", 1000 * spent / answers, "ms", at_most=5)
        yield peak_memory(bot)


class Learner:
    """One session after another, each by another of the stored people, who guesses."""

    def __init__(self, discord, whim, people):
        self._discord, self._whim, self._people = discord, whim, people
        self._channel = discord.add_dm()
        self._person = self._message = self._typing = None

    async def reach_a_question(self):
        while not (self._message and self._message.buttons_for("choice", "type")):
            if self._message and (onward := self._message.buttons_for("next")):
                await self._edited_by(lambda: self._click(onward[0]))
            else:
                await self._begin()
        if keyboard := self._message.buttons_for("type"):
            opening = self._typing = self._click(keyboard[0])
            await self._channel.until(lambda: opening.modal)

    async def answer(self):
        if self._typing:
            await self._edited_by(lambda: self._discord.submit(self._typing, "w środę"))
            self._typing = None
        else:
            await self._edited_by(lambda: self._click(self._whim.choice(self._message.buttons_for("choice"))))

    async def _begin(self):
        self._person = self._whim.choice(self._people)
        asked = self._discord.command(self._channel, self._person, "dni practice", cards="pl")
        self._message = await self._channel.until(lambda: asked.private_reply)

    def _click(self, button):
        return self._discord.click(self._message, self._person, button)

    async def _edited_by(self, act):
        edits = self._message.edits
        act()
        await self._channel.until(lambda: self._message.edits > edits)
