"""Reading real pixels out of encoded pictures."""

import io
from itertools import combinations

from PIL import Image, ImageChops, ImageColor

from bot.i18n.labels import picture_labels
from game.board import DAYS
from game.language import Language
from game.match import Match
from rendering import layout, theme
from rendering.background import background
from rendering.board import draw_board
from rendering.layout import Box, Point

POLISH = picture_labels(Language.PL)
EMPTY = background(POLISH).convert("RGB")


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
    return [index for index, top in tops.items() if count(image, top, theme.LOS) > 40]


def all_different(images, box):
    return not any(same(first, second, box) for first, second in combinations(images, 2))
