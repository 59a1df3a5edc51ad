"""The board picture: the empty board with its days' names, and a `scene` of stickers on it."""

from functools import lru_cache

from PIL import Image

from game.board import DAYS, Colour
from game.match import Match
from rendering import png
from rendering.board import layout
from rendering.board.layout import SIZE
from rendering.board.scene import scene
from rendering.drawing import art, theme
from rendering.drawing.stickers import Placed, Sticker, compressed, pasted, strips, whole_image, words
from rendering.drawing.text import Slot, shared_by
from rendering.labels import Labels
from rendering.names import Names, shown_names

SHORT_DAY = Slot(72, 62, largest=52, smallest=38)
FULL_DAY = Slot(72, 22, largest=18, smallest=14)
CENTRE_NAME = Slot(*layout.CENTRE_NAME.size, largest=38, smallest=34)

# The cuts are where stickers tend to begin and end, so that each band changes as seldom as it can.
_CUTS = (0, 88, 152, 176, 232, 288, 352, 376, 416, 480, 520, 576, 648, 696, 736, 792, 848, 872, 936, SIZE)
_MOST_STICKERS_KEPT = 6  # a band with more is seldom seen again
_kept_band = lru_cache(maxsize=1024)(compressed)  # about 6 KB each


def draw_board(
    match: Match,
    labels: Labels,
    stopped: bool = False,
    max_bytes: int | None = None,
    names: Names | None = None,
) -> bytes:
    """The board as a PNG; if `stopped`, of a game that ended before anyone won.

    To come within `max_bytes`, as many bands as it takes are compressed thoroughly.
    """
    parts = strips(_stickers(match, labels, stopped, names), SIZE, _CUTS)
    bands = [
        (_kept_band if len(part.stickers) <= _MOST_STICKERS_KEPT else compressed)(part) for part in parts
    ]
    picture = png.assemble((SIZE, SIZE), art.colours(), bands)
    if max_bytes is None or len(picture) <= max_bytes:
        return picture
    excess = len(picture) - max_bytes
    # The bands with the fewest stickers are the likeliest to be needed again.
    for number in sorted(range(len(parts)), key=lambda number: len(parts[number].stickers)):
        loose, bands[number] = bands[number], _kept_band(parts[number], thorough=True)
        excess -= len(loose.deflated) - len(bands[number].deflated)
        if excess <= 0:
            break
    return png.assemble((SIZE, SIZE), art.colours(), bands)


def board_image(
    match: Match, labels: Labels, stopped: bool = False, names: Names | None = None
) -> Image.Image:
    """The pixels that `draw_board` encodes."""
    return whole_image(_stickers(match, labels, stopped, names), (SIZE, SIZE))


def empty_board(labels: Labels) -> Placed:
    return _empty_board(labels.days, labels.short_days, labels.centre)


def _stickers(match: Match, labels: Labels, stopped: bool, names: Names | None) -> list[Placed]:
    return [empty_board(labels), *scene(match, labels, shown_names(match, labels, names), stopped)]


@lru_cache(maxsize=24)  # a megabyte for each language in use
def _empty_board(days: tuple[str, ...], short_days: tuple[str, ...], centre: str) -> Placed:
    ribbon, short_slot = theme.PLAYERS[Colour.RED].main, shared_by(short_days, SHORT_DAY)
    parts = [
        Placed(Sticker(art.indexed(art.load("board"))), 0, 0),
        words(centre, CENTRE_NAME, ribbon, theme.WHITE).at(layout.CENTRE_NAME.centre),
    ]
    for day in DAYS:
        (x, y), ground = layout.name_point(day.index), theme.WEEKDAY_COLOURS[day.weekday]
        parts.append(words(short_days[day.weekday], short_slot, ground).at((x, y - 8)))
        parts.append(words(days[day.weekday], FULL_DAY, ground).at((x, y + 21)))
    return Placed(Sticker(pasted(parts, (0, 0, SIZE, SIZE))), 0, 0)
