from bisect import bisect_left
from types import SimpleNamespace

import pytest

from bot.discord_api import requests


@pytest.mark.parametrize("processes", [1, 2, 8])
async def test_all_processes_together_stay_under_fifty_requests_in_any_second(monkeypatch, processes):
    time = SimpleNamespace(now=0.0, woke=0.0)

    async def sleep(seconds):
        time.woke = time.now + seconds

    monkeypatch.setattr(requests, "time", SimpleNamespace(monotonic=lambda: time.now))
    monkeypatch.setattr(requests, "asyncio", SimpleNamespace(sleep=sleep))
    sent = []
    for _ in range(processes):
        pacer = requests.Pacer(1 / processes)
        for asked_at in [1000.0] * 200 + [1000.5] * 20 + [2000.0] * 200:
            time.now = time.woke = asked_at
            await pacer.wait()
            sent.append(time.woke)
    sent.sort()
    busiest = max(bisect_left(sent, moment + 1) - index for index, moment in enumerate(sent))
    assert 30 < busiest < 50
