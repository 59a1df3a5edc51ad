"""The board picture.

Compressing is the main cost of a picture. So the board is cut into bands of rows, and a band that has been
seen with the same stickers on it, in any game, is neither composed nor compressed again.
"""

import hashlib
import threading
from collections.abc import Hashable, Mapping, Sequence, Set
from functools import lru_cache

from PIL import Image

from game.board import Colour
from game.match import Match
from rendering import png, rack
from rendering.art import BOARD, colours
from rendering.background import background
from rendering.cache import SizedCache
from rendering.labels import MOST_LANGUAGES, Labels
from rendering.layout import SIZE
from rendering.pillow_internals import image_over
from rendering.scene import scene
from rendering.stickers import Placed, paste

BAND_ROWS = 64
BANDS: SizedCache[png.Band] = SizedCache(6_000_000, lambda band: len(band.deflated))

_BAND_COUNT = SIZE // BAND_ROWS
_BAND_BYTES = BAND_ROWS * (1 + SIZE)


def board_image(match: Match, labels: Labels, stopped: bool = False) -> Image.Image:
    """The pixels that `draw_board` encodes, as a palette image."""
    image = background(labels).copy()
    paste(image, scene(match, labels, stopped))
    return image


def draw_board(match: Match, labels: Labels, stopped: bool = False, max_bytes: int | None = None) -> bytes:
    """The board as a PNG; if `stopped`, of a game that ended before anyone won.

    To come within `max_bytes`, as many bands as it takes are compressed thoroughly.
    """
    stickers = scene(match, labels, stopped)
    keys = _band_keys(stickers, labels)
    bands = _bands(stickers, labels, dict(enumerate(keys)))
    picture = _assemble(bands)
    if max_bytes is None or len(picture) <= max_bytes:
        return picture
    excess = len(picture) - max_bytes
    # The bands with the fewest stickers are the likeliest to be needed again.
    for number in sorted(bands, key=lambda number: len(keys[number])):
        tighter = _bands(stickers, labels, {number: (*keys[number], "thorough")}, thorough=True)
        excess -= len(bands[number].deflated) - len(tighter[number].deflated)
        bands |= tighter
        if excess <= 0:
            break
    return _assemble(bands)


def warm(labels: Labels) -> None:
    """Prepare what every turn needs. The rest costs the same whenever it is first drawn, so it waits."""
    _empty_digests(labels)
    rack.draw_shelves([rack.Shelf(colour, frozenset()) for colour in Colour], labels)


def _assemble(bands: dict[int, png.Band]) -> bytes:
    return png.assemble((SIZE, SIZE), colours(BOARD), (bands[number] for number in range(_BAND_COUNT)))


def _bands_under(placed: Placed) -> range:
    last = (placed.top + placed.sticker.height - 1) // BAND_ROWS
    return range(max(placed.top // BAND_ROWS, 0), min(last + 1, _BAND_COUNT))


def _band_keys(stickers: Sequence[Placed], labels: Labels) -> list[tuple[Hashable, ...]]:
    """For each band, what it shows: a number for every sticker on it says which one it is and where."""
    keys: list[list[Hashable]] = [[digest] for digest in _empty_digests(labels)]
    for placed in stickers:
        fingerprint = (placed.sticker.serial * SIZE + placed.left) * SIZE + placed.top
        for number in _bands_under(placed):
            keys[number].append(fingerprint)
    return [tuple(key) for key in keys]


def _bands(
    stickers: Sequence[Placed], labels: Labels, keys: Mapping[int, Hashable], thorough: bool = False
) -> dict[int, png.Band]:
    """The bands that `keys` names, by number."""
    bands = {number: band for number, key in keys.items() if (band := BANDS.get(key))}
    if unseen := keys.keys() - bands.keys():
        rows = _easel.compose(stickers, labels, unseen)
        for number in unseen:
            bands[number] = BANDS.keep(keys[number], png.compress_band(rows[_rows_of(number)], thorough))
    return bands


def _rows_of(band: int) -> slice:
    return slice(band * _BAND_BYTES, (band + 1) * _BAND_BYTES)


@lru_cache(maxsize=MOST_LANGUAGES)
def _empty_rows(labels: Labels) -> memoryview:
    return png.scanlines(background(labels))


@lru_cache(maxsize=MOST_LANGUAGES)
def _empty_digests(labels: Labels) -> list[bytes]:
    """What stands for each empty band in keys. Between the days' names, all languages share one."""
    rows = _empty_rows(labels)
    return [b"%d " % band + hashlib.sha256(rows[_rows_of(band)]).digest() for band in range(_BAND_COUNT)]


class _Easel(threading.local):
    """Each thread's own board, as PNG scanlines. Making a new one would cost more than the pasting."""

    def __init__(self) -> None:
        self._rows = memoryview(buffer := bytearray(_BAND_COUNT * _BAND_BYTES))
        self._image = image_over(buffer, (1 + SIZE, SIZE))

    def compose(self, stickers: Sequence[Placed], labels: Labels, bands: Set[int]) -> memoryview:
        """The scanlines, of which only those of `bands` are right."""
        empty = _empty_rows(labels)
        for rows in map(_rows_of, bands):
            self._rows[rows] = empty[rows]
        paste(self._image, (each for each in stickers if not bands.isdisjoint(_bands_under(each))), (-1, 0))
        return self._rows


_easel = _Easel()
