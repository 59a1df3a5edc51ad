"""Cuts the scenes into puzzles: the tray, the finished picture, and which pixel is in which piece."""

from collections.abc import Iterator

from PIL import Image

from game.board import WEEK, WEEKDAYS, Colour
from rendering import art, rack, theme
from rendering.artwork.svg_art import rasterise
from rendering.puzzle import HEIGHT, PIECE_WIDTH, SCENE, WIDTH

CANVAS = f'width="{WIDTH}" height="{HEIGHT}"'
SCENE_PLACE = (
    f"translate({SCENE.left} {SCENE.top}) scale({PIECE_WIDTH / 136})"  # as drawn, a piece is 136 wide
)
AREA = f'x="{SCENE.left}" y="{SCENE.top}" width="{SCENE.size[0]}" height="{SCENE.size[1]}" rx="12"'

SHELF = f'width="{rack.WIDTH}" height="{rack.SHELF_HEIGHT}"'
SHELF_AREA = 'x="{}" y="{}" width="{}" height="{}" rx="10"'.format(*rack.SCENE[:2], *rack.SCENE.size)
ON_SHELF = (
    f"translate({rack.SCENE.left} -7) scale({rack.PIECE_WIDTH / PIECE_WIDTH})"
    f" translate({-SCENE.left} {-SCENE.top})"
)


def _seam(day: int) -> str:
    """The cut on the left of a day's piece, with its tab pointing right and left in turn."""
    x, way = SCENE.left + PIECE_WIDTH * day, 1 if day % 2 else -1
    return (
        f"M{x} 0V{38 if day % 2 else 46}c0 8 {4 * way} 8 {7 * way} 4"
        f"c{22 * way} -19 {22 * way} 41 0 22c{-3 * way} -4 {-7 * way} -4 {-7 * way} 4V{HEIGHT}"
    )


SEAMS = "".join(_seam(day) for day in range(1, WEEK))


def _badge(colour: Colour, x: float, y: float, scale: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({scale})">'
        f'<use href="#shape-{colour}" stroke="#fff" stroke-width="30"/>'
        f'<use href="#mark-{colour}"/><use href="#smile"/></g>'
    )


def _strip(colour: Colour, content: str) -> Image.Image:
    shades = theme.PLAYERS[colour]
    return rasterise(
        CANVAS,
        f'<rect {CANVAS} fill="{shades.main}"/><clipPath id="area"><rect {AREA}/></clipPath>'
        f'<g clip-path="url(#area)">{content}'
        f'<path d="{SEAMS}" fill="none" stroke="{shades.deep}" stroke-width="2"/></g>'
        f'<rect {AREA} fill="none" stroke="{shades.deep}" stroke-width="2"/>'
        + _badge(colour, SCENE.left / 2, 38, 0.45),
    ).convert("RGB")


def _shelf(colour: Colour, content: str) -> Image.Image:
    """The same puzzle for the rack: smaller, and without the ground that the day's names cover."""
    shades = theme.PLAYERS[colour]
    shelf = rasterise(
        SHELF,
        f'<rect {SHELF} fill="{shades.main}"/><clipPath id="area"><rect {SHELF_AREA}/></clipPath>'
        f'<g clip-path="url(#area)"><g transform="{ON_SHELF}">{content}'
        f'<path d="{SEAMS}" fill="none" stroke="{shades.deep}" stroke-width="3"/></g></g>'
        f'<rect {SHELF_AREA} fill="none" stroke="{shades.deep}" stroke-width="2"/>'
        + _badge(colour, 118, rack.SHELF_HEIGHT / 2, 0.44),
    )
    art.stamp(shelf, art.sprite(f"head-of-{colour}", 60), (45, rack.SHELF_HEIGHT / 2))
    return shelf.convert("RGB")


def _piece_map(canvas: str, transform: str = "scale(1)") -> Image.Image:
    """Monday's pixels have the value 1, Tuesday's 2, and so on."""
    pieces = "".join(
        f'<path d="{_seam(day)}H{2 * WIDTH}V0Z" fill="rgb({day + 1},0,0)"/>' for day in WEEKDAYS[1:]
    )
    body = f'<rect {canvas} fill="rgb(1,1,1)"/><g transform="{transform}">{pieces}</g>'
    return rasterise(f'{canvas} shape-rendering="crispEdges"', body).getchannel("R")


def pictures() -> Iterator[tuple[str, Image.Image]]:
    yield "piece-map", _piece_map(CANVAS)
    yield "shelf-map", _piece_map(SHELF, ON_SHELF)
    for colour, shades in theme.PLAYERS.items():
        scene = f'<use href="#scene-{colour}" transform="{SCENE_PLACE}"/>'
        yield f"tray-{colour}", _strip(colour, f'<rect {AREA} fill="{shades.tray}"/>')
        yield f"puzzle-{colour}", _strip(colour, scene)
        yield f"shelf-empty-{colour}", _shelf(colour, f'<rect {AREA} fill="{shades.tray}"/>')
        yield f"shelf-full-{colour}", _shelf(colour, scene)
