"""What we rely on in Pillow beyond its documentation."""

import io

from PIL import Image, ImageSequence

from rendering.pillow_internals import gif_frame, gif_header, image_over, paste_masked


def test_pasting_on_an_image_changes_the_buffer_under_it_and_the_other_way_round():
    buffer = bytearray(6)
    image = image_over(buffer, (3, 2))
    image.paste(Image.new("P", (2, 1), 7), (1, 1), Image.new("1", (2, 1), 1))
    buffer[0] = 9
    assert buffer == image.tobytes() == bytes((9, 0, 0, 0, 7, 7))


def test_pasting_without_checks_follows_the_mask_and_stops_at_the_edge():
    canvas = Image.new("P", (3, 1))
    paste_masked(canvas, Image.new("P", (3, 1), 7), 1, 0, Image.frombytes("1", (3, 1), bytes([0b01100000])))
    assert canvas.tobytes() == bytes((0, 0, 7))


def test_frames_written_one_at_a_time_make_a_gif_in_which_each_lies_over_the_last():
    first, second = (Image.frombytes("P", (2, 1), bytes(pixels)) for pixels in ((0, 1), (255, 2)))
    for frame in (first, second):
        frame.putpalette(bytes((10, 0, 0, 20, 0, 0, 30, 0, 0)).ljust(768, b"\0"))
    file = gif_header(first) + gif_frame(first, 100, 255) + gif_frame(second, 700, 255) + b";"
    frames = [
        (frame.convert("RGB").getchannel("R").tobytes(), frame.info["duration"])
        for frame in ImageSequence.Iterator(Image.open(io.BytesIO(file)))
    ]
    assert frames == [(bytes((10, 20)), 100), (bytes((10, 30)), 700)]
