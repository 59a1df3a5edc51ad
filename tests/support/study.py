"""Weeks of practice by a simulated learner, and the figures that show whether it was well spent."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import mean

from bot.courses import library
from cogs.messages.learn.glossary import Glossary
from cogs.messages.learn.score import recap
from data.queries import practice
from game.language import Language
from game.practice.memory import DAY, Grade
from game.practice.planning import Standing, paused_items
from game.practice.session import Session
from tests.support.learners import practise_alone

COURSE = library.course(Language.PL)
CORE = [item.id for unit in COURSE.units if not unit.optional for item in unit.items]
ON_WEDNESDAY = "on-wed"


@dataclass(frozen=True)
class Entry:
    """One finished session."""

    session: Session
    memories: dict
    known: int  # as the score gives it
    listed: set  # to look at again

    @property
    def items(self):
        return [answer.question.item for answer in self.session.answers]


class Alone:
    """Practises on the rules and a database, with no Discord."""

    def __init__(self, connection, user_id=1):
        self._connection, self._user_id, self.now = connection, user_id, 1_800_000_000
        self.lessons = []

    async def wait(self, seconds):
        self.now += seconds

    async def practise(self, right):
        session = practise_alone(
            self._connection, self._user_id, COURSE, self.now, right, self.lessons.append
        )
        self.now += 120
        memories = practice.memories(self._connection, self._user_id, COURSE.language)
        missed = {answer.question.item for answer in session.answers if answer.grade is not Grade.RIGHT}
        listed = missed - set(paused_items(COURSE, memories, self.now))
        return Entry(session, memories, Standing.of(COURSE.units, memories, self.now).known, listed)


class OnDiscord:
    """Practises through the real cog, and reads the score from the screen."""

    def __init__(self, learner):
        self._learner = learner
        self.wait = learner.server.wait

    async def practise(self, right):
        learner = self._learner
        await learner.slash("dni practice")
        await learner.play(right)
        session, text = learner.session, learner.text
        lines, glossary = text.splitlines(), Glossary(COURSE, session.language)
        listed = {
            answer.question.item
            for answer in session.answers
            if {f"{mark} {recap(glossary, answer)}" for mark in "❌🟨"} & set(lines)
        }
        return Entry(session, learner.memories, int(re.search(r"Known: \*\*(\d+)", text)[1]), listed)


async def study(student, sessions, share_right, seed=0, apart=DAY, always_missed=()):
    chance, journal = Random(seed), []
    for _ in range(sessions):
        journal.append(
            await student.practise(
                lambda question: question.item not in always_missed and chance.random() < share_right
            )
        )
        await student.wait(apart * chance.uniform(0.9, 1.1))
    return journal


def known_but_never_typed(journal):
    """The most by which a score's "Known" exceeded the items that had been typed rightly outside a retry."""
    typed, most = set(), 0
    for entry in journal:
        corrected = set()
        for answer in entry.session.answers:
            question = answer.question
            if answer.grade is not Grade.RIGHT:
                corrected.add(question.item)
            elif not question.choices and question.item not in corrected:
                typed.add(question.item)
        known = {item for item, memory in entry.memories.items() if memory.known}
        most = max(most, len(known - typed), entry.known - len(typed))
    return most


def typed_shares(journal):
    """Of each session from the third on."""
    return [mean(not answer.question.choices for answer in entry.session.answers) for entry in journal[2:]]


def listed_but_not_asked(journal):
    return sum(len(entry.listed - set(later.items)) for entry, later in pairwise(journal))


def session_that_asks(journal, item):
    return next((number for number, entry in enumerate(journal, 1) if item in entry.items), float("inf"))


def share_known(journal, leaving_out=()):
    """Of the items outside the riddles, at the end."""
    memories = journal[-1].memories
    return mean(item in memories and memories[item].known for item in CORE if item not in leaving_out)


def share_of_questions(journal, items):
    return mean(item in items for entry in journal for item in entry.items)


def sessions_between_reviews(journal):
    """On average, for known items. One that never came back counts as waiting until the end."""
    asked = defaultdict(list)
    for number, entry in enumerate(journal):
        for item in set(entry.items):
            asked[item].append(number)
    return mean(
        later - number
        for item, numbers in asked.items()
        for number, later in zip(numbers, [*numbers[1:], len(journal)], strict=True)
        if journal[number].memories[item].known
    )
