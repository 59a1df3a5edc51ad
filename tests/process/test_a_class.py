"""A class in one channel, within the limits that people report of Discord."""

from tests.support.loopback.classroom import Classroom, unconfirmed

A_FEW = 10


async def test_25_pupils_join_and_see_every_answer_confirmed(discord, bot):
    room = Classroom(discord, 25)
    await room.open()
    assert unconfirmed(await room.join(within=5, by_command=0.3)) == []
    assert sum(len(message.history) for message in room.channel.log.values()) <= A_FEW
    await room.begin()
    for _ in range(2):
        assert unconfirmed(await room.answer(within=2)) == []
    assert not discord.traffic.over_limit
    assert discord.traffic.by_kind["follow_up"] <= A_FEW


async def test_30_who_press_rematch_are_all_in_the_next_game(discord, bot):
    room = Classroom(discord, 30)
    await room.open()
    await room.join(within=5)
    await room.begin()
    await room.answer(within=2)
    await room.finish()
    await room.rematch(within=5)
    await room.begin()
    assert unconfirmed(await room.answer(within=2)) == []
    assert not discord.traffic.over_limit
