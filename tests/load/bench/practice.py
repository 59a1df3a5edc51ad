"""The scenario of learners who practise in private."""

import asyncio
import time
from random import Random

from tests.load.bench import stock
from tests.load.bench.hall import measured, start_up
from tests.load.bench.report import MEGABYTE, Figure, peak_memory, progress
from tests.support.learners import FIRST_LEARNER, store_learners
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.server import LoopbackDiscord

LEARNERS_AT_ONCE = 20


async def practice(folder, sizes):
    """Limits off: {samples:,} practice answers with {learners:,} learners stored"""
    people = range(FIRST_LEARNER, FIRST_LEARNER + sizes.learners)
    async with LoopbackDiscord(NO_LIMITS) as discord, measured(discord, folder / "dni.db") as bot:
        classroom = discord.add_channel()
        with stock.opened(bot.database) as connection:
            stock.word_list(connection, classroom.guild_id)
            store_learners(connection, sizes.learners, time.time())
        await bot.start()
        await start_up()
        whim = Random(0)
        at_once = min(LEARNERS_AT_ONCE, len(people))
        learners = [Learner(discord, discord.add_dm(), whim, people[n::at_once]) for n in range(at_once)]
        on_the_course = await _cost_of_an_answer(bot, learners, sizes.samples)
        # The same few people again and again, so that they get as far as typing.
        pupils = [
            Learner(discord, discord.add_channel(classroom.guild_id), whim, [person], topic=stock.LIST)
            for person in people[:at_once]
        ]
        on_a_list = await _cost_of_an_answer(bot, pupils, sizes.samples)
        yield Figure("database", bot.database.stat().st_size / MEGABYTE, "MB", in_docs=False)
        yield Figure("CPU for an answer", on_the_course, "ms", at_most=5)
        yield Figure("CPU for an answer, on a list of 100", on_a_list, "ms", at_most=5)
        yield peak_memory(bot, in_docs=False)


async def _cost_of_an_answer(bot, learners, samples):
    """In milliseconds."""
    answers, spent = 0, 0.0
    with progress(samples, "answering") as bar:
        while answers < samples:
            await asyncio.gather(*(learner.reach_a_question() for learner in learners))
            before = bot.cpu_seconds()
            for learner in learners:
                await learner.answer()
            spent += bot.cpu_seconds() - before
            answers += len(learners)
            bar.update(len(learners))
    return 1000 * spent / answers


class Learner:
    """One session after another, each by another of the stored people, who guesses."""

    def __init__(self, discord, channel, whim, people, **options):
        self._discord, self._whim, self._people = discord, whim, people
        self._channel, self._options = channel, options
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
        asked = self._discord.command(
            self._channel, self._person, "dni practice", cards="pl", **self._options
        )
        self._message = await self._channel.until(lambda: asked.private_reply)

    def _click(self, button):
        return self._discord.click(self._message, self._person, button)

    async def _edited_by(self, act):
        edits = self._message.edits
        act()
        await self._channel.until(lambda: self._message.edits > edits)
