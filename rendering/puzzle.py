"""A player's puzzle: a strip of seven pieces in a tray of the player's colour."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PIL import Image

from game.board import WEEK, WEEKDAYS, Colour
from game.match import Match
from rendering import art, png, theme
from rendering.art import colours, indexed
from rendering.cache import SizedCache
from rendering.labels import MOST_LANGUAGES, Labels
from rendering.layout import Box
from rendering.outcomes import PieceMark, mark_image, marks_of
from rendering.pen import Pen
from rendering.stickers import SERIALS, Layer, Placed, Sticker, part, paste
from rendering.text import Slot, lettering, shared_by

WIDTH, HEIGHT = 888, 160
PIECE_WIDTH = 116
SCENE = Box(71, 5, 71 + WEEK * PIECE_WIDTH, HEIGHT - 5)

TAG = Slot(96, 26, largest=22, smallest=19)
GAP_SHORT_DAY = Slot(72, 56, largest=48, smallest=34)
COUNT = Slot(54, 40, largest=36, smallest=30)

_TAG_Y = SCENE.bottom - 17

PUZZLES: SizedCache[bytes] = SizedCache(12_000_000, len)
EXTRAS: SizedCache[Sticker] = SizedCache(3_000_000, lambda each: 2 * each.pixels.width * each.height)


def piece_middle(day: int) -> float:
    return SCENE.left + PIECE_WIDTH * (day + 0.5)


def empty_tray(colour: Colour, labels: Labels) -> Image.Image:
    image, shades = art.load(f"tray-{colour}"), theme.PLAYERS[colour]
    short_slot = shared_by(labels.short_days, GAP_SHORT_DAY)
    for day in WEEKDAYS:
        x = piece_middle(day)
        art.stamp(image, lettering(labels.short_days[day], short_slot, shades.tint), (x, 96))
        art.stamp(image, lettering(labels.days[day], TAG, shades.tint), (x, _TAG_Y))
    return image


def finished_picture(colour: Colour, labels: Labels) -> Image.Image:
    image = art.load(f"puzzle-{colour}")
    for day in WEEKDAYS:
        name = lettering(labels.days[day], TAG)
        pen = Pen(name.width, 28)
        pen.box((1, 1, name.width - 1, 27), 10, theme.WEEKDAY_COLOURS[day], outline=2)
        art.stamp(image, pen.finish(), (piece_middle(day), _TAG_Y))
        art.stamp(image, name, (piece_middle(day), _TAG_Y - 1))
    return image


def cut_into_pieces(picture: Image.Image, piece_map: str) -> list[Placed]:
    """By weekday. A piece's hard edge runs inside the seam, which the empty tray has too."""
    shades, pieces = art.load(piece_map).getchannel("R"), []
    for day in WEEKDAYS:
        mask = shades.point([255 * (shade == day + 1) for shade in range(256)], "1")
        box = Box(*mask.getbbox() or SCENE)
        piece = Sticker(next(SERIALS), picture.crop(box), mask.crop(box), box.size[1], (0, 0))
        pieces.append(Placed(piece, box.left, box.top))
    return pieces


@lru_cache(maxsize=MOST_LANGUAGES * len(Colour))
def _tray_and_pieces(colour: Colour, labels: Labels) -> tuple[Image.Image, list[Placed]]:
    picture = indexed(finished_picture(colour, labels), colour)
    return indexed(empty_tray(colour, labels), colour), cut_into_pieces(picture, "piece-map")


def on_puzzle(
    colour: Colour, draw: Callable[..., Image.Image], *arguments: Hashable, palette: str = ""
) -> Sticker:
    """A drawing as a sticker for that colour's puzzle, in the puzzle's own palette unless one is named."""
    key = (colour, palette, draw, *arguments)
    if known := EXTRAS.get(key):
        return known
    layer = Layer(draw, arguments, (0, 0), theme.PLAYERS[colour].main)
    return EXTRAS.keep(key, part(layer, palette or colour).sticker)


def count_image(colour: Colour, placed: int, slot: Slot) -> Image.Image:
    return lettering(f"{placed}/{WEEK}", slot, theme.INK if colour is Colour.YELLOW else theme.WHITE)


def puzzle_image(
    colour: Colour, pieces: frozenset[int], labels: Labels, spares: int = 0, mark: PieceMark | None = None
) -> Image.Image:
    tray, all_pieces = _tray_and_pieces(colour, labels)
    image, margin = tray.copy(), SCENE.left / 2
    paste(image, (all_pieces[day] for day in pieces))
    extras = [on_puzzle(colour, count_image, colour, len(pieces), COUNT).at((margin, 83 if spares else 112))]
    if spares:
        extras.append(on_puzzle(colour, art.sprite, "icon-spare", 58).at((margin, 129)))
    if mark:
        extras.append(
            on_puzzle(colour, mark_image, mark, labels, 150, 120).at((piece_middle(mark.piece), 70))
        )
    paste(image, extras)
    return image


def draw_puzzle(
    colour: Colour, pieces: frozenset[int], labels: Labels, spares: int = 0, mark: PieceMark | None = None
) -> bytes:
    """The puzzle as a PNG."""
    key = (colour, pieces, labels, spares, mark)
    if kept := PUZZLES.get(key):
        return kept
    # One with a mark is seldom seen again, so it is compressed quickly and not kept.
    band = png.compress_band(png.scanlines(puzzle_image(colour, pieces, labels, spares, mark)), not mark)
    picture = png.assemble((WIDTH, HEIGHT), colours(colour), [band])
    return picture if mark else PUZZLES.keep(key, picture)


def draw_puzzles(match: Match, labels: Labels) -> dict[Colour, bytes]:
    marks = marks_of(match)
    return {
        pawn.colour: draw_puzzle(pawn.colour, pawn.pieces, labels, pawn.spares, marks.get(pawn.colour))
        for pawn in match.pawns
    }
