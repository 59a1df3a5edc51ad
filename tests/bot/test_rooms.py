import asyncio

import pytest

from bot.tables.rooms import Rooms


@pytest.fixture
async def passing(monkeypatch):
    """Moves the loop's clock on by a number of seconds, one at a time."""
    loop = asyncio.get_running_loop()
    now = [loop.time()]
    monkeypatch.setattr(loop, "time", lambda: now[0])

    async def passing(seconds):
        for step in [0] + [1] * seconds:
            now[0] += step
            for _ in range(5):
                await asyncio.sleep(0)

    return passing


async def line_behind_one_holder(length):
    rooms = Rooms(1, stall_seconds=4, longest_seconds=30)
    assert await rooms.take()
    return rooms, [asyncio.create_task(rooms.take()) for _ in range(length)]


async def test_a_line_that_moves_is_served_in_order_up_to_the_longest_wait(passing):
    rooms, line = await line_behind_one_holder(12)
    for _ in range(9):
        await passing(3)
        rooms.give_back()
    await passing(4)
    assert [each.result() for each in line] == [True] * 9 + [False] * 3


async def test_a_line_that_stands_is_given_up_and_no_room_is_lost(passing):
    rooms, (waiting, cancelled) = await line_behind_one_holder(2)
    await passing(3)
    assert not waiting.done()
    cancelled.cancel()
    await passing(2)
    assert waiting.result() is False
    rooms.give_back()
    assert await rooms.take()
