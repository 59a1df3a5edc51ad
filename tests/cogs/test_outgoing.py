import gc
import weakref

import discord

from cogs.messages.outgoing import OutgoingMessage, Upload


def test_a_sent_picture_is_freed_at_once_and_not_by_the_collector():
    [file] = OutgoingMessage("", files=(Upload("board.png", b"picture", ""),)).to_send()["files"]
    buffer = weakref.ref(file.fp)
    file.close()  # as discord.py does after sending
    del file
    assert buffer() is None


async def test_a_click_and_its_buttons_are_freed_at_once_and_not_by_the_collector(room):
    def waiting():
        return sum(type(each) in (discord.Interaction, discord.ui.View) for each in gc.get_objects())

    await room.begin()
    await room.move()
    gc.collect()
    gc.disable()
    try:
        before = waiting()
        for _ in range(5):
            await room.move()
        assert waiting() <= before
    finally:
        gc.enable()
