"""Simulated learners go through the real cog, in simcord and on virtual time."""

from contextlib import asynccontextmanager
from random import Random
from statistics import mean

from game.practice.memory import DAY
from tests.load.bench.report import Figure
from tests.support import study
from tests.support.learners import Learner, seeded_sessions
from tests.support.server import running_server

SHARES_RIGHT = (0.7, 0.8, 0.95)
BACK_TO_BACK = 6
BREAK_DAYS = 90


async def learners(folder, sizes):
    """learners who are 70%, 80% and 95% right; and {days} days with five items always missed"""
    for share in SHARES_RIGHT:
        async with _student(folder / f"daily-{share}.db") as student:
            daily = await study.study(student, sizes.days // 2, share)
            await student.wait(BREAK_DAYS * DAY)
            (returning,) = await study.study(student, 1, share)
        async with _student(folder / f"back-to-back-{share}.db") as student:
            hurried = await study.study(student, min(BACK_TO_BACK, sizes.days), share, apart=10)
        for figure in _figures(f"{share:.0%} right", daily, returning, hurried):
            yield figure

    stubborn = Random(0).sample(study.CORE, 5)
    async with _student(folder / "stubborn.db") as student:
        journal = await study.study(student, sizes.days, 0.95, always_missed=stubborn)
    yield Figure(
        "five always missed: their share of the questions",
        100 * study.share_of_questions(journal, stubborn),
        "%",
    )
    yield Figure(
        "five always missed: the others known", 100 * study.share_known(journal, stubborn), "%", at_least=90
    )


def _figures(who, daily, returning, hurried):
    both = (daily, hurried)
    yield Figure(f"{who}: known after {len(daily)} days", daily[-1].known)
    yield Figure(f"{who}: known but never typed", max(map(study.known_but_never_typed, both)), at_most=0)
    yield Figure(f"{who}: typed, daily", 100 * mean(study.typed_shares(daily)), "%", at_least=20)
    yield Figure(f"{who}: typed, back to back", 100 * mean(study.typed_shares(hurried)), "%", at_least=20)
    yield Figure(f"{who}: listed but not asked next", sum(map(study.listed_but_not_asked, both)), at_most=0)
    yield Figure(
        f'{who}: session with "on Wednesday"', study.session_that_asks(daily, study.ON_WEDNESDAY), at_most=6
    )
    taught = {item for item, memory in daily[-1].memories.items() if memory.taught}
    asked = set(returning.items)
    yield Figure(
        f"{who}: new before a review, after a break", len(asked - taught) if taught - asked else 0, at_most=0
    )


@asynccontextmanager
async def _student(database):
    with seeded_sessions():
        async with running_server(database) as server:
            yield study.OnDiscord(Learner(server))
