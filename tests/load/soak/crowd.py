"""The soak's players: impatient, clumsy, and now and then away from the keyboard."""

from collections import Counter
from random import Random

from bot.i18n import languages
from game.computer import Level
from game.match import Finish, Mode
from game.modes import rules_of
from game.tables.options import MIN_TURN_SECONDS
from tests.load.bench.stock import LIST
from tests.support.loopback import reading
from tests.support.loopback.players import Party, new_people
from tests.support.loopback.waiting import Watched

IMPATIENCE_SECONDS = 3  # before doing the same again
THINKING_SECONDS = 1.5
STUCK_SECONDS = 400  # in the calm, with nothing new in the channel
RACES = 0.3
ABSENCES = 0.04
ROWDY, STILL, CALM = "rowdy", "still", "calm"
SETTINGS = ({}, {"tidy": True}, {"layout": "full"})  # servers take these in turn
EXTRAS = (None, "topic", "guest", "dm", None)  # and tables these, where their mode allows
TOPICS = ("days", "on", "tenses")


class Mood(Watched):
    """How everybody behaves. In the calm they play on at once, and start no new game."""

    def __init__(self):
        super().__init__()
        self.now = ROWDY

    def turn_to(self, mood):
        self.now = mood
        self.changed()


def gather(discord, tables, seed, mood):
    """Parties that cover every mode, size and setting, two to a server."""
    parties, modes = [], list(Mode)
    for number in range(tables):
        whim = Random(f"{seed}:{number}")
        mode, variant, extra = modes[number % len(modes)], number // len(modes), EXTRAS[number % len(EXTRAS)]
        computer = whim.choice(list(Level)).value if (variant + number) % 4 == 0 else None
        options = {
            "mode": mode.value,
            "finish": whim.choice(list(Finish)).value,
            "pace": whim.choice(rules_of(mode).paces).value,
            "language": whim.choice(languages.for_messages()).value,
            "cards": whim.choice(languages.for_cards()).value,
            "turn_seconds": MIN_TURN_SECONDS if whim.random() < 0.7 else 0,
        }
        if extra == "topic" and rules_of(mode).takes_topics:
            options["topic"] = whim.choice(TOPICS) if number % 2 == 0 else LIST
            computer = Level.EXPERT.value  # people can only guess, and would take all night
        guest = extra in ("guest", "dm") and mode is not Mode.PARTY
        if guest and extra == "dm":
            channel, people, settings = discord.add_dm(), 1, {}
        else:
            channel = discord.add_channel(parties[-1].channel.guild_id if number % 2 else None)
            people = max(2 + variant % 3 - bool(computer) - guest, 1)
            settings = SETTINGS[number // 2 % len(SETTINGS)]
        parties.append(RowdyParty(mood, settings, discord, channel, people, computer, whim, guest, **options))
    return parties


class RowdyParty(Party):
    def __init__(self, mood, settings, *arguments, **options):
        super().__init__(*arguments, **options)
        self.races = Counter()
        self._mood, self._settings = mood, settings
        self._time = self.discord.time
        self._away_until = {}

    async def choose_settings(self):
        if self._settings:
            await self.configure(**self._settings)

    async def keep_playing(self):
        """Play games until the calm, and then finish the last one. False if that one gets stuck."""
        while not (self._mood.now is CALM and self.edition and self.edition.final):
            if not await self._bring_about_a_change():
                return False
        return True

    async def _bring_about_a_change(self):
        before, since, mood, gateway = self.edition, self._time.now(), self._mood, self.discord.gateway
        if mood.now is ROWDY:
            await self._time.sleep(self.whim.uniform(0, 2 * THINKING_SECONDS))
            self._perhaps_walk_away()
        while self.edition == before:
            if mood.now is not CALM:
                await mood.until(lambda: mood.now is not STILL, None)
                since = self._time.now()
            elif self._time.now() - since > STUCK_SECONDS:
                return False
            if mood.now is CALM and before and before.final:
                break
            if await self._soon(gateway, lambda: gateway.reaches(self.channel.guild_id)):
                if self.edition == before and mood.now is not STILL:
                    self._act_rowdily()
                await self._soon(self.channel, lambda: self.edition != before)
        return True

    async def _soon(self, watched, condition):
        return condition() or await self._time.within_seconds(IMPATIENCE_SECONDS, watched, condition)

    def _act_rowdily(self):
        asked = self.act()
        if asked and asked.clicked and self.playing and self.whim.random() < RACES:
            self._race(asked)

    def _perhaps_walk_away(self):
        if self.playing and self.options["turn_seconds"] and self.whim.random() < ABSENCES:
            # Up to four turns' worth, so that some come back to find a stand-in or a paused game.
            away = self.whim.uniform(1, 4) * MIN_TURN_SECONDS
            self._away_until[self.whim.choice(self.people)] = self._time.now() + away

    def is_present(self, person):
        return self._mood.now is CALM or self._away_until.get(person, 0) < self._time.now()

    def _race(self, asked):
        board, button, discord = asked.clicked, asked.button, self.discord
        old = [m for m in list(self.channel.log.values())[-6:] if m is not board and m.posted.buttons]
        races = {
            "double click": lambda: discord.click(board, asked.user, button),
            "command": lambda: discord.command(self.channel, asked.user, "roll"),
            "another player": lambda: discord.click(board, self.whim.choice(self.people), button),
            "spectator": lambda: discord.click(board, *new_people(1), button),
        }
        if self.channel.guild_id is None:
            del races["spectator"]
        if board.buttons_for("team"):
            del races["another player"]  # it would change their answer
        elif board.last_mention == asked.user and (others := board.buttons_for("pick", *reading.ANSWERS)):
            races["another answer"] = lambda: discord.click(board, asked.user, self.whim.choice(others))
        if stale := [
            m for m in old if m.posted.buttons[0].startswith(("dni:roll:", "dni:pick:")) and not m.deleted
        ]:
            races["old button"] = lambda: discord.click(stale[0], asked.user, stale[0].posted.buttons[0])
        kind = self.whim.choice(list(races))
        races[kind]()
        self.races[kind] += 1
