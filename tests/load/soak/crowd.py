"""The soak's players: impatient, clumsy, and now and then away from the keyboard."""

import asyncio
import time
from collections import Counter
from random import Random

from game.computer import Level
from game.match import Finish, Mode
from game.options import MIN_TURN_SECONDS, Language
from tests.support.loopback.players import Party, new_people

IMPATIENCE_SECONDS = 1  # before doing the same again
THINKING_SECONDS = 0.15
STUCK_SECONDS = 120  # with the bot running and nothing new in the channel
RACES = 0.3
ABSENCES = 0.01


def gather(discord, tables, seed, quick):
    """Parties that cover every mode and size, two to a server.

    A computer takes 2 s a turn, so with `quick` it plays only the shortest kind of game.
    """
    parties, modes = [], list(Mode)
    for number in range(tables):
        whim = Random(f"{seed}:{number}")
        mode, variant = modes[number % len(modes)], number // len(modes)
        seats, finish = 2 + variant % 3, whim.choice(list(Finish))
        computer = whim.choice(list(Level)) if variant % 4 == 0 else None
        if computer and quick:
            computer, finish = Level.EXPERT if mode is Mode.TACTICS else None, Finish.REACH
        options = {
            "mode": mode.value,
            "finish": finish.value,
            "language": whim.choice(list(Language)).value,
            "cards": whim.choice(list(Language)).value,
            "turn_seconds": MIN_TURN_SECONDS if whim.random() < 0.6 else 0,
        }
        channel = discord.add_channel(parties[-1].channel.guild_id if number % 2 else None)
        people = seats - bool(computer)
        parties.append(RowdyParty(discord, channel, people, computer and computer.value, whim, **options))
    return parties


class RowdyParty(Party):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.races = Counter()
        self._away_until = {}

    async def keep_playing(self, calm):
        """Play games until `calm` is set, and then finish the last one. False if that one gets stuck."""
        while True:
            earlier = self.edition
            while self.edition == earlier or not self.edition.final:
                if not await self._bring_about_a_change(calm):
                    return False
            if calm.is_set():
                return True

    async def _bring_about_a_change(self, calm):
        before, since = self.edition, time.monotonic()
        gateway = self.discord.gateway
        if not calm.is_set():
            await asyncio.sleep(self.whim.uniform(0, 2 * THINKING_SECONDS))
            self._perhaps_walk_away()
        while self.edition == before:
            if not calm.is_set():
                since = time.monotonic()
            elif time.monotonic() - since > STUCK_SECONDS:
                return False
            if not await gateway.within(IMPATIENCE_SECONDS, lambda: gateway.reaches(self.channel.guild_id)):
                continue
            if self.edition == before and (calm.is_set() or not self._actor_is_away()):
                asked = self.act()
                if asked and asked.clicked and self.playing and self.whim.random() < RACES:
                    self._race(asked)
            await self.channel.within(IMPATIENCE_SECONDS, lambda: self.edition != before)
        return True

    def _perhaps_walk_away(self):
        if self.playing and self.options["turn_seconds"] and self.whim.random() < ABSENCES:
            # Up to four turns' worth, so that some come back to find a stand-in or a paused game.
            away = self.whim.uniform(1, 4) * MIN_TURN_SECONDS
            self._away_until[self.whim.choice(self.people)] = time.monotonic() + away

    def _actor_is_away(self):
        return self.playing and self._away_until.get(self.board.last_mention, 0) > time.monotonic()

    def _race(self, asked):
        board, discord = asked.clicked, self.discord
        button = self.whim.choice(board.buttons_for("roll", "answer", "pick", "resume"))
        old = [m for m in list(self.channel.log.values())[-6:] if m is not board and m.posted.buttons]
        races = {
            "double click": lambda: discord.click(board, asked.user, button),
            "command": lambda: discord.command(self.channel, asked.user, "roll"),
            "another player": lambda: discord.click(board, self.whim.choice(self.people), button),
            "spectator": lambda: discord.click(board, *new_people(1), button),
        }
        if stale := [m for m in old if m.posted.buttons[0].startswith("dni:roll:") and not m.deleted]:
            races["old button"] = lambda: discord.click(stale[0], asked.user, stale[0].posted.buttons[0])
        kind = self.whim.choice(list(races))
        races[kind]()
        self.races[kind] += 1
