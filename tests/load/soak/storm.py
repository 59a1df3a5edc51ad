"""What the soak does to the bot. Lengths are in the seconds of the loopback's time."""

import asyncio
from collections import Counter
from itertools import cycle, product
from random import Random

from tests.load.soak import disk
from tests.support.loopback.faults import BRIEF_FAULTS, LASTING_FAULTS

SPOILED_KINDS = {
    "acknowledge",
    "follow_up",
    "edit_reply",
    "delete_reply",
    "post",
    "history",
    "edit",
    "delete",
}
BRIEF = dict.fromkeys(BRIEF_FAULTS, 0.03 / len(BRIEF_FAULTS))
LASTING = dict.fromkeys(LASTING_FAULTS, 0.015 / len(LASTING_FAULTS))
MEAN_LIFE_SECONDS = 2.5
LONGEST_SHORT_LIFE_SECONDS = 10
KILLED_WHILE_STARTING = 0.1
GATEWAY_TROUBLE = 0.4  # of the short lives
# Long enough for a request to be given up, and for a clock to run out, on either side of an outage.
FAULTY_SECONDS = 25
OUTAGE_SECONDS = (16, 30)
LONGEST_RECONNECTION_SECONDS = 1030  # discord.py pauses up to 1,024 s
DISK_FAULTS = {"locked": disk.locked} | ({"full": disk.full} if disk.CAN_FILL else {})
PLAYING_SECONDS = 8  # before a fault of the disk, and after it


class Storm:
    """Lives of the bot, each ended by SIGKILL: many short ones, and long ones in which faults last."""

    def __init__(self, discord, bot, seed):
        self.kills = 0
        self.upsets = Counter()
        self.disk_faults = Counter()
        self.unwritable = []  # the spans of time in which the database could not be written
        self.complaints = []
        self._discord, self._bot = discord, bot
        self._disk_lives = cycle(product((False, True), DISK_FAULTS))
        self._whim, self._spoiling = Random(seed), Random(f"{seed}:faults")

    @property
    def lasting_faults(self):
        return sum(self._discord.faults.injected[fault] for fault in LASTING_FAULTS) + self.upsets["outage"]

    async def rage(self, kills, lasting_faults, disk_faults, on_kill):
        """Go on until there have been that many of each, and keep them in step."""
        while True:
            done = min(self.kills / kills, 1)
            if self.lasting_faults < lasting_faults * done:
                await self._long_life()
            elif self.disk_faults.total() < disk_faults * done:
                await self._life_with_a_bad_disk(*next(self._disk_lives))
            elif done < 1:
                await self._short_life()
            else:
                break
            on_kill()
        self._discord.faults.stop()

    async def _kill(self):
        # Time is skipped only while the bot is idle, and the kill must also find it at work.
        await asyncio.sleep(self._whim.uniform(0, 0.02))
        if not self._bot.running:
            self.complaints.append(f"the bot ended by itself with {await self._bot.exit_code()}")
        await self._bot.kill()
        self.kills += 1

    async def _short_life(self):
        gateway, time, whim = self._discord.gateway, self._discord.time, self._whim
        self._discord.faults.at_random(self._spoiling, BRIEF, SPOILED_KINDS)
        if whim.random() < KILLED_WHILE_STARTING:
            await self._bot.spawn()
            await asyncio.sleep(whim.random() / 2)
            await self._kill()
            return
        await self._bot.start()
        life = min(whim.expovariate(1 / MEAN_LIFE_SECONDS), LONGEST_SHORT_LIFE_SECONDS)
        before_trouble = whim.random()
        await time.sleep(life * before_trouble)
        if whim.random() < GATEWAY_TROUBLE:
            trouble = whim.choice([gateway.cut, gateway.ask_to_reconnect, gateway.invalidate_sessions])
            trouble()
            self.upsets[trouble.__name__.replace("_", " ")] += 1
        await time.sleep(life * (1 - before_trouble))
        await self._kill()

    async def _long_life(self):
        gateway, time = self._discord.gateway, self._discord.time
        self._discord.faults.at_random(self._spoiling, BRIEF | LASTING, SPOILED_KINDS)
        await self._bot.start()
        await time.sleep(FAULTY_SECONDS)
        gateway.go_down()
        self.upsets["outage"] += 1
        await time.sleep(self._whim.uniform(*OUTAGE_SECONDS))
        gateway.come_up()
        if not await time.within_seconds(LONGEST_RECONNECTION_SECONDS, gateway, lambda: gateway.connected):
            self.complaints.append("the bot did not come back after an outage of the gateway")
        await time.sleep(FAULTY_SECONDS)
        await self._kill()

    async def _life_with_a_bad_disk(self, killed_meanwhile, fault):
        time = self._discord.time
        self._discord.faults.at_random(self._spoiling, BRIEF, SPOILED_KINDS)
        await self._bot.start()
        await time.sleep(PLAYING_SECONDS)
        disk.empty_the_log(self._bot)
        with DISK_FAULTS[fault](self._bot):
            since = time.now()
            await time.sleep(FAULTY_SECONDS)
            if killed_meanwhile:
                await self._kill()
        self.unwritable.append((since, time.now()))
        self.disk_faults[fault] += 1
        if not killed_meanwhile:
            await time.sleep(PLAYING_SECONDS)
            await self._kill()
