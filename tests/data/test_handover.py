import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest import mock

import pytest

from data.handover import HandOver

AN_HOUR = 3600


def on_a_thread():
    return partial(asyncio.get_running_loop().run_in_executor, None)


async def test_the_loop_stands_still_for_a_quick_job_and_gets_its_result_or_its_error():
    done = []
    result = HandOver(1, AN_HOUR).run(on_a_thread(), lambda: done.append(1) or "result")
    assert done == [1]
    assert await result == "result"
    with pytest.raises(ZeroDivisionError):
        await HandOver(1, AN_HOUR).run(on_a_thread(), lambda: 1 / 0)


async def test_a_slow_job_runs_beside_the_loop_which_waits_for_none_of_the_jobs_behind_it():
    hand_over, release = HandOver(1, 0.001), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        start = partial(asyncio.get_running_loop().run_in_executor, thread)
        slow = hand_over.run(start, release.wait)
        try:
            with mock.patch("data.handover.threading") as watched:
                watched.Lock.side_effect = lambda: locks.append(mock.Mock()) or locks[-1]
                locks = []
                behind = [hand_over.run(start, lambda: "read") for _ in range(200)]
            assert [lock.acquire.call_args_list for lock in locks] == [[mock.call()]] * 200
            assert not slow.done()
        finally:
            release.set()
        assert await asyncio.gather(slow, *behind) == [True, *["read"] * 200]
