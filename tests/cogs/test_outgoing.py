import gc
import io


async def test_a_sent_picture_is_freed_at_once_and_not_by_the_collector(room):
    def pictures_held():
        buffers = (each for each in gc.get_objects() if isinstance(each, io.BytesIO) and not each.closed)
        return sum(buffer.getvalue().startswith(b"\x89PNG") for buffer in buffers)

    await room.begin()
    gc.collect()
    gc.disable()
    try:
        before = pictures_held()
        for _ in range(5):
            await room.move()
        assert pictures_held() == before
    finally:
        gc.enable()
