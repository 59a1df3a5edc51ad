"""The board picture.

Compressing is the main cost of a picture. So the board is cut into bands of rows, and a band that has been seen
with the same stickers on it, in any game, is neither drawn nor compressed again.
"""

from collections.abc import Sequence

from PIL import Image

from game.board import Colour
from game.match import Match
from rendering import png, puzzle
from rendering.background import background
from rendering.cache import SizedCache
from rendering.labels import Labels
from rendering.layout import SIZE
from rendering.scene import scene
from rendering.stickers import Sticker, paste

BAND_ROWS = 16
FEW_STICKERS = 4  # a band with no more will soon be seen again, which pays for compressing it thoroughly
BANDS: SizedCache[png.Band] = SizedCache(10_000_000, lambda band: len(band.deflated))


def board_image(match: Match, labels: Labels) -> Image.Image:
    """The pixels that `draw_board` encodes, as a palette image."""
    image = background(labels).copy()
    paste(image, scene(match, labels))
    return image


def draw_board(match: Match, labels: Labels) -> bytes:
    """The board as a PNG."""
    on_band: list[list[Sticker]] = [[] for _ in range(SIZE // BAND_ROWS)]
    for sticker in scene(match, labels):
        for stickers in on_band[sticker.box.top // BAND_ROWS : (sticker.box.bottom - 1) // BAND_ROWS + 1]:
            stickers.append(sticker)
    bands = [_band(labels, number * BAND_ROWS, stickers) for number, stickers in enumerate(on_band)]
    return png.assemble((SIZE, SIZE), bytes(background(labels).getpalette() or ()), bands)


def _band(labels: Labels, top: int, stickers: Sequence[Sticker]) -> png.Band:
    key = (labels, top, *[sticker.serial for sticker in stickers])
    if band := BANDS.get(key):
        return band
    # The column left of the board comes out as zeros: each row's PNG filter byte, "none".
    rows = background(labels).crop((-1, top, SIZE, top + BAND_ROWS))
    paste(rows, stickers, origin=(-1, top))
    return BANDS.keep(key, png.compress_band(rows.tobytes(), thorough=len(stickers) <= FEW_STICKERS))


def warm(labels: Labels) -> None:
    """Build what every picture needs. Stickers are small, and are drawn when first used."""
    for top in range(0, SIZE, BAND_ROWS):
        _band(labels, top, ())
    for colour in Colour:
        puzzle.draw_puzzle(colour, frozenset(), labels)
