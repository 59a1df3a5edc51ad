"""The pawns, and the cats and lanes that show how each player stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from PIL import Image

from game.board import LANE, WEEK, Colour, Position, Zone
from game.match import Pawn
from rendering import art, layout, theme
from rendering.background import wordless
from rendering.pen import Pen
from rendering.stickers import Drawing, Sticker, sticker


@sticker
def pawn(colour: Colour, at: Position, place: int, crowd: int) -> Drawing:
    centre, height = layout.pawn_spot(colour, at, place, crowd)
    return art.sprite(f"pawn-{colour}", height), centre


@sticker
def bare_field(index: int) -> Drawing:
    """Hides the emblem, which would peep out from behind a pawn."""
    return Image.new(
        "RGBA", (layout.EMBLEM_SIZE,) * 2, theme.WEEKDAY_COLOURS[index % WEEK]
    ), layout.emblem_point(index)


@sticker
def field_ring(index: int, colour: str) -> Drawing:
    box = layout.field_box(index)
    width, height = box.size
    pen = Pen(width + 16, height + 16, origin=(-8, -8))
    pen.box((-7, -7, width + 7, height + 7), layout.FIELD_RADIUS + 7, None, 11, theme.WHITE)
    pen.box((-4, -4, width + 4, height + 4), layout.FIELD_RADIUS + 4, None, 6, colour)
    return pen.finish(), box.centre


@sticker
def sleeping_cat(colour: Colour) -> Drawing:
    cat, centre = art.sprite(f"cat-asleep-{colour}", layout.CAT_SIZE), layout.cat_point(colour)
    left, top = art.corner_of(cat, centre)
    # The background's cat is awake, so the corner is repainted.
    return Image.alpha_composite(
        wordless().crop((left, top, left + cat.width, top + cat.height)), cat
    ), centre


@sticker
def lit_stone(colour: Colour, field: Position) -> Drawing:
    return art.sprite(f"badge-{colour}", 54), layout.track_point(colour, field)


def seats(pawns: Sequence[Pawn]) -> Iterator[Sticker]:
    """The cat of an empty seat sleeps, and a complete puzzle lights up its lane."""
    seated = {each.colour: each for each in pawns}
    for colour in Colour:
        if colour not in seated:
            yield sleeping_cat(colour)
        elif seated[colour].homeward:
            yield from (lit_stone(colour, field) for field in LANE if field != seated[colour].at)


def standing(pawns: Sequence[Pawn]) -> Iterator[Sticker]:
    crowds: defaultdict[Position, list[Colour]] = defaultdict(list)
    for each in pawns:
        if each.at.zone is Zone.DAY:
            crowds[each.at].append(each.colour)
        else:
            yield pawn(each.colour, each.at, 0, 1)
    for at, colours in crowds.items():
        yield bare_field(at.index)
        for place, colour in enumerate(colours):
            yield pawn(colour, at, place, len(colours))
