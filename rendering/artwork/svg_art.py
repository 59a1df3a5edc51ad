"""Rasterises the SVG sources.

A source file holds `<defs>`, which every picture may use, and pictures: nested `<svg>` elements whose id
names the PNG. Either is repeated for the four players if it contains `$colour`.
"""

import io
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Template

import resvg_py
from PIL import Image

from game.board import Colour
from rendering.drawing import art

SOURCES = Path(__file__).parent / "svg"
HEAD_TILT = {Colour.RED: 7, Colour.BLUE: 0, Colour.GREEN: -7, Colour.YELLOW: 4}
EMBLEM_INK = "#8d7488"  # softer, so that pawns stand out from the emblems
STYLE = """<style>
.inked { stroke: $ink; stroke-width: 3 }
.line { stroke: $ink; stroke-width: 3; fill: none }
</style>"""


def _sources() -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(SOURCES.glob("*.svg")))


def _for_each_colour(markup: str) -> Iterator[str]:
    if "$colour" not in markup:
        yield markup
        return
    for colour, shades in art.PLAYERS.items():
        yield Template(markup).safe_substitute(shades._asdict(), colour=colour, tilt=HEAD_TILT[colour])


@cache
def _shared_parts() -> str:
    blocks = re.findall(r"<defs.*?</defs>", _sources(), re.DOTALL)
    return STYLE + "".join(each for block in blocks for each in _for_each_colour(block))


def rasterise(attributes: str, body: str, ink: str = art.INK) -> Image.Image:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" stroke-linejoin="round" stroke-linecap="round"'
        f" {attributes}>{_shared_parts()}{body}</svg>"
    )
    png = resvg_py.svg_to_bytes(
        Template(document).substitute(ink=ink, frame=art.FRAME, lawn=art.LAWN), skip_system_fonts=True
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for template in re.findall(r"<svg id=.*?</svg>", _sources(), re.DOTALL):
        for markup in _for_each_colour(template):
            name, attributes, body = re.findall(r'<svg id="(.*?)"(.*?)>(.*)</svg>', markup, re.DOTALL)[0]
            yield name, rasterise(attributes, body, EMBLEM_INK if name.startswith("emblem") else art.INK)
