"""Where each released name of `rendering` lives now, and the pictures that only old programs draw.

`rendering` imports this first of all, so the functions here import what they need only when they are called.
"""

from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from rendering.layout import Box

MODULES = {"rendering.palette": "rendering.art"}
NAMES = {
    "rendering.layout:name_box": "rendering.released:name_box",
    "rendering.props:blank_sign": "rendering.released:blank_sign",
    "rendering.props:offered_card": "rendering.released:offered_card",
    "rendering.scene:signed": "rendering.labels:signed",
}


def offered_card(words: str, number: int, day: str) -> Image.Image:
    from rendering import props, stickers

    return stickers.flattened(*props.offered_card_layers(words, number, day))


def blank_sign(heading: str, fill: str, missed: bool = False) -> Image.Image:
    from rendering import props, stickers

    return stickers.flattened(*props.blank_sign_layers(heading, fill, missed))


def name_box(index: int) -> "Box":
    """The outer part of a day field, which no pawn or path covers."""
    from rendering import layout

    return layout._slice_of_day(index, layout._FIELD_OUTER, 89)
