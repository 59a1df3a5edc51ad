"""The line in which a burst waits."""

import asyncio

import pytest

from bot.runtime import admission as admission_module
from bot.runtime.admission import PLACES, Admission

AN_HOUR = 3600


@pytest.fixture
async def line(monkeypatch):
    line = Line()
    monkeypatch.setattr(admission_module, "PLACE_SECONDS", AN_HOUR)
    yield line
    for job in line.jobs:
        job.cancel()
    await asyncio.wait(line.jobs)


class Line:
    """Jobs that keep working until they are cancelled."""

    def __init__(self):
        self.admission = Admission()
        self.jobs, self.started = [], []

    @property
    def waiting(self):
        return sum(not job.done() and number not in self.started for number, job in enumerate(self.jobs))

    async def add(self, jobs):
        self.jobs += [asyncio.create_task(self._work(len(self.jobs) + n)) for n in range(jobs)]
        await self.settle()

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)

    async def _work(self, number):
        async with self.admission.place():
            self.started.append(number)
            await asyncio.Event().wait()


async def test_a_burst_starts_in_order_as_places_come_free(line):
    await line.add(PLACES + 3)
    assert (line.started, line.waiting) == (list(range(PLACES)), 3)
    line.jobs[0].cancel()
    await line.settle()
    assert (line.started[PLACES:], line.waiting) == ([PLACES], 2)


async def test_stuck_work_gives_up_its_place_and_gives_it_up_only_once(line, monkeypatch):
    monkeypatch.setattr(admission_module, "PLACE_SECONDS", 0)
    await line.add(PLACES + 1)
    await line.settle()
    assert len(line.started) == PLACES + 1

    for job in line.jobs:
        job.cancel()
    await line.settle()
    monkeypatch.setattr(admission_module, "PLACE_SECONDS", AN_HOUR)
    await line.add(PLACES + 1)
    assert line.waiting == 1
