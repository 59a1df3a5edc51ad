"""The four lawns: the die on the left, the card above, the outcome below, and who is next on the right."""

from collections.abc import Iterator

from PIL import Image

from game.board import Colour
from game.match import OpeningRolls
from rendering import art, layout, props, theme
from rendering.layout import Point
from rendering.pawns import artwork
from rendering.stickers import Layer, Placed, collage, sticker
from rendering.text import Slot, lettering

TITLE = Slot(236, 124, largest=64, smallest=48)
NEXT_WORDS = Slot(120, 36, largest=30, smallest=26)
PLACE = Slot(30, 42, largest=38, smallest=38)

_NEXT_WIDTH = 140
_DIE_SIDE, _DIE_TILT = 122, 8
_CENTRE = (layout.MIDDLE, layout.MIDDLE)

_lettering = sticker(lettering)
_die = sticker(props.die)
_card = collage(props.card_layers)
_offered_card = collage(props.offered_card_layers)
_blank_sign = collage(props.blank_sign_layers)
_sign = collage(props.sign_layers)
_correction = collage(props.correction_layers)
_overlay = sticker(art.load)


def title(words: str, centre: Point = layout.TOP_PANEL) -> Placed:
    return _lettering(words, TITLE, theme.PAPER, 6).at(centre)


def _die_under_badge(colour: Colour) -> Image.Image:
    image = Image.new("RGBA", (170, 220))
    art.stamp(image, props.blank_die(colour, _DIE_SIDE, _DIE_TILT), (85, 122))
    art.stamp(image, art.sprite(f"badge-{colour}", 60), (77, 44))
    return image


@collage
def _players_die(colour: Colour, face: int) -> Iterator[Layer]:
    yield Layer(_die_under_badge, (colour,), (85, 110))
    yield Layer(props.pips, (face, _DIE_SIDE, _DIE_TILT), (85, 122), theme.WHITE)


def die(colour: Colour, face: int) -> Placed:
    return _players_die(colour, face).at(layout.LEFT_PANEL)


def card(words: str, heading: str, note: str) -> Placed:
    return _card(words, heading, note).at(layout.TOP_PANEL)


def wordless_card(distance: str, heading: str) -> Placed:
    """Beside an open question from a topic, which may be about this very card's words."""
    return card(distance, heading, "")


def offered_card(words: str, number: int, day: str) -> Placed:
    return _offered_card(words, number, day).at(layout.TOP_PANEL if number == 1 else layout.BOTTOM_PANEL)


def sign(heading: str, icon: str, words: str, fill: str, missed: bool = False) -> Placed:
    return _sign(heading, icon, words, fill, missed).at(layout.BOTTOM_PANEL)


def correction(heading: str, said: str, right: str, fill: str) -> Placed:
    return _correction(heading, said, right, fill).at(layout.BOTTOM_PANEL)


def tick() -> Placed:
    """On the sign's corner."""
    x, y = layout.BOTTOM_PANEL
    return artwork("icon-right", 64).at((x + props.WIDTH / 2 + 2, y + 56))


def opening_rolls(heading: str, rolls: OpeningRolls, centre: Point = layout.BOTTOM_PANEL) -> Iterator[Placed]:
    middle, y = centre
    yield _blank_sign(heading, theme.PAPER).at(centre)
    for seat, (colour, face) in enumerate(rolls.items()):
        x = middle + 62 * seat - 31 * (len(rolls) - 1)
        yield _die(colour, face, 54).at((x, y + 28))
        yield artwork(f"badge-{colour}", 36).at((x, y - 9))


def _blank_portrait(colour: Colour) -> Image.Image:
    pen = props.plate(_NEXT_WIDTH, 160, theme.PAPER)
    pen.box((9, 9, _NEXT_WIDTH - 9, 114), 13, theme.PLAYERS[colour].main)
    image = Image.new("RGBA", (_NEXT_WIDTH, 240))
    middle = _NEXT_WIDTH / 2
    art.stamp(image, pen.finish(), (middle, 132))
    art.stamp(image, art.sprite(f"head-of-{colour}", 100), (middle, 114))
    art.stamp(image, art.sprite(f"badge-{colour}", 60), (middle, 44))
    return image


@collage
def _portrait(colour: Colour, words: str) -> Iterator[Layer]:
    yield Layer(_blank_portrait, (colour,), (_NEXT_WIDTH / 2, 120))
    yield props.words_layer(words, NEXT_WORDS, (_NEXT_WIDTH / 2, 185), theme.PAPER)


def next_player(colour: Colour, words: str) -> Placed:
    return _portrait(colour, words).at(layout.RIGHT_PANEL)


@collage
def _ranking(rows: tuple[tuple[Colour, int], ...]) -> Iterator[Layer]:
    height = 46 * len(rows) + 24
    yield Layer(props.blank_plate, (120, height, theme.PAPER), (60, height / 2))
    for row, (colour, place) in enumerate(rows):
        yield props.words_layer(f"{place}.", PLACE, (36, 34 + 46 * row), theme.PAPER)
        yield Layer(art.sprite, (f"badge-{colour}", 48), (80, 34 + 46 * row), theme.PAPER)


def places(by_colour: dict[Colour, int]) -> Placed:
    return _ranking(tuple(by_colour.items())).at(layout.RIGHT_PANEL)


def celebration(winner: Colour) -> Iterator[Placed]:
    x, y = layout.TOP_PANEL
    yield _overlay("confetti").at(_CENTRE)
    yield _overlay("rosette").at(_CENTRE)  # hides the sun's face behind the winning pawn
    yield artwork(f"cat-cheering-{winner}", 224).at((x, y - 12))
