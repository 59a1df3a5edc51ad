"""The board picture.

Compressing is the main cost of a picture. So the board is cut into bands of rows, and a band that has been
seen with the same stickers on it, in any game, is not compressed again.
"""

from collections.abc import Iterator, Sequence

from PIL import Image

from game import rules
from game.board import Colour
from game.match import Finish, Match, Mode
from rendering import png, puzzle
from rendering.background import background
from rendering.cache import SizedCache
from rendering.labels import Labels
from rendering.layout import SIZE
from rendering.scene import scene
from rendering.stickers import Placed, paste

BAND_ROWS = 32
FEW_STICKERS = 1  # a band with no more will soon be seen again, which pays for compressing it thoroughly
REHEARSED_GAMES = 4

BANDS: SizedCache[png.Band] = SizedCache(8_000_000, lambda band: len(band.deflated))


def board_image(match: Match, labels: Labels) -> Image.Image:
    """The pixels that `draw_board` encodes, as a palette image."""
    image = background(labels).copy()
    paste(image, scene(match, labels))
    return image


def draw_board(match: Match, labels: Labels) -> bytes:
    """The board as a PNG."""
    palette = bytes(background(labels).getpalette() or ())
    return png.assemble((SIZE, SIZE), palette, _bands(scene(match, labels), labels))


def warm(labels: Labels) -> None:
    """Fill the caches with what most turns need, by laying out a few games that nobody sees."""
    for colour in Colour:
        puzzle.draw_puzzle(colour, frozenset(), labels)
    for game in range(REHEARSED_GAMES):
        match = rules.begin(Colour, b"rehearsal %d" % game, Mode.CLASSIC, Finish.REACH)
        draw_board(match, labels)
        while not match.winner:
            match = rules.roll(match)
            scene(match, labels)


def _contents(stickers: Sequence[Placed]) -> list[list[int]]:
    """For each band, a number for every sticker on it that says which one it is and where."""
    contents: list[list[int]] = [[] for _ in range(SIZE // BAND_ROWS)]
    for sticker, left, top in stickers:
        fingerprint = (sticker.serial * SIZE + left) * SIZE + top
        for content in contents[top // BAND_ROWS : (top + sticker.height - 1) // BAND_ROWS + 1]:
            content.append(fingerprint)
    return contents


def _scanlines(stickers: Sequence[Placed], labels: Labels) -> memoryview:
    # The column left of the board comes out as zeros: each row's PNG filter byte, "none".
    image = background(labels).crop((-1, 0, SIZE, SIZE))
    paste(image, stickers, origin=(-1, 0))
    return memoryview(image.tobytes())


def _bands(stickers: Sequence[Placed], labels: Labels) -> Iterator[png.Band]:
    scanlines, length = _scanlines(stickers, labels), BAND_ROWS * (1 + SIZE)
    for number, content in enumerate(_contents(stickers)):
        key = (labels, number, *content)
        rows = scanlines[number * length : (number + 1) * length]
        yield BANDS.get(key) or BANDS.keep(
            key, png.compress_band(rows, thorough=len(content) <= FEW_STICKERS)
        )
