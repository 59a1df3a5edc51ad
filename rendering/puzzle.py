"""The puzzles. Each has a shelf with its player's name and count, and is drawn small on it or large below it.

The rack is all the shelves in one low picture, which fits a phone's screen together with the board.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from game import rules
from game.board import WEEK, Colour
from game.match import Match, Pawn, Turn
from rendering import png
from rendering.drawing import art
from rendering.drawing.stickers import (
    Pen,
    Placed,
    Sticker,
    artwork,
    compressed,
    cut_out,
    strips,
    whole_image,
    words,
)
from rendering.drawing.text import Slot, lettering, shared_by
from rendering.labels import Labels, Names, lettered, shown_names

WIDTH, SHELF_HEIGHT = 848, 64
TAG = Slot(100, 28, largest=25, smallest=19)
COUNT = Slot(60, 56, largest=44, smallest=34)

_MIDDLE = SHELF_HEIGHT // 2
_NAME_LEFT = 62
_kept_band = lru_cache(maxsize=256)(compressed)  # about 8 KB each


class Size(NamedTuple):
    """One of the two sizes that a puzzle comes in, and its place as seen from its shelf's corner."""

    name: str
    left: int
    top: int
    piece_width: int
    height: int
    gap_day: Slot

    @property
    def bottom(self) -> int:
        return self.top + self.height + 3

    def middle(self, day: int) -> tuple[float, float]:
        return self.left + self.piece_width * (day + 0.5), self.top + self.height / 2


SMALL = Size("small", 230, 3, 68, 58, Slot(52, 44, largest=39, smallest=22))
LARGE = Size("large", 4, SHELF_HEIGHT, 120, 152, Slot(76, 60, largest=52, smallest=34))


class Shelf(NamedTuple):
    """All that is shown of one player."""

    pawn: Pawn
    name: str
    lit: bool = False  # must act, or has won
    leads: bool = False
    gained: frozenset[int] = frozenset()  # in the last move
    lost: int | None = None
    size: Size = SMALL


def draw_puzzle(colour: Colour, pieces: frozenset[int], labels: Labels, spares: int = 0) -> bytes:
    """One puzzle as a PNG, under its cat's name."""
    return _png([Shelf(Pawn(colour, pieces=pieces, spares=spares), labels.cats[colour], size=LARGE)], labels)


def draw_puzzles(
    match: Match, labels: Labels, stopped: bool = False, names: Names | None = None
) -> dict[Colour, bytes]:
    """A PNG for each player."""
    shelves = _shelves(match, labels, stopped, names)
    return {colour: _png([shelf._replace(size=LARGE)], labels) for colour, shelf in shelves.items()}


def draw_rack(
    match: Match, labels: Labels, stopped: bool = False, names: Names | None = None
) -> bytes | None:
    """The puzzles of `on_rack` as one PNG, if there are any. A winner's is the prize, so it is large."""
    shelves = _shelves(match, labels, stopped, names)
    if match.winner:
        shelves[match.winner] = shelves[match.winner]._replace(size=LARGE)
    shown = [shelves[colour] for colour in on_rack(match, stopped)]
    return _png(shown, labels) if shown else None


def rack_image(
    match: Match, labels: Labels, stopped: bool = False, names: Names | None = None
) -> Image.Image:
    """Everyone's puzzle, small and in the order of the seats, whatever the match is doing."""
    shelves = list(_shelves(match, labels, stopped, names).values())
    return whole_image(stacked(shelves, labels), (WIDTH, SHELF_HEIGHT * len(shelves)))


def _asking(match: Match) -> bool:
    """Whether a question has taken the last turn's place. Cards that lie face up leave that turn on show."""
    return bool(match.open_draws) and not match.face_up


def on_rack(match: Match, stopped: bool = False) -> list[Colour]:
    """An open question needs the room, so it has only the acting player's puzzle, and a round has none."""
    if match.winner or stopped:
        return list(match.places)
    if _asking(match):
        return [match.draw.player] if match.draw else []
    return [pawn.colour for pawn in match.pawns]


def leaders(match: Match) -> list[Colour]:
    """Whoever is first, or shares first place. Nobody leads while all are equal."""
    first = [colour for colour, place in match.places.items() if place == 1]
    return first if len(first) < len(match.pawns) else []


def marked_turns(match: Match, stopped: bool) -> tuple[Turn, ...]:
    return () if match.winner or stopped or _asking(match) else match.latest


def _shelves(match: Match, labels: Labels, stopped: bool, names: Names | None) -> dict[Colour, Shelf]:
    lit = match.winner if match.winner or stopped else rules.acting(match)
    first, turns = leaders(match), marked_turns(match, stopped)
    gained = {turn.player: frozenset(turn.gains) for turn in turns}
    lost = {turn.taken.rival: turn.taken.piece for turn in turns if turn.taken}
    return {
        colour: Shelf(
            match.pawn(colour),
            name,
            lit=colour is lit,
            leads=colour in first,
            gained=gained.get(colour, frozenset()),
            lost=lost.get(colour),
        )
        for colour, name in shown_names(match, labels, names).items()
    }


def _png(shelves: Sequence[Shelf], labels: Labels) -> bytes:
    cuts = [0]
    for shelf in shelves:
        cuts += [cuts[-1] + bottom for bottom in sorted({SHELF_HEIGHT, shelf.size.bottom})]
    # A large puzzle's band has no name on it, so it serves every game and is worth packing well.
    bands = [
        _kept_band(strip, thorough=strip.bottom - strip.top > SHELF_HEIGHT)
        for strip in strips(stacked(shelves, labels), WIDTH, cuts)
    ]
    return png.assemble((WIDTH, cuts[-1]), art.colours(), bands)


def stacked(shelves: Sequence[Shelf], labels: Labels, top: int = 0) -> Iterator[Placed]:
    """The shelves one below another, with an arrow from where a piece was taken to where it went."""
    lost: dict[int | None, int] = {}  # how far down each such piece is
    gained: dict[int, int] = {}
    for shelf in shelves:
        for each, x, y in _stickers(shelf, labels):
            yield Placed(each, x, top + y)
        lost[shelf.lost] = top + _MIDDLE
        gained |= dict.fromkeys(shelf.gained, top + _MIDDLE)
        top += shelf.size.bottom
    for day in gained.keys() & lost.keys():
        seam = SMALL.left + SMALL.piece_width * min(day + 1, WEEK - 1)  # after Sunday comes the count
        yield _arrow(gained[day] - lost[day]).at((seam, lost[day]))


def _stickers(shelf: Shelf, labels: Labels) -> Iterator[Placed]:
    pawn, size, shades = shelf.pawn, shelf.size, art.PLAYERS[shelf.pawn.colour]
    ground = shades.main if shelf.lit else shades.deep
    yield Placed(_empty_shelf(pawn.colour, ground, shelf.lit, size, labels.short_days), 0, 0)
    name = lettered(shelf.name) if shelf.lit else lettered(shelf.name, ground)
    yield name.at((0, _MIDDLE))._replace(left=_NAME_LEFT)
    yield words(f"{len(pawn.pieces)}/{WEEK}", COUNT, ground, art.ink_on(ground)).at((740, _MIDDLE))
    if shelf.leads:
        yield artwork("icon-crown", 44, ground).at((791, _MIDDLE))
    if pawn.spares and not pawn.homeward:
        yield artwork("icon-spare", 40, ground).at((828, _MIDDLE))
    for day in sorted(pawn.pieces):
        yield _piece(pawn.colour, size, day)
        if size is LARGE:
            yield _tag(labels.days[day], day).at((size.middle(day)[0], size.bottom - 22))
    yield from (_outline(size, day, art.WHITE) for day in sorted(shelf.gained))
    if shelf.lost is not None:
        yield _outline(size, shelf.lost, art.GOLD)


@lru_cache(maxsize=128)
def _empty_shelf(colour: Colour, ground: str, lit: bool, size: Size, short_days: tuple[str, ...]) -> Sticker:
    """Each gap names its missing day."""
    image = Image.new("RGBA", (WIDTH, size.bottom), ground)
    image.paste(art.load(f"{size.name}-tray-{colour}"), (size.left, size.top))
    for day, name in enumerate(short_days):
        x, y = size.middle(day)
        letters = lettering(name, shared_by(short_days, size.gap_day), art.PLAYERS[colour].tint)
        art.stamp(image, letters, (x, y + size.height / 5))
    if lit:
        pen, point = Pen(SMALL.left, SHELF_HEIGHT), SMALL.left - 3
        pen.polygon([(3, 3), (point - 20, 3), (point, _MIDDLE), (point - 20, 61), (3, 61)], art.WHITE)
        image.alpha_composite(pen.finish())
    art.stamp(image, art.sprite(f"pawn-{colour}", 56), (32, _MIDDLE))
    return Sticker(art.indexed(image))


def _shape(size: Size, day: int) -> Image.Image:
    """A piece's mask. Its hard edge runs inside the seam, which the empty tray has too."""
    days = art.load(f"{size.name}-map").getchannel("R")
    return days.point([255 * (shade == day + 1) for shade in range(256)])


def _placed(picture: Image.Image, mask: Image.Image, left: int, top: int) -> Placed:
    box = mask.getbbox() or (0, 0, 1, 1)
    return Placed(
        Sticker(art.indexed(picture.crop(box)), mask.crop(box).convert("1")), left + box[0], top + box[1]
    )


@cache
def _piece(colour: Colour, size: Size, day: int) -> Placed:
    return _placed(art.load(f"{size.name}-scene-{colour}"), _shape(size, day), size.left, size.top)


@cache
def _outline(size: Size, day: int, colour: str) -> Placed:
    shape = ImageOps.expand(_shape(size, day), 3)
    edge = shape.filter(ImageFilter.FIND_EDGES).filter(ImageFilter.MaxFilter(5))
    return _placed(Image.new("RGB", edge.size, colour), edge, size.left - 3, size.top - 3)


@lru_cache(maxsize=128)
def _tag(name: str, day: int) -> Sticker:
    letters = lettering(name, TAG)
    pen = Pen(*letters.size)
    pen.box((1, 8, letters.width - 1, letters.height - 7), 10, art.WEEKDAY_COLOURS[day], outline=2)
    return cut_out(Image.alpha_composite(pen.finish(), letters), art.INK)


@cache
def _arrow(reach: int) -> Sticker:
    """From a gap to the piece that is `reach` pixels lower. It runs along a seam, clear of days' names."""
    way = 1 if reach > 0 else -1
    neck = reach - 26 * way
    pen = Pen.centred(48, 2 * abs(reach) + 24)
    head = [(-18, neck), (0, reach + 4 * way), (18, neck)]
    shaft = [(3, neck), (3, 0), (-3, 0), (-3, neck)]
    pen.polygon([*head, *shaft], art.GOLD, outline=3)
    return cut_out(pen.finish(), art.INK)
