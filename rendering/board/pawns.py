"""The pawns, and the cats and lanes that show how each player stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from PIL import Image

from game.board import LANE, Colour, Position, Zone, route_home
from game.match import Pawn
from rendering.board import layout
from rendering.drawing import theme
from rendering.drawing.pen import Pen
from rendering.drawing.stickers import Placed, artwork, sticker


@sticker
def _emblem_cover(size: tuple[int, int], weekday: int) -> Image.Image:
    """Hides the emblem, which would peep out from behind a pawn."""
    return Image.new("RGBA", size, theme.WEEKDAY_COLOURS[weekday])


@sticker
def _ring(width: int, height: int, colour: str) -> Image.Image:
    pen = Pen(width + 16, height + 16, origin=(-8, -8))
    pen.box((-7, -7, width + 7, height + 7), layout.FIELD_RADIUS + 7, None, 11, theme.WHITE)
    pen.box((-4, -4, width + 4, height + 4), layout.FIELD_RADIUS + 4, None, 6, colour)
    return pen.finish()


def field_ring(field: Position, colour: str) -> Placed:
    box = layout.field_box(field.index)
    return _ring(*box.size, colour).at(box.centre)


def seats(pawns: Sequence[Pawn]) -> Iterator[Placed]:
    """The cat of an empty seat sleeps, and a complete puzzle delights the cat and lights the stones ahead."""
    seated = {pawn.colour: pawn for pawn in pawns}
    for colour in Colour:
        if colour not in seated:
            yield artwork(f"corner-asleep-{colour}", layout.CAT_SIZE).at(layout.cat_point(colour))
        elif seated[colour].homeward:
            yield artwork(f"corner-welcoming-{colour}", layout.CAT_SIZE).at(layout.cat_point(colour))
            light = artwork(f"lit-stone-{colour}", 48)
            ahead = route_home(colour, seated[colour].at)
            yield from (light.at(layout.track_point(colour, at)) for at in LANE if at in ahead)


def standing(pawns: Sequence[Pawn]) -> Iterator[Placed]:
    crowds: defaultdict[Position, list[Colour]] = defaultdict(list)
    for pawn in pawns:
        crowds[pawn.at].append(pawn.colour)
    for at in crowds:
        if at.zone is Zone.DAY:
            emblem = layout.emblem_box(at.index)
            yield _emblem_cover(emblem.size, at.weekday).at(emblem.centre)
    for at, colours in crowds.items():
        for place, colour in enumerate(colours):
            centre, height = layout.pawn_spot(colour, at, place, len(colours))
            yield artwork(f"pawn-{colour}", height).at(centre)
