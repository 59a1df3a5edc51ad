"""The picture that teaches a turn: red rolls a 3 from the cat, draws "tomorrow" and places Thursday."""

from typing import NamedTuple

from PIL import Image, ImageOps

from game import rules
from game.board import Colour
from game.cards import CARDS
from game.match import Finish, Match, Mode, Pawn
from rendering import png, puzzle
from rendering.board import empty_board, panels, scene, track
from rendering.drawing import art
from rendering.drawing.stickers import Placed, Sticker, Strip, compressed, words
from rendering.drawing.text import Slot
from rendering.labels import Labels, signed

DIE, CARD, THURSDAY = 3, CARDS["tomorrow"], 3
CAPTION = Slot(400, 116, largest=52, smallest=38)

_BOARD_HEIGHT, _ROW_HEIGHT = 240, 150
_ROWS = [_BOARD_HEIGHT + _ROW_HEIGHT * (row + 0.5) for row in range(3)]
_PUZZLE_TOP = _BOARD_HEIGHT + 3 * _ROW_HEIGHT + 8
_RIGHT = 690


class Captions(NamedTuple):
    die: str
    card: str
    piece: str


def draw_example(labels: Labels, captions: Captions) -> bytes:
    red = Colour.RED
    match = Match(Mode.CLASSIC, Finish.REACH, b"", (Pawn(red), Pawn(Colour.GREEN)), (), red)
    match = rules.play(match, DIE, (CARD,))
    shelf = puzzle.Shelf(match.pawn(red), labels.cats[red], gained=frozenset({THURSDAY}), size=puzzle.LARGE)
    lawn = ImageOps.expand(Image.new("RGB", (puzzle.WIDTH, _PUZZLE_TOP), art.LAWN), (0, 6), art.FRAME)
    day = labels.days[THURSDAY], art.WEEKDAY_COLOURS[THURSDAY]
    stickers = [
        empty_board(labels),
        *(each for each in scene(match, labels, labels.cats) if each.top < _BOARD_HEIGHT - 16),
        Placed(Sticker(art.indexed(lawn)), 0, _BOARD_HEIGHT - 8),
        panels.die(red, DIE, 112, 8).at((_RIGHT, _ROWS[0])),
        *panels.card(labels.cards[CARD.key], labels.card_heading, signed(CARD.offset), (_RIGHT, _ROWS[1])),
        *panels.sign(labels.new_piece, f"icon-piece-{red}", *day, centre=(_RIGHT, _ROWS[2])),
        *puzzle.stacked([shelf], labels, _PUZZLE_TOP),
    ]
    for number, (caption, y) in enumerate(zip(captions, _ROWS, strict=True), 1):
        stickers.append(track.numbered_disc(number, 36, art.GOLD, art.INK).at((64, y)))
        stickers.append(words(caption, CAPTION, art.LAWN).at((0, y))._replace(left=124))
    whole = Strip(puzzle.WIDTH, 0, _PUZZLE_TOP + shelf.size.bottom, tuple(stickers))
    return png.assemble((whole.width, whole.bottom), art.colours(), [compressed(whole, thorough=True)])
