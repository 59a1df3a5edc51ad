"""Reading real pixels out of encoded pictures."""

import io

from PIL import Image, ImageChops, ImageColor

from bot.i18n.labels import picture_labels
from game.match import Match
from game.options import Language
from rendering.board import draw_board
from rendering.layout import Box, Point

POLISH = picture_labels(Language.PL)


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
