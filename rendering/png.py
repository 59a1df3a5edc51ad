"""Writes a palette PNG from bands of rows that were compressed separately, so that they can be reused."""

import struct
import zlib
from collections.abc import Iterable
from typing import NamedTuple

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_EMPTY_FINAL_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    deflated: bytes
    adler: int
    length: int


def compress_band(rows: memoryview, thorough: bool) -> Band:
    """`rows` are PNG scanlines, each with its filter byte.

    `thorough` saves about a sixth of the bytes and takes about three times as long.
    """
    deflater = zlib.compressobj(
        6, wbits=-zlib.MAX_WBITS, strategy=zlib.Z_DEFAULT_STRATEGY if thorough else zlib.Z_RLE
    )
    # A sync flush ends on a whole byte and leaves the stream open, so any band can follow any other.
    return Band(deflater.compress(rows) + deflater.flush(zlib.Z_SYNC_FLUSH), zlib.adler32(rows), len(rows))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return b"".join(
        (struct.pack(">I", len(body)), kind, body, struct.pack(">I", zlib.crc32(body, zlib.crc32(kind))))
    )


def assemble(size: tuple[int, int], palette: bytes, bands: Iterable[Band]) -> bytes:
    stream = [_ZLIB_HEADER]
    low, high = 1, 0
    for deflated, adler, length in bands:
        stream.append(deflated)
        # The Adler-32 of the whole follows from those of the parts, as in zlib's adler32_combine.
        high += (adler >> 16) + length * (low - 1)
        low += (adler & 0xFFFF) - 1
    stream += _EMPTY_FINAL_BLOCK, struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", b"".join(stream)),
            _chunk(b"IEND", b""),
        )
    )
