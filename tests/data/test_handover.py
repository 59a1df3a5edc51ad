import asyncio
import threading
from functools import partial

import pytest

from data.handover import hand_over

AN_HOUR = 3600


def on_a_thread():
    return partial(asyncio.get_running_loop().run_in_executor, None)


async def test_the_loop_stands_still_for_a_quick_job_and_gets_its_result_or_its_error():
    done = []
    result = hand_over(on_a_thread(), lambda: done.append(1) or "result", AN_HOUR)
    assert done == [1]
    assert await result == "result"
    with pytest.raises(ZeroDivisionError):
        await hand_over(on_a_thread(), lambda: 1 / 0, AN_HOUR)


async def test_a_slow_job_runs_beside_the_loop():
    release = threading.Event()
    result = hand_over(on_a_thread(), release.wait, 0.001)
    assert not result.done()
    release.set()
    assert await result
