"""Cuts the scenes into puzzles of both sizes: the tray, the finished picture, and the map of its pieces."""

from collections.abc import Iterator

from PIL import Image

from game.board import WEEK, WEEKDAYS
from rendering.artwork.svg_art import rasterise
from rendering.drawing import art
from rendering.puzzle import LARGE, SMALL, Size

PIECE = 136  # a piece's width in `scenes.svg`


def _seam(day: int) -> str:
    """The cut on the left of a day's piece, with its tab pointing right and left in turn."""
    way = 1 if day % 2 else -1
    return (
        f"M{PIECE * day} -9V{20 if day % 2 else 28}c0 9 {5 * way} 9 {8 * way} 5"
        f"c{26 * way} -22 {26 * way} 48 0 26c{-3 * way} -4 {-8 * way} -4 {-8 * way} 5V200"
    )


def _canvas(size: Size) -> str:
    return f'width="{WEEK * size.piece_width}" height="{size.height}"'


def _scaled(size: Size, content: str) -> str:
    """A small puzzle is too low for the whole scene, and loses the ground."""
    return f'<g transform="scale({size.piece_width / PIECE})">{content}</g>'


def _puzzle(size: Size, content: str, deep: str) -> Image.Image:
    seams = "".join(_seam(day) for day in WEEKDAYS[1:])
    content += (
        f'<path d="{seams}" fill="none" stroke="{deep}" stroke-width="{2 * PIECE / size.piece_width}"/>'
    )
    frame = f'<rect {_canvas(size)} fill="none" stroke="{deep}" stroke-width="4"/>'
    return rasterise(_canvas(size), _scaled(size, content) + frame).convert("RGB")


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for size in (SMALL, LARGE):
        for colour, shades in art.PLAYERS.items():
            tray = f'<rect width="{WEEK * PIECE}" height="200" fill="{shades.tray}"/>'
            yield f"{size.name}-tray-{colour}", _puzzle(size, tray, shades.deep)
            yield f"{size.name}-scene-{colour}", _puzzle(size, f'<use href="#scene-{colour}"/>', shades.deep)


def maps() -> Iterator[tuple[str, Image.Image]]:
    """Monday's pixels have the value 1, Tuesday's 2, and so on."""
    pieces = "".join(f'<path d="{_seam(day)}H2000V-9Z" fill="rgb({day + 1},0,0)"/>' for day in WEEKDAYS[1:])
    for size in (SMALL, LARGE):
        body = f'<rect {_canvas(size)} fill="rgb(1,1,1)"/>{_scaled(size, pieces)}'
        yield (
            f"{size.name}-map",
            rasterise(f'{_canvas(size)} shape-rendering="crispEdges"', body).getchannel("R"),
        )
