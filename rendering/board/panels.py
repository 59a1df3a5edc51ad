"""What stands on the four lawns: the die on the left, the card above, a sign below, who acts on the right."""

from collections.abc import Iterator

from PIL import Image

from game.board import Colour
from game.cards import Card
from game.match import Draw, OpeningRolls, Turn
from game.turn import Verdict
from rendering.board import layout
from rendering.drawing import art
from rendering.drawing.art import Point
from rendering.drawing.stickers import Pen, Placed, artwork, sticker, words
from rendering.drawing.text import Slot
from rendering.labels import Labels, lettered, signed

TITLE = Slot(236, 124, largest=64, smallest=48)
CARD_WORDS = Slot(232, 88, largest=58, smallest=32)
CARD_HEADING = Slot(70, 34, largest=30, smallest=24)
CARD_NOTE = Slot(160, 36, largest=32, smallest=28)
SIGN_HEADING = Slot(236, 36, largest=30, smallest=26)
SIGN_WORDS = Slot(166, 62, largest=52, smallest=32)
TASK = Slot(138, 56, largest=30, smallest=26)

WIDTH, SIDE_WIDTH = 264, 160  # of what stands above or below the sun, and beside it
_NAME_ROW = 36  # both names lie in one band of the picture, so that the others serve every game
VERDICT_ICONS = {Verdict.RIGHT: "icon-right", Verdict.WRONG: "icon-wrong", Verdict.UNANSWERED: "icon-clock"}
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


@sticker
def plate(width: int, height: int, border: str, fill: str, heading: int = 7) -> Image.Image:
    """A rounded plate with a thick lower edge, as if cut from card. Its border has room for words."""
    pen = Pen(width, height)
    pen.box((1, 6, width - 1, height - 1), 20, art.INK)
    pen.box((1, 1, width - 1, height - 4), 20, border, outline=3)
    pen.box((7, heading, width - 7, height - 10), 14, fill)
    return pen.finish()


@sticker
def die(colour: Colour, face: int, side: int, tilt: float = 0) -> Image.Image:
    """A white die on a base of the player's colour, which is also the colour of its path."""
    pen, half, inner = Pen.centred(2 * round(side * 0.6), 2 * round(side * 0.6)), side / 2, side * 0.39
    pen.box((-half, -half, half, half), side / 4.5, art.PLAYERS[colour].main, outline=max(2, side / 32))
    pen.box((-inner, -inner, inner, inner), side / 7, art.WHITE)
    for column, row in _PIPS[face]:
        pen.disc((column * side * 0.2, row * side * 0.21), side * 0.09, art.INK)
    return pen.finish(tilt)


def title(text: str) -> Placed:
    return words(text, TITLE, art.LAWN, art.PAPER, 6).at(layout.TOP_PANEL)


def rolled(colour: Colour, face: int, name: str = "") -> Iterator[Placed]:
    """The die, above the name of whoever rolled it if someone else is to act by now."""
    x, y = layout.LEFT_PANEL
    if not name:
        yield die(colour, face, 122, 8).at((x, y))
        return
    yield die(colour, face, 108, 8).at((x, y - 58))
    yield plate(SIDE_WIDTH, 70, art.PLAYERS[colour].main, art.WHITE).at((x, y + 38))
    yield lettered(name).at((x, y + _NAME_ROW))


@sticker
def _portrait(colour: Colour) -> Image.Image:
    pen = Pen(SIDE_WIDTH, 230)
    pen.box((1, 60, SIDE_WIDTH - 1, 229), 20, art.INK)
    pen.box((1, 56, SIDE_WIDTH - 1, 226), 20, art.PLAYERS[colour].main, outline=3)
    pen.box((7, 108, SIDE_WIDTH - 7, 166), 14, art.WHITE)
    image = pen.finish()
    art.stamp(image, art.sprite(f"head-of-{colour}", 104), (SIDE_WIDTH / 2, 54))
    return image


def acting(colour: Colour, name: str, task: str) -> Iterator[Placed]:
    """The cat and the name of whoever must act. Nobody else gets a portrait."""
    (x, y), main = layout.RIGHT_PANEL, art.PLAYERS[colour].main
    yield _portrait(colour).at((x, y + 14))
    yield lettered(name).at((x, y + _NAME_ROW))
    yield words(task, TASK, main, art.ink_on(main)).at((x, y + 93))


def card(text: str, heading: str, note: str = "", centre: Point = layout.TOP_PANEL) -> Iterator[Placed]:
    x, y = centre
    yield plate(WIDTH, 138, art.LOS, art.WHITE, 39).at(centre)
    yield words(text, CARD_WORDS, art.WHITE).at((x, y + 12))
    yield words(heading, CARD_HEADING, art.LOS, art.WHITE).at((x - 86, y - 47))
    if note:
        corner = words(note, CARD_NOTE, art.LOS, art.GOLD).at((x, y - 47))
        yield corner._replace(left=round(x + WIDTH / 2 - 20 - corner.sticker.pixels.width))


def played_card(roll: Draw | Turn, played: Card, labels: Labels) -> Iterator[Placed]:
    """With a topic it shows only its distance, because its words could be taken for the answer."""
    if roll.posed:
        return card(signed(played.offset), labels.card_heading)
    return card(labels.cards[played.key], labels.card_heading, signed(played.offset))


def sign(
    heading: str,
    icon: str = "",
    text: str = "",
    fill: str = art.WHITE,
    missed: bool = False,
    centre: Point = layout.BOTTOM_PANEL,
) -> Iterator[Placed]:
    """A missed question gets a dark sign, which differs from the rest in greyscale too."""
    x, y = centre
    border, ink = (art.MISSED, art.WHITE) if missed else (art.PAPER, art.INK)
    yield plate(WIDTH, 130, border, fill, 44).at(centre)
    yield words(heading, SIGN_HEADING, border, ink).at((x, y - 41))
    if icon:
        yield artwork(icon, 68, fill).at((x - 87 if text else x, y + 16))
    if text:
        yield words(text, SIGN_WORDS, fill).at((x + 33, y + 15))


def verdict(icon: str) -> Placed:
    """On the sign's corner."""
    x, y = layout.BOTTOM_PANEL
    return artwork(icon, 64).at((x + WIDTH / 2 + 2, y + 56))


def opening_rolls(heading: str, rolls: OpeningRolls) -> Iterator[Placed]:
    middle, y = layout.BOTTOM_PANEL
    yield from sign(heading)
    for seat, (colour, face) in enumerate(rolls.items()):
        yield die(colour, face, 56).at((middle + 61 * seat - 30.5 * (len(rolls) - 1), y + 16))


def celebration(winner: Colour, name: str, heading: str) -> Iterator[Placed]:
    middle = (layout.MIDDLE, layout.MIDDLE)
    yield artwork("confetti", 700).at(middle)
    yield artwork("rosette", 180).at(middle)  # hides the sun's face behind the winning pawn
    x, y = layout.TOP_PANEL
    yield artwork(f"cat-cheering-{winner}", 224).at((x, y - 12))
    x, y = layout.BOTTOM_PANEL
    yield from sign(heading)
    yield artwork("icon-trophy", 68, art.WHITE).at((x - 80, y + 16))
    yield lettered(name).at((x + 33, y + 15))
