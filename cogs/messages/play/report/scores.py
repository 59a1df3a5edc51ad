"""A lesson's answers and homework, counted for each person and each subject."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.i18n import languages
from cogs.messages.outgoing import shortened
from cogs.messages.play import topic_source
from cogs.messages.wording import Wording
from data.queries.reports import Tally
from data.stored import Game
from game.board import Colour
from game.tables.seat import Member

_LONGEST_TOPIC = 100  # letters of a menu's label


@dataclass(frozen=True, slots=True)
class Lesson:
    """A party that has ended."""

    game: Game
    homework: Mapping[int, int]  # each person's best score

    @property
    def held_at(self) -> datetime:
        """Discord does not tell a reader's time zone, so this is in the bot's own."""
        return datetime.fromtimestamp(self.game.table.active_at).astimezone()

    @property
    def date(self) -> str:
        return f"{self.held_at:%Y-%m-%d %H:%M %Z}"

    @property
    def members(self) -> tuple[Member, ...]:
        table = self.game.table
        return *table.kicked_members, *table.past_members, *table.members

    @property
    def marks(self) -> dict[int, tuple[int, int]]:
        """Right answers and questions asked, for all who were asked any. A host must also have answered."""
        table = self.game.table
        return {
            each.user: (each.right, asked)
            for each in self.members
            if (asked := table.require_match().rounds - each.absent)
            and (each.answered or each.user != table.host)
        }

    def score_of(self, user: int, tallies: Iterable[Tally]) -> "Score":
        absent = sum(each.absent for each in self.members if each.user == user)
        asked = self.game.table.require_match().rounds - absent
        return Score.of(asked, (each for each in tallies if each.user_id == user))

    def topic(self, wording: Wording) -> str:
        """It may be a teacher's own text."""
        titles = topic_source.chosen_titles(replace(self.game.table.options, language=wording.language))
        return shortened(titles, _LONGEST_TOPIC) or wording.say("report-no-topic")


@dataclass(frozen=True, slots=True)
class Score:
    """One person's, or everyone's."""

    rounds: int  # in which they were asked
    given: Counter[str]  # by subject
    wrong: Counter[str]

    @classmethod
    def of(cls, rounds: int, tallies: Iterable[Tally]) -> "Score":
        score = cls(rounds, Counter(), Counter())
        for tally in tallies:
            score.given[tally.subject] += tally.answered
            score.wrong[tally.subject] += tally.missed
        return score

    @property
    def answered(self) -> int:
        return self.given.total()

    @property
    def right(self) -> int:
        return self.answered - self.wrong.total()

    @property
    def subjects(self) -> list[str]:
        """The largest share of wrong answers first."""
        wrong, given = self.wrong, self.given
        return sorted(given, key=lambda each: (-wrong[each] / given[each], -wrong[each], each))


@dataclass(frozen=True, slots=True)
class Person:
    user: int
    name: str
    suffix: str  # such as " (2)", if others have the same name

    @property
    def label(self) -> str:
        return self.name + self.suffix


@dataclass(frozen=True, slots=True)
class Pupil(Person):
    colour: Colour | None  # None if they did only the homework
    score: Score
    homework: int | None


@dataclass(frozen=True, slots=True)
class Report:
    lesson: Lesson
    pupils: list[Pupil]  # by name
    everyone: Score
    term: Sequence[Lesson]  # this lesson and the host's others, the oldest first
    register: list[Person]  # the pupils of all those lessons, by name


def users_in(term: Iterable[Lesson], tallies: Iterable[Tally]) -> set[int]:
    """Everyone who has a row on some sheet."""
    answered = {tally.user_id for tally in tallies}
    return answered.union(*({*lesson.marks, *lesson.homework} for lesson in term))


def count(
    wording: Wording,
    lesson: Lesson,
    tallies: Sequence[Tally],
    term: Sequence[Lesson],
    names: Mapping[int, str],
) -> Report:
    marks = lesson.marks
    colours = {tally.user_id: tally.colour for tally in tallies}
    colours |= {each.user: each.colour for each in lesson.members if each.user in marks}
    register = _register(wording, users_in(term, tallies), names)
    pupils = []
    for person in register:
        colour, homework = colours.get(person.user), lesson.homework.get(person.user)
        if colour or homework is not None:
            score = lesson.score_of(person.user, tallies) if colour else Score.of(0, ())
            pupils.append(Pupil(person.user, person.name, person.suffix, colour, score, homework))
    everyone = Score.of(sum(pupil.score.rounds for pupil in pupils), tallies)
    return Report(lesson, pupils, everyone, term, register)


def _register(wording: Wording, users: Iterable[int], names: Mapping[int, str]) -> list[Person]:
    called = {user: names.get(user) or wording.say("someone") for user in sorted(users)}
    alike = defaultdict(list)
    for user, name in called.items():
        alike[unicodedata.normalize("NFKC", name).casefold()].append(user)
    suffixes = {user: f" ({n})" for same in alike.values() if same[1:] for n, user in enumerate(same, 1)}
    people = (Person(user, name, suffixes.get(user, "")) for user, name in called.items())
    return sorted(people, key=lambda person: languages.sort_key(wording.language, person.label))
