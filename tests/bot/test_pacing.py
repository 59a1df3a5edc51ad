from bisect import bisect_left
from types import SimpleNamespace

import pytest

from bot.discord_api import pacing


@pytest.mark.parametrize("processes", [1, 2, 8])
async def test_all_processes_together_stay_under_fifty_requests_in_any_second(monkeypatch, processes):
    time = SimpleNamespace(now=0.0, woke=0.0)

    async def sleep(seconds):
        time.woke = time.now + seconds

    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: time.now))
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(sleep=sleep))
    sent = []
    for _ in range(processes):
        pacer = pacing.Pacer(1 / processes)
        for asked_at in [1000.0] * 200 + [1000.5] * 20 + [2000.0] * 200:
            time.now = time.woke = asked_at
            await pacer.wait()
            sent.append(time.woke)
    sent.sort()
    busiest = max(bisect_left(sent, moment + 1) - index for index, moment in enumerate(sent))
    assert 30 < busiest < 50


def test_an_allowance_counts_requests_in_flight_and_is_whole_again_after_its_reset(monkeypatch):
    allowance, now = pacing.Allowance(), [100.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    assert allowance.wait_seconds(spare=2) == 0
    allowance.learn(5, 2, seconds=4)
    allowance.learn(5, 3, seconds=4)  # an earlier answer that was overtaken
    assert (allowance.wait_seconds(), allowance.wait_seconds(spare=2)) == (0, 4)
    allowance.in_flight = 2
    assert allowance.wait_seconds() == 4
    now[0] += 4
    assert allowance.wait_seconds(spare=2) == 0
