"""A teacher's party, in which a whole class presses the same button within a few seconds."""

import asyncio
from random import Random

from tests.support.loopback import reading
from tests.support.loopback.players import new_people

ROUND_SECONDS = 120  # so that the last answer closes a round, and not its clock
READING_SECONDS = 2
GIVE_UP_SECONDS = 30  # after which nobody expects an answer any more


class Classroom:
    """Each of the pupils' methods returns their interactions, whether those were answered or not."""

    def __init__(self, discord, pupils, seed=0, **options):
        self.discord, self.channel = discord, discord.add_channel()
        self.teacher, *self.pupils = new_people(1 + pupils)
        self._options = {"mode": "party", "seat": False, "turn_seconds": ROUND_SECONDS} | options
        self._whim = Random(seed)

    async def open(self):
        self.discord.command(self.channel, self.teacher, "dni start", **self._options)
        await self._shown("begin")

    async def join(self, within, by_command=0):
        """`by_command` is the share of pupils who type `/dni join` instead of pressing Join."""

        def join(pupil):
            if self._whim.random() < by_command:
                return self.discord.command(self.channel, pupil, "dni join")
            return self._press(self.channel.newest_with("join"), pupil, "join")

        return await self._answered(await self._everybody(join, within))

    async def begin(self):
        self._press(await self._shown("begin"), self.teacher, "begin")

    async def next_round(self):
        """The teacher has seen the reveal, and does not wait for the next round to come by itself."""
        await self.discord.time.sleep(READING_SECONDS)
        if reveal := self.channel.newest_with("advance"):
            self._press(reveal, self.teacher, "advance")

    async def answer(self, within):
        """Wait for the next question, and then guess."""
        question = await self._shown(*reading.ANSWERS)
        choices = question.buttons_for(*reading.ANSWERS)
        clicks = await self._everybody(
            lambda pupil: self.discord.click(question, pupil, self._whim.choice(choices)), within
        )
        await self._answered(clicks)
        await self._patiently(lambda: choices[0] not in question.buttons)
        return clicks

    async def finish(self):
        asked = self.discord.command(self.channel, self.teacher, "dni finish")
        self._press(await self.channel.until(lambda: asked.private_reply), self.teacher, "confirm")
        await self._shown("rematch")

    async def rematch(self, within):
        last = await self._shown("rematch")
        self._press(last, self.teacher, "rematch")
        await self._shown("begin")
        clicks = await self._everybody(lambda pupil: self._press(last, pupil, "rematch"), within)
        await self._patiently(lambda: all(click.acknowledged_at for click in clicks))
        return clicks

    async def _everybody(self, act, within):
        async def in_their_own_time(pupil):
            await self.discord.time.sleep(self._whim.uniform(0, within))
            return act(pupil)

        return await asyncio.gather(*map(in_their_own_time, self.pupils))

    async def _answered(self, interactions):
        await self._patiently(lambda: all(asked.private_reply for asked in interactions))
        return interactions

    async def _patiently(self, condition):
        return await self.discord.time.within_seconds(GIVE_UP_SECONDS, self.channel, condition)

    async def _shown(self, *actions):
        shown = await self._patiently(lambda: self.channel.newest_with(*actions))
        assert shown, f"no {actions[0]} button after {self.channel.interactions[-1]}"
        return shown

    def _press(self, message, person, action):
        return self.discord.click(message, person, message.buttons_for(action)[0])


def unconfirmed(interactions):
    """Those whose person was refused, or heard nothing. A confirmation names the person's team."""
    return [asked for asked in interactions if not reading.confirmed_team(asked.private_reply)]
