"""A game's answers, counted for each person and each subject."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.i18n import languages
from cogs.messages.wording import Wording
from data.queries.reports import Tally
from game.board import Colour
from game.tables.table import Table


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
class Pupil:
    user: int
    name: str
    suffix: str  # such as " (2)", if others have the same name
    colour: Colour
    score: Score

    @property
    def label(self) -> str:
        return self.name + self.suffix


@dataclass(frozen=True, slots=True)
class ClassScores:
    pupils: list[Pupil]  # by name
    everyone: Score


def teams(table: Table, tallies: Sequence[Tally]) -> dict[int, Colour]:
    """Everyone who has a row, and their last team. Someone who was kicked has one only if they answered."""
    members = (*table.past_members, *table.members)
    return {tally.user_id: tally.colour for tally in tallies} | {each.user: each.colour for each in members}


def score_of(table: Table, user: int, tallies: Sequence[Tally]) -> Score:
    everyone = (*table.kicked_members, *table.past_members, *table.members)
    absent = sum(each.absent for each in everyone if each.user == user)
    return Score.of(table.require_match().rounds - absent, (each for each in tallies if each.user_id == user))


def count(wording: Wording, table: Table, tallies: Sequence[Tally], names: Mapping[int, str]) -> ClassScores:
    colours = teams(table, tallies)
    called = {user: names.get(user) or wording.say("someone") for user in sorted(colours)}
    alike = defaultdict(list)
    for user, name in called.items():
        alike[unicodedata.normalize("NFKC", name).casefold()].append(user)
    suffixes = {user: f" ({n})" for users in alike.values() if users[1:] for n, user in enumerate(users, 1)}
    pupils = [
        Pupil(user, name, suffixes.get(user, ""), colours[user], score_of(table, user, tallies))
        for user, name in called.items()
    ]
    pupils.sort(key=lambda pupil: languages.sort_key(wording.language, pupil.label))
    return ClassScores(pupils, Score.of(sum(pupil.score.rounds for pupil in pupils), tallies))
