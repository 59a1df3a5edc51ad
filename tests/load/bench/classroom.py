"""The scenarios of people answering: a full party at once, and learners in private."""

import asyncio
import time
from random import Random

from tests.load.bench import stock
from tests.load.bench.hall import measured, start_up
from tests.load.bench.report import MEGABYTE, Figure, peak_memory, progress
from tests.support.learners import FIRST_LEARNER, store_learners
from tests.support.loopback import reading
from tests.support.loopback.players import Party
from tests.support.loopback.server import LoopbackDiscord

LEARNERS_AT_ONCE = 20


async def party(folder, sizes):
    """{people} people of one party answer in the same instant; the worst of {runs} rounds"""
    async with LoopbackDiscord() as discord, measured(discord, folder / "dni.db") as bot:
        room = Party(discord, people=sizes.people, mode="party", turn_seconds=120)
        await bot.start()
        await room.step()
        for person in room.people[1:]:
            joining = discord.click(room.board, person, room.board.buttons_for("join")[0])
            await room.channel.until(lambda joining=joining: joining.private_reply)
        discord.click(room.board, room.people[0], room.board.buttons_for("begin")[0])
        rounds = [await _round(discord, bot, room) for _ in range(sizes.runs)]
        acknowledged, confirmed, cpu, refused, uploads, counted = map(max, zip(*rounds, strict=True))
        yield Figure("last acknowledged", acknowledged, "s", at_most=1)
        yield Figure("last stored and confirmed", confirmed, "s")
        yield Figure("CPU for an answer", cpu, "ms")
        yield Figure("answers not confirmed", refused, at_most=0)
        yield Figure("messages with pictures, apart from the reveal", uploads, at_most=0)
        yield Figure("requests that count against the limit", counted, at_most=0)
        yield peak_memory(bot)


async def _round(discord, bot, room):
    channel, traffic = room.channel, discord.traffic
    question = await channel.until(lambda: room.board.buttons_for("answer") and room.board)
    await asyncio.sleep(1)  # the last reveal is being folded
    counted, uploads, before = traffic.global_requests, traffic.uploads, bot.cpu_seconds()
    days = question.buttons_for("answer")
    clicks = [discord.click(question, person, room.whim.choice(days)) for person in room.people]
    for click in clicks:
        await channel.until(lambda click=click: click.private_reply)
    await channel.until(lambda: not question.buttons_for("answer"))
    return (
        max(click.acknowledged_at - click.sent_at for click in clicks),
        max(click.private_reply.history[-1].at - click.sent_at for click in clicks),
        1000 * (bot.cpu_seconds() - before) / len(clicks),
        sum(not reading.confirmed_team(click.private_reply) for click in clicks),
        traffic.uploads - uploads - 1,  # the last answer closes the round, and so brings the reveal
        traffic.global_requests - counted,
    )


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
