import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from data.handover import HandOver

AN_HOUR = 3600
A_MOMENT = 0.001


@contextmanager
def handing_over(threads, usual_seconds):
    """The hand-over, and a list that grows whenever the loop stands still for a thread."""
    standstills = []
    with ThreadPoolExecutor(threads) as pool:
        yield (
            HandOver(lambda work: standstills.append(pool.submit(work)), threads, usual_seconds),
            standstills,
        )


async def rounds(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_the_loop_stands_still_once_for_the_quick_jobs_of_a_round_and_gets_their_results_or_errors():
    with handing_over(1, AN_HOUR) as (hand_over, standstills):
        first, failing, last = (hand_over.run(lambda n=n: 6 // n) for n in (2, 0, 3))
        await rounds(1)
        assert (first.result(), last.result(), len(standstills)) == (3, 2, 1)
        with pytest.raises(ZeroDivisionError):
            failing.result()


async def test_a_slow_job_runs_beside_the_loop_which_waits_for_none_of_the_jobs_behind_it():
    begun, release, order = threading.Event(), threading.Event(), []
    with handing_over(1, A_MOMENT) as (hand_over, standstills):
        slow, behind = hand_over.run(lambda: begun.set() or release.wait()), []
        try:
            while not begun.is_set():
                await rounds(1)
            before = len(standstills)
            for number in range(200):
                behind.append(hand_over.run(lambda number=number: order.append(number)))
                await rounds(1)
            assert (len(standstills), slow.done(), order) == (before, False, [])
        finally:
            release.set()
        await asyncio.gather(slow, *behind)
    assert order == list(range(200))


async def test_the_jobs_behind_a_slow_one_go_to_a_free_thread():
    release = threading.Event()
    with handing_over(2, A_MOMENT) as (hand_over, _):
        slow, quick = hand_over.run(release.wait), hand_over.run(lambda: "drawn")
        try:
            assert (await quick, slow.done()) == ("drawn", False)
        finally:
            release.set()
        assert await slow


async def test_a_job_that_is_cancelled_before_it_begins_never_runs():
    ran = []
    with handing_over(1, AN_HOUR) as (hand_over, _):
        hand_over.run(lambda: ran.append("cancelled")).cancel()
        await hand_over.run(lambda: ran.append("wanted"))
    assert ran == ["wanted"]


async def test_a_thread_that_always_wakes_too_late_still_does_a_job_each_time():
    late = []
    hand_over = HandOver(late.append, 1, A_MOMENT)
    results = [hand_over.run(lambda n=n: n) for n in range(2)]
    for _ in results:
        await rounds(2)
        late.pop()()
    await rounds(1)
    assert [each.done() and each.result() for each in results] == [0, 1]


async def test_jobs_fail_at_once_when_the_threads_have_been_shut_down():
    with handing_over(1, A_MOMENT) as (hand_over, _):
        left = [hand_over.run(list), hand_over.run(list)]
    await rounds(1)
    assert [type(each.exception()) for each in left] == [RuntimeError, RuntimeError]
