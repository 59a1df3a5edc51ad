"""The four lawns: the die on the left, the card above, the outcome below, and who is next on the right."""

from PIL import Image

from game.board import Colour
from rendering import art, layout, props, theme
from rendering.stickers import Drawing, sticker
from rendering.text import Slot, lettering

TITLE = Slot(236, 124, largest=64, smallest=48)
NEXT_WORDS = Slot(120, 36, largest=30, smallest=26)
PLACE = Slot(30, 42, largest=38, smallest=38)

_SIDE_WIDTH = 140


@sticker
def title(words: str) -> Drawing:
    return lettering(words, TITLE, theme.PAPER, outline=6), layout.TOP_PANEL


@sticker
def die(colour: Colour, face: int) -> Drawing:
    image = Image.new("RGBA", (170, 220))
    art.stamp(image, props.die(colour, face, 122, tilt=8), (85, 122))
    art.stamp(image, art.sprite(f"badge-{colour}", 60), (48, 54))
    return image, layout.LEFT_PANEL


@sticker
def card(words: str, heading: str, note: str) -> Drawing:
    return props.card(words, heading, note), layout.TOP_PANEL


@sticker
def offered_card(words: str, number: int, day: str) -> Drawing:
    return props.offered_card(words, number, day), layout.TOP_PANEL if number == 1 else layout.BOTTOM_PANEL


@sticker
def sign(heading: str, icon: str, words: str, fill: str, missed: bool = False) -> Drawing:
    return props.sign(heading, icon, words, fill, missed), layout.BOTTOM_PANEL


@sticker
def opening_rolls(heading: str, rolls: tuple[tuple[Colour, int], ...]) -> Drawing:
    image = props.blank_sign(heading, theme.PAPER)
    for seat, (colour, face) in enumerate(rolls):
        x = props.WIDTH / 2 + 62 * (seat - (len(rolls) - 1) / 2)
        art.stamp(image, props.die(colour, face, 54), (x, 94))
        art.stamp(image, art.sprite(f"badge-{colour}", 36), (x, 57))
    return image, layout.BOTTOM_PANEL


@sticker
def next_player(colour: Colour, words: str) -> Drawing:
    pen = props.plate(_SIDE_WIDTH, 160, theme.PAPER)
    pen.box((9, 9, _SIDE_WIDTH - 9, 114), 13, theme.PLAYERS[colour].main)
    plate = pen.finish()
    art.stamp(plate, art.sprite(f"head-of-{colour}", 100), (_SIDE_WIDTH / 2, 62))
    art.stamp(plate, lettering(words, NEXT_WORDS), (_SIDE_WIDTH / 2, 133))
    image = Image.new("RGBA", (_SIDE_WIDTH + 30, 240))
    art.stamp(image, plate, (image.width / 2, 132))
    art.stamp(image, art.sprite(f"badge-{colour}", 60), (image.width / 2, 44))
    return image, layout.RIGHT_PANEL


@sticker
def places(ranking: tuple[tuple[Colour, int], ...]) -> Drawing:
    image = props.plate(120, 46 * len(ranking) + 24, theme.PAPER).finish()
    for row, (colour, place) in enumerate(ranking):
        art.stamp(image, lettering(f"{place}.", PLACE), (36, 34 + 46 * row))
        art.stamp(image, art.sprite(f"badge-{colour}", 48), (80, 34 + 46 * row))
    return image, layout.RIGHT_PANEL


@sticker
def cheering_cat(colour: Colour) -> Drawing:
    x, y = layout.TOP_PANEL
    return art.sprite(f"cat-cheering-{colour}", 224), (x, y - 8)


@sticker
def rosette() -> Drawing:
    """Hides the sun's face behind the winning pawn."""
    return art.load("rosette"), (layout.MIDDLE, layout.MIDDLE)


@sticker
def confetti() -> Drawing:
    return art.load("confetti"), (layout.MIDDLE, layout.MIDDLE)
