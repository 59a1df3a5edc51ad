"""Reading real pixels out of encoded pictures."""

import io
from itertools import combinations

from PIL import Image, ImageChops, ImageColor

from bot.i18n.labels import picture_labels
from game.board import DAYS, WEEKDAYS, Colour
from game.language import Language
from game.match import Match
from rendering.board import draw_board, empty_board, layout
from rendering.board.layout import Box
from rendering.drawing import art
from rendering.drawing.art import Point
from rendering.drawing.stickers import whole_image

POLISH = picture_labels(Language.PL)


def empty(labels) -> Image.Image:
    return whole_image([empty_board(labels)], (layout.SIZE, layout.SIZE)).convert("RGB")


EMPTY = empty(POLISH)


def name_box(index: int) -> Box:
    """The part of a day's field that holds its name."""
    return layout._slice_of_day(index, 10, 89)


def decoded(picture: bytes) -> Image.Image:
    return Image.open(io.BytesIO(picture)).convert("RGB")


def board(match: Match) -> Image.Image:
    return decoded(draw_board(match, POLISH))


def around(point: Point, reach: int) -> Box:
    x, y = map(round, point)
    return Box(x - reach, y - reach, x + reach, y + reach)


def count(image: Image.Image, box: Box, colour: str) -> int:
    """How many pixels in `box` are exactly `colour`."""
    counts = {rgb: number for number, rgb in image.crop(box).getcolors(1 << 16)}
    return counts.get(ImageColor.getrgb(colour), 0)


def same(first: Image.Image, second: Image.Image, box: Box | None = None) -> bool:
    return ImageChops.difference(first.crop(box), second.crop(box)).getbbox() is None


def hops(image):
    """The day fields that have a card's hop between them and the next."""
    tops = {day.index: around(layout.beside_day(day.index, 222, 48), 8) for day in DAYS if day.weekday < 6}
    return [index for index, top in tops.items() if count(image, top, art.LOS) > 40]


def all_different(images, box):
    return not any(same(first, second, box) for first, second in combinations(images, 2))


def main_colour(image, box):
    return max(Colour, key=lambda colour: count(image, box, art.PLAYERS[colour].main))


def weekday(image, box):
    return max(WEEKDAYS, key=lambda day: count(image, box, art.WEEKDAY_COLOURS[day]))
