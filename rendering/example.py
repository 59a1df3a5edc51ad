"""The picture that teaches a turn: red rolls a 3 from the cat, draws "tomorrow" and places Thursday."""

import io
from typing import NamedTuple

from PIL import Image

from game import rules
from game.board import Colour
from game.cards import CARDS
from game.match import Finish, Match, Mode, Pawn
from rendering import art, props, theme
from rendering.background import background
from rendering.labels import Labels, signed
from rendering.puzzle import puzzle_image
from rendering.scene import scene
from rendering.stickers import paste
from rendering.text import Slot, lettering

DIE, CARD, THURSDAY = 3, CARDS["tomorrow"], 3
CAPTION = Slot(280, 84, largest=38, smallest=30)

_WIDTH, _BOARD_HEIGHT, _ROW_HEIGHT = 656, 272, 128


class Captions(NamedTuple):
    die: str
    card: str
    piece: str


def draw_example(labels: Labels, captions: Captions) -> bytes:
    match = Match(Mode.CLASSIC, Finish.REACH, b"", (Pawn(Colour.RED), Pawn(Colour.BLUE)), (), Colour.RED)
    match = rules.play(match, DIE, (CARD,))
    strip = art.scaled(puzzle_image(Colour.RED, match.pawn(Colour.RED).pieces, labels).convert("RGB"), _WIDTH)
    sign = props.sign(
        labels.new_piece, "icon-piece-red", labels.days[THURSDAY], theme.WEEKDAY_COLOURS[THURSDAY]
    )
    pictures = (
        props.die(Colour.RED, DIE, 96, tilt=8),
        art.scaled(props.card(labels.cards[CARD.key], labels.card_heading, signed(CARD.offset)), 228),
        art.scaled(sign, 228),
    )
    image = Image.new("RGBA", (_WIDTH, _BOARD_HEIGHT + 3 * _ROW_HEIGHT + 16 + strip.height), theme.PAPER)
    board = background(labels).crop((0, 0, _WIDTH, _BOARD_HEIGHT))
    paste(board, (each for each in scene(match, labels) if each.top + each.sticker.height < _BOARD_HEIGHT))
    image.paste(board)
    for row, (caption, picture) in enumerate(zip(captions, pictures, strict=True)):
        y = _BOARD_HEIGHT + 8 + _ROW_HEIGHT * (row + 0.5)
        art.stamp(image, props.numbered_disc(row + 1, 28, theme.GOLD, theme.INK), (52, y))
        art.stamp(image, lettering(caption, CAPTION), (240, y))
        art.stamp(image, picture, (522, y))
    image.paste(strip, (0, image.height - strip.height))
    file = io.BytesIO()
    image.convert("RGB").save(file, "PNG")
    return file.getvalue()
