"""A beginner who forgets, with one session a day for thirty days, through the real cog on virtual time."""

import random
from collections import Counter, defaultdict
from statistics import mean

from bot.courses import library
from game.language import Language
from game.practice.course import Task
from tests.support.learners import DAY

DAYS = 30


async def test_a_month_reaches_every_item_and_brings_mistakes_back_first(server, learner):
    course, chance = library.course(Language.PL), random.Random(0)
    taught, seen, history = [], Counter(), defaultdict(dict)  # an item's days, and whether all was right
    ways = set()
    for day in range(DAYS):
        await learner.slash("dni practice")
        answered = 0
        for _ in range(40):
            if (session := learner.session).over:
                break
            if not (question := session.question):
                taught += [session.lesson] if session.lesson else []
                await learner.press("next")
                continue
            assert question.item in taught
            ways.add((question.task, bool(question.choices)))
            right = chance.random() < min(0.8 + 0.05 * seen[question.item], 0.95)
            await learner.answer(right)
            answered += 1
            seen[question.item] += 1
            history[question.item][day] = history[question.item].get(day, True) and right
        assert learner.over and answered == 10

        requests = len(server.env.http_requests)
        await server.wait(DAY + chance.uniform(-2, 2) * 3600)
        assert server.requests_since(requests) == []  # it never writes unasked

    assert list(dict.fromkeys(taught)) == list(course.items)
    assert history.keys() == course.items.keys()
    assert ways == {(task, chosen) for task in Task for chosen in (True, False)} - {(Task.MEANING, False)}
    waits = {True: [], False: []}  # an item that never came back counts as waiting until the end
    for days in history.values():
        for day, later in zip(days, [*days, DAYS][1:], strict=True):
            waits[days[day]].append(later - day)
    print(f"back after {mean(waits[False]):.1f} days if missed, {mean(waits[True]):.1f} if not")
    assert len(waits[False]) > 20 and max(waits[False]) <= 2
    assert mean(waits[True]) > 4
