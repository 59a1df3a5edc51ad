"""The questions of a game whose topics its course has lost. They need only the catalogues."""

from dataclasses import dataclass
from random import Random

from bot.courses.meanings import reader_of
from bot.courses.source import DAY_CODES
from bot.i18n import languages
from bot.i18n.catalogue import say
from game.board import WEEKDAYS
from game.practice.choices import CHOICES
from game.tables.options import Options
from game.turn import Question, Teaching, phrase_subject


@dataclass(frozen=True, slots=True)
class DayNames:
    options: Options
    items = tuple(f"day-{code}" for code in DAY_CODES)

    def ask(self, item: str, rng: Random) -> Question:
        language, cards = languages.shown(self.options.language), languages.shown(self.options.cards)
        day = self.items.index(item)
        days = [day, *rng.sample([each for each in WEEKDAYS if each != day], CHOICES - 1)]
        rng.shuffle(days)
        names = {each: say(cards, f"day-{each}") for each in days}
        meant = {each: say(reader_of(language, cards), f"day-{each}") for each in days}
        faults = tuple(
            say(language, "why-other-phrase", phrase=names[each], meaning=meant[each]) if each != day else ""
            for each in days
        )
        return Question(
            phrase_subject(names[day], meant[day]),
            days.index(day),
            tuple(names.values()),
            item,
            f"**{meant[day]}**",
            Teaching(say(language, "practice-choose-phrase"), "", names[day], meant[day], faults),
        )
