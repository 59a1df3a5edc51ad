"""Text files in whichever Unicode encoding an editor or a shell saved them."""

import codecs
import io

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decoded(file: io.BufferedReader) -> io.TextIOWrapper:
    """The file as text, with any line ending read as a newline and undecodable bytes as U+FFFD."""
    return io.TextIOWrapper(file, encoding=_encoding(file.peek(4)), errors="replace")


def _encoding(start: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    # Our files begin with an ASCII character, so a zero byte beside it means UTF-16 with no mark.
    if start[:1] == b"\0":
        return "utf-16-be"
    if start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8-sig"
