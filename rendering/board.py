"""The board picture.

Compressing is the main cost of a picture. So the board is cut into bands of rows, and a band that has been
seen with the same stickers on it, in any game, is neither composed nor compressed again.
"""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from game.board import Colour
from game.match import Match
from rendering import png, rack
from rendering.art import BOARD, colours
from rendering.background import background
from rendering.cache import SizedCache
from rendering.easel import Easel
from rendering.labels import MOST_LANGUAGES, Labels
from rendering.layout import SIZE
from rendering.scene import scene
from rendering.stickers import Placed, paste

# The cuts are where stickers tend to begin and end, so that each band changes as seldom as it can.
CUTS = (0, 88, 152, 176, 232, 288, 352, 376, 416, 480, 544, 608, 640, 696, 736, 792, 848, 872, 936, SIZE)
MOST_STICKERS_KEPT = 5  # a band with more is seldom seen again
BANDS: SizedCache[png.Band] = SizedCache(8_000_000, lambda band: len(band.deflated))

_ROWS = [slice(top * (1 + SIZE), bottom * (1 + SIZE)) for top, bottom in pairwise(CUTS)]
_easel = Easel(SIZE)


def board_image(match: Match, labels: Labels, stopped: bool = False) -> Image.Image:
    """The pixels that `draw_board` encodes, as a palette image."""
    image = background(labels).copy()
    paste(image, scene(match, labels, stopped))
    return image


def draw_board(match: Match, labels: Labels, stopped: bool = False, max_bytes: int | None = None) -> bytes:
    """The board as a PNG; if `stopped`, of a game that ended before anyone won.

    To come within `max_bytes`, as many bands as it takes are compressed thoroughly.
    """
    on_bands = _by_band(scene(match, labels, stopped))
    bands = [_band(number, stickers, labels) for number, stickers in enumerate(on_bands)]
    picture = png.assemble((SIZE, SIZE), colours(BOARD), bands)
    if max_bytes is None or len(picture) <= max_bytes:
        return picture
    excess = len(picture) - max_bytes
    # The bands with the fewest stickers are the likeliest to be needed again.
    for number in sorted(range(len(bands)), key=lambda number: len(on_bands[number])):
        loose, bands[number] = bands[number], _band(number, on_bands[number], labels, thorough=True)
        excess -= len(loose.deflated) - len(bands[number].deflated)
        if excess <= 0:
            break
    return png.assemble((SIZE, SIZE), colours(BOARD), bands)


def warm(labels: Labels) -> None:
    """Prepare what every turn needs."""
    _empty_digests(labels)
    rack.draw_shelves([rack.Shelf(colour, frozenset()) for colour in Colour], labels)


def _by_band(stickers: Sequence[Placed]) -> list[list[Placed]]:
    bands: list[list[Placed]] = [[] for _ in _ROWS]
    for placed in stickers:
        sticker, _, top = placed
        for band in bands[bisect_right(CUTS, max(top, 0)) - 1 : bisect_left(CUTS, top + sticker.height)]:
            band.append(placed)
    return bands


def _band(number: int, stickers: Sequence[Placed], labels: Labels, thorough: bool = False) -> png.Band:
    # A number for each sticker says which one it is, and where.
    places = [(each.serial * SIZE + left) * SIZE + top for each, left, top in stickers]
    key = (_empty_digests(labels)[number], thorough, *places)
    if known := BANDS.get(key):
        return known
    rows = _easel.compose(_empty_rows(labels)[_ROWS[number]], stickers, CUTS[number])
    band = png.compress_band(rows, thorough)
    return BANDS.keep(key, band) if thorough or len(stickers) <= MOST_STICKERS_KEPT else band


@lru_cache(maxsize=MOST_LANGUAGES)
def _empty_rows(labels: Labels) -> memoryview:
    return png.scanlines(background(labels))


@lru_cache(maxsize=MOST_LANGUAGES)
def _empty_digests(labels: Labels) -> list[bytes]:
    """What stands for each empty band in keys. Between the days' names, all languages share one."""
    rows = _empty_rows(labels)
    return [b"%d " % band + hashlib.sha256(rows[part]).digest() for band, part in enumerate(_ROWS)]
