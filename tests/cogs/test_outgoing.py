import weakref

from cogs.messages.outgoing import OutgoingMessage, Upload


def test_a_sent_picture_is_freed_at_once_and_not_by_the_collector():
    [file] = OutgoingMessage("", files=(Upload("board.png", b"picture", ""),)).to_send()["files"]
    buffer = weakref.ref(file.fp)
    file.close()  # as discord.py does after sending
    del file
    assert buffer() is None
