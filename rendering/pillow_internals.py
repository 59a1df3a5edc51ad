"""Every use of what Pillow does not document. A test fails if a new version changes any of it."""

from PIL import GifImagePlugin, Image


def image_over(buffer: bytearray, size: tuple[int, int]) -> Image.Image:
    """A palette image whose pixels are `buffer` itself, so that what is pasted on it needs no copying out."""
    image = Image.frombuffer("P", size, buffer, "raw", "P", 0, 1)
    image.readonly = 0  # or the first paste would move the image to memory of its own
    return image


def paste_masked(canvas: Image.Image, pixels: Image.Image, left: int, top: int, mask: Image.Image) -> None:
    """`Image.paste` without its checks, which cost more than pasting a small sticker."""
    width, height = pixels._size
    canvas._im.paste(pixels._im, (left, top, left + width, top + height), mask._im)  # type: ignore[union-attr]


def gif_header(frame: Image.Image) -> bytes:
    """The start of an endlessly looping GIF with the size and palette of `frame`."""
    return b"".join(GifImagePlugin.getheader(frame, info={"loop": 0, "optimize": False})[0])


def gif_frame(frame: Image.Image, milliseconds: int, transparent: int) -> bytes:
    """A frame that is laid over the one before it."""
    return b"".join(
        GifImagePlugin.getdata(frame, duration=milliseconds, transparency=transparent, disposal=1)
    )
