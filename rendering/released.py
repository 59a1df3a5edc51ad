"""Where each released name of `rendering` lives now, and the pictures that only old programs draw.

`rendering` imports this first of all, so the functions here import what they need only when they are called.
"""

from PIL import Image

MODULES = {"rendering.palette": "rendering.art"}
NAMES = {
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
