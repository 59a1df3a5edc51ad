"""Writes a palette PNG from bands of rows that were compressed separately, so that they can be reused."""

import struct
import threading
import zlib
from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

try:
    fastest_zlib = import_module("isal.isal_zlib")  # under half the time, for the same size
except ImportError:  # it has no wheels for 32-bit machines
    fastest_zlib = zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_EMPTY_FINAL_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    deflated: bytes
    adler: int
    length: int


class _QuickDeflater(threading.local):
    def __init__(self) -> None:
        if fastest_zlib is zlib:
            self.deflater = zlib.compressobj(wbits=-zlib.MAX_WBITS, strategy=zlib.Z_RLE)
        else:
            self.deflater = fastest_zlib.compressobj(1, wbits=-zlib.MAX_WBITS)


_quick = _QuickDeflater()


def compress_band(rows: bytes, thorough: bool) -> Band:
    """`rows` are PNG scanlines. `thorough` saves about a fifth of the bytes and takes ten times as long."""
    deflater = zlib.compressobj(6, wbits=-zlib.MAX_WBITS) if thorough else _quick.deflater
    # A full flush ends on a whole byte and forgets all before it, so any band can follow any other.
    deflated = deflater.compress(rows) + deflater.flush(zlib.Z_FULL_FLUSH)
    return Band(deflated, fastest_zlib.adler32(rows), len(rows))


def _chunk(kind: bytes, *body: bytes) -> tuple[bytes, ...]:
    checksum = zlib.crc32(kind)
    for part in body:
        checksum = fastest_zlib.crc32(part, checksum)
    return struct.pack(">I", sum(map(len, body))), kind, *body, struct.pack(">I", checksum)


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
            *_chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0)),
            *_chunk(b"PLTE", palette),
            *_chunk(b"IDAT", *stream),
            *_chunk(b"IEND", b""),
        )
    )
