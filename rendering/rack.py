"""The rack: every player's puzzle in one low picture, a shelf each, which fits a phone under the board."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from game.board import WEEK, WEEKDAYS, Colour
from game.match import Match, Pawn
from rendering import art, png, theme
from rendering.cache import SizedCache
from rendering.labels import MOST_LANGUAGES, Labels
from rendering.layout import Box
from rendering.palette import colours, indexed
from rendering.text import Slot, lettering, shared_by

WIDTH, SHELF_HEIGHT = 800, 76
PIECE_WIDTH = 77
SCENE = Box(156, 2, 156 + WEEK * PIECE_WIDTH, SHELF_HEIGHT - 2)

GAP_SHORT_DAY = Slot(60, 48, largest=42, smallest=26)
COUNT = Slot(84, 56, largest=50, smallest=34)

_COLOURS_EACH = 256 // len(Colour)  # the players' palettes stand side by side in the rack's

SHELVES: SizedCache[png.Band] = SizedCache(8_000_000, lambda band: len(band.deflated))


def piece_middle(day: int) -> float:
    return SCENE.left + PIECE_WIDTH * (day + 0.5)


def pawns_shown(match: Match) -> Sequence[Pawn]:
    """An open question needs the room, so it has only the acting player's puzzle, and a round has none."""
    if match.open_draws[1:]:
        return ()
    if match.mode.rules.rolls_ahead:
        return match.pawns
    return [match.pawn(draw.player) for draw in match.open_draws] or match.pawns


def draw_rack(pawns: Sequence[Pawn], labels: Labels) -> bytes:
    """The puzzles of `pawns` as one PNG."""
    shelves = [_shelf(pawn.colour, pawn.pieces, labels) for pawn in pawns]
    return png.assemble((WIDTH, SHELF_HEIGHT * len(pawns)), _palette(), shelves)


@cache
def _palette() -> bytes:
    return b"".join(colours(colour).ljust(3 * _COLOURS_EACH, b"\0") for colour in Colour)


def _in_rack_palette(image: Image.Image, colour: Colour) -> Image.Image:
    first = _COLOURS_EACH * list(Colour).index(colour)
    return indexed(image, colour).point([(first + index) % 256 for index in range(256)])


@lru_cache(maxsize=MOST_LANGUAGES * len(Colour))
def _empty_shelf(colour: Colour, labels: Labels) -> Image.Image:
    image, slot = art.load(f"shelf-empty-{colour}"), shared_by(labels.short_days, GAP_SHORT_DAY)
    for day in WEEKDAYS:
        art.stamp(image, lettering(labels.short_days[day], slot, theme.WHITE), (piece_middle(day), 53))
    return _in_rack_palette(image, colour)


@cache
def _pieces(colour: Colour) -> list[tuple[Image.Image, tuple[int, int], Image.Image]]:
    """Each piece's pixels, corner and mask."""
    picture = _in_rack_palette(art.load(f"shelf-full-{colour}"), colour)
    shades = art.load("shelf-map").getchannel("R")
    pieces = []
    for day in WEEKDAYS:
        mask = shades.point([255 * (shade == day + 1) for shade in range(256)], "1")
        box = Box(*mask.getbbox() or SCENE)
        pieces.append((picture.crop(box), (box.left, box.top), mask.crop(box)))
    return pieces


@cache
def _count(colour: Colour, placed: int) -> Image.Image:
    image = Image.new("RGBA", (WIDTH - SCENE.right - 2, SHELF_HEIGHT), theme.PLAYERS[colour].main)
    words = lettering(f"{placed}/{WEEK}", COUNT, theme.INK if colour is Colour.YELLOW else theme.WHITE)
    image.alpha_composite(words, art.corner_of(words, (image.width / 2, SHELF_HEIGHT / 2)))
    return _in_rack_palette(image, colour)


def _shelf(colour: Colour, pieces: frozenset[int], labels: Labels) -> png.Band:
    key = (colour, pieces, labels)
    if band := SHELVES.get(key):
        return band
    image = _empty_shelf(colour, labels).copy()
    for day in pieces:
        image.paste(*_pieces(colour)[day])
    image.paste(_count(colour, len(pieces)), (SCENE.right + 2, 0))
    return SHELVES.keep(key, png.compress_band(png.scanlines(image), thorough=False))
