"""Cuts the scenes into puzzles: the tray, the finished picture, and which pixel is in which piece."""

from collections.abc import Iterator

from PIL import Image

from game.board import WEEK, WEEKDAYS, Colour
from rendering import theme
from rendering.artwork.svg_art import rasterise
from rendering.puzzle import HEIGHT, PIECE_WIDTH, SCENE, WIDTH

CANVAS = f'width="{WIDTH}" height="{HEIGHT}"'
SCENE_PLACE = (
    f"translate({SCENE.left} {SCENE.top}) scale({PIECE_WIDTH / 136})"  # as drawn, a piece is 136 wide
)
AREA = f'x="{SCENE.left}" y="{SCENE.top}" width="{SCENE.size[0]}" height="{SCENE.size[1]}" rx="12"'


def _seam(day: int) -> str:
    """The cut on the left of a day's piece, with its tab pointing right and left in turn."""
    x, way = SCENE.left + PIECE_WIDTH * day, 1 if day % 2 else -1
    return (
        f"M{x} 0V{38 if day % 2 else 46}c0 8 {4 * way} 8 {7 * way} 4"
        f"c{22 * way} -19 {22 * way} 41 0 22c{-3 * way} -4 {-7 * way} -4 {-7 * way} 4V{HEIGHT}"
    )


def _strip(colour: Colour, content: str) -> Image.Image:
    shades = theme.PLAYERS[colour]
    seams = "".join(_seam(day) for day in range(1, WEEK))
    return rasterise(
        CANVAS,
        f'<rect {CANVAS} fill="{shades.main}"/><clipPath id="area"><rect {AREA}/></clipPath>'
        f'<g clip-path="url(#area)">{content}'
        f'<path d="{seams}" fill="none" stroke="{shades.deep}" stroke-width="2"/></g>'
        f'<rect {AREA} fill="none" stroke="{shades.deep}" stroke-width="2"/>'
        f'<g transform="translate({SCENE.left / 2} 54) scale(.47)">'
        f'<use href="#shape-{colour}" stroke="#fff" stroke-width="30"/>'
        f'<use href="#mark-{colour}"/><use href="#smile"/></g>',
    ).convert("RGB")


def _piece_map() -> Image.Image:
    """Monday's pixels have the value 1, Tuesday's 2, and so on."""
    body = f'<rect {CANVAS} fill="rgb(1,1,1)"/>' + "".join(
        f'<path d="{_seam(day)}H{WIDTH}V0Z" fill="rgb({day + 1},0,0)"/>' for day in WEEKDAYS[1:]
    )
    return rasterise(f'{CANVAS} shape-rendering="crispEdges"', body).getchannel("R")


def pictures() -> Iterator[tuple[str, Image.Image]]:
    yield "piece-map", _piece_map()
    for colour, shades in theme.PLAYERS.items():
        yield f"tray-{colour}", _strip(colour, f'<rect {AREA} fill="{shades.tray}"/>')
        yield (
            f"puzzle-{colour}",
            _strip(colour, f'<use href="#scene-{colour}" transform="{SCENE_PLACE}"/>'),
        )
