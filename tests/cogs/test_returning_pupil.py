"""A pupil who has missed two rounds is not waited for, but can come back."""

import pytest

from game.tables.table import REVEAL_SECONDS
from tests.support.lessons import lesson


@pytest.fixture
async def third_round(server, room):
    teacher, [quick, absent] = await lesson(server, room, 2)
    for _ in range(2):
        await room.answer(quick)
        await server.wait(20 + REVEAL_SECONDS)
    return teacher, quick, absent


@pytest.mark.parametrize(("others_take", "they_take"), [(0, 9), (12, 4)])
async def test_they_get_to_answer_after_the_others(server, room, third_round, others_take, they_take):
    _, quick, absent = third_round
    await server.wait(others_take)
    await room.answer(quick)
    await server.wait(they_take)
    assert "Your answer" in (await room.answer(absent)).told
    assert room.turns == 6


async def test_join_gives_them_the_whole_clock_again(server, room, third_round):
    _, quick, absent = third_round
    await room.answer(quick)
    await room.press(absent, "team")
    await server.wait(19)
    assert room.turns == 4
    await server.wait(1)
    assert room.turns == 6


async def test_they_lose_no_round_that_closed_early_without_them(server, room, third_round):
    teacher, quick, absent = third_round
    await room.answer(quick)
    await server.wait(10 + REVEAL_SECONDS + 4)
    await room.press(teacher, "close")
    await server.wait(REVEAL_SECONDS)
    await room.answer(absent)
    await room.answer(quick)
    await room.confirm(teacher, "dni finish")
    report = (await room.press(teacher, "report")).told
    assert f"{absent.name} · 1/3 · unanswered: 2" in report
    assert f"{quick.name} · 4/5 · unanswered: 1" in report
