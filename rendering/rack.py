"""The rack: every player's puzzle in one low picture, a shelf each, which fits a phone under the board."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from PIL import Image

from game.board import WEEK, WEEKDAYS, Colour, Zone
from game.match import Match, Pawn
from game.modes import rules_of
from rendering import art, png, theme
from rendering.art import RACK, colours, indexed
from rendering.cache import SizedCache
from rendering.easel import Easel
from rendering.labels import MOST_LANGUAGES, Labels
from rendering.layout import Box
from rendering.outcomes import PieceMark, mark_image, marks_of
from rendering.pen import Pen
from rendering.puzzle import count_image, cut_into_pieces, on_puzzle
from rendering.stickers import Placed
from rendering.text import Slot, lettering, shared_by

WIDTH, SHELF_HEIGHT = 840, 68
PIECE_WIDTH = 77
SCENE = Box(156, 2, 156 + WEEK * PIECE_WIDTH, SHELF_HEIGHT - 2)

GAP_SHORT_DAY = Slot(60, 48, largest=43, smallest=26)
FIELD_SHORT_DAY = Slot(74, 56, largest=50, smallest=30)
COUNT = Slot(78, 56, largest=50, smallest=34)

_MIDDLE = SHELF_HEIGHT / 2
_easel = Easel(WIDTH)
_FOLDED = Box(84, 0, SCENE.right + 8, SHELF_HEIGHT)  # the badge and the pieces

SHELVES: SizedCache[png.Band] = SizedCache(6_000_000, lambda band: len(band.deflated))


class Shelf(NamedTuple):
    """All that one shelf shows."""

    colour: Colour
    pieces: frozenset[int]
    spares: int = 0
    mark: PieceMark | None = None
    stands_on: int | None = None  # the pawn's weekday, where rivals need to know it


def piece_middle(day: int) -> float:
    return SCENE.left + PIECE_WIDTH * (day + 0.5)


def pawns_shown(match: Match) -> Sequence[Pawn]:
    """An open question needs the room, so it has only the acting player's puzzle, and a round has none."""
    if match.open_draws[1:]:
        return ()
    if rules_of(match.mode).rolls_ahead:
        return match.pawns
    return [match.pawn(draw.player) for draw in match.open_draws] or match.pawns


def draw_rack(match: Match, labels: Labels, stopped: bool = False) -> bytes | None:
    """The puzzles of `pawns_shown` as one PNG, if there are any."""
    pawns, marks = pawns_shown(match), marks_of(match)
    if match.winner or stopped:
        shelves = [Shelf(pawn.colour, pawn.pieces) for pawn in pawns]
        if len(shelves) == len(Colour):
            return _two_by_two(shelves, labels)
    else:
        shelves = [
            Shelf(pawn.colour, pawn.pieces, pawn.spares, marks.get(pawn.colour), _exposed_on(match, pawn))
            for pawn in pawns
        ]
    return draw_shelves(shelves, labels) if shelves else None


def draw_shelves(shelves: Sequence[Shelf], labels: Labels) -> bytes:
    bands = [_band(shelf, labels) for shelf in shelves]
    return png.assemble((WIDTH, SHELF_HEIGHT * len(shelves)), colours(RACK), bands)


def _exposed_on(match: Match, pawn: Pawn) -> int | None:
    return pawn.at.weekday if match.face_up and pawn.at.zone is Zone.DAY else None


def _two_by_two(shelves: Sequence[Shelf], labels: Labels) -> bytes:
    """A third as high on a phone, to leave room for the places in a game's last message."""
    width, height = _FOLDED.size
    image = Image.new("P", (2 * width, 2 * height))
    for number, shelf in enumerate(shelves):
        whole = Image.frombytes("P", (1 + WIDTH, SHELF_HEIGHT), bytes(_rows(shelf, labels)))
        image.paste(whole.crop(_FOLDED), (number % 2 * width, number // 2 * height))
    return png.assemble(image.size, colours(RACK), [png.compress_band(png.scanlines(image), thorough=False)])


@lru_cache(maxsize=MOST_LANGUAGES * len(Colour))
def _empty_rows(colour: Colour, labels: Labels) -> memoryview:
    image, slot = art.load(f"shelf-empty-{colour}"), shared_by(labels.short_days, GAP_SHORT_DAY)
    for day in WEEKDAYS:
        art.stamp(image, lettering(labels.short_days[day], slot, theme.WHITE), (piece_middle(day), 46))
    return png.scanlines(indexed(image, RACK))


@cache
def _pieces(colour: Colour) -> list[Placed]:
    return cut_into_pieces(indexed(art.load(f"shelf-full-{colour}"), RACK), "shelf-map")


def _pawn_on_its_day(colour: Colour, day: int, labels: Labels) -> Image.Image:
    """A field of the board in small, which takes the place of the cat and the badge."""
    width = SCENE.left - 2
    image, pen = (
        Image.new("RGBA", (width, SHELF_HEIGHT), theme.PLAYERS[colour].main),
        Pen(width, SHELF_HEIGHT),
    )
    pen.box((30, 3, width - 3, SHELF_HEIGHT - 3), 14, theme.WEEKDAY_COLOURS[day], outline=2)
    image.alpha_composite(pen.finish())
    art.stamp(image, art.sprite(f"pawn-{colour}", SHELF_HEIGHT), (36, _MIDDLE))
    art.stamp(image, lettering(labels.short_days[day], FIELD_SHORT_DAY), (107, _MIDDLE))
    return image


def _extras(shelf: Shelf, labels: Labels) -> Iterator[Placed]:
    colour, margin = shelf.colour, (SCENE.right + WIDTH) / 2
    on_shelf = partial(on_puzzle, colour, palette=RACK)
    count = on_shelf(count_image, colour, len(shelf.pieces), COUNT)
    yield count.at((margin - 27 if shelf.spares else margin, _MIDDLE))
    if shelf.spares:
        yield on_shelf(art.sprite, "icon-spare", 60).at((WIDTH - 29, _MIDDLE))
    if shelf.stands_on is not None:
        field = on_shelf(_pawn_on_its_day, colour, shelf.stands_on, labels)
        yield field.at((SCENE.left / 2 - 1, _MIDDLE))
    if mark := shelf.mark:
        yield on_shelf(mark_image, mark, labels, 112, 74).at((piece_middle(mark.piece), _MIDDLE))


def _rows(shelf: Shelf, labels: Labels) -> memoryview:
    pieces = (_pieces(shelf.colour)[day] for day in shelf.pieces)
    return _easel.compose(_empty_rows(shelf.colour, labels), (*pieces, *_extras(shelf, labels)))


def _band(shelf: Shelf, labels: Labels) -> png.Band:
    key = (shelf, labels)
    if band := SHELVES.get(key):
        return band
    band = png.compress_band(_rows(shelf, labels), thorough=False)
    return band if shelf.mark else SHELVES.keep(key, band)  # a marked one is seldom seen again
