"""Text files as editors and shells save them."""

import io

import webencodings


def as_text(file: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8, unless a byte-order mark says otherwise. The mark reads as U+FEFF, and a bad byte as U+FFFD."""
    _, encoding = webencodings.decode(file.peek(3)[:3], "utf-8")
    return io.TextIOWrapper(file, encoding.codec_info.name, errors="replace")
