"""Rebuilds `rendering/art` from the SVG sources: `python -m rendering.artwork`."""

import math
import random
from itertools import product

from PIL import Image, ImageColor

from game.board import DAYS, FIRST_MONDAY, LANE, Colour
from rendering.artwork import jigsaw, palette, svg_art
from rendering.board import layout
from rendering.drawing import art

MOON_MAKES_ROOM = -11  # for the triangle beside it
EMBLEM_SHRINK = 4  # emblems ship large, for pictures that teach one day
PART_OF_THE_BOARD = ("cat-awake-", "cat-asleep-", "cat-welcoming-")


def _darker(colour: str) -> str:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return f"rgb({red * 0.84:.0f},{green * 0.78:.0f},{blue * 0.82:.0f})"


def _day_field(index: int, colour: str) -> str:
    box = layout.field_box(index)
    width, height = box.size
    place = f'x="{box.left}" y="{box.top}" width="{width}" rx="{layout.FIELD_RADIUS}"'
    return (
        f'<rect {place} height="{height}" fill="{_darker(colour)}"/>'
        f'<rect {place} height="{height - 5}" fill="{colour}"/>'
    )


def _lane(colour: Colour) -> str:
    shades, quarters = art.PLAYERS[colour], layout.side_of(colour)
    x, y = layout.on_diagonal(colour, 232)
    markup = (
        f'<path class="inked" fill="{shades.main}" d="M-24-8H0V-19L24 0L0 19V8H-24Z"'
        f' transform="translate({x} {y}) rotate({45 + 90 * quarters})"/>'
    )
    for field in LANE:
        x, y = layout.track_point(colour, field)
        markup += (
            f'<circle cx="{x}" cy="{y + 4}" r="{layout.STONE_RADIUS}" class="inked" fill="#d5d8e6"/>'
            f'<circle cx="{x}" cy="{y}" r="{layout.STONE_RADIUS}" class="inked" fill="#fff"/>'
            f'<use href="#shape-{colour}" fill="{shades.tint}" transform="translate({x} {y}) scale(.32)"/>'
        )
    return markup


def _direction_triangle(colour: Colour) -> str:
    x, y = layout.beside_day(FIRST_MONDAY[colour], 124, 26)
    return (
        f'<path class="inked" fill="{art.PLAYERS[colour].main}" d="M-7-14L11 0L-7 14Z"'
        f' transform="translate({x} {y}) rotate({90 * layout.side_of(colour)})"/>'
    )


def _catless_board(parts: dict[str, Image.Image]) -> Image.Image:
    body = '<use href="#garden"/>'
    body += "".join(_day_field(day.index, art.WEEKDAY_COLOURS[day.weekday]) for day in DAYS)
    body += "".join(_lane(colour) + _direction_triangle(colour) for colour in Colour)
    body += f'<use href="#sun" x="{layout.MIDDLE}" y="{layout.MIDDLE}"/>'
    board = svg_art.rasterise(f'width="{layout.SIZE}" height="{layout.SIZE}"', body)
    for day in DAYS:
        art.stamp(
            board,
            parts[f"emblem-{day.weekday}"].reduce(EMBLEM_SHRINK),
            layout.beside_day(day.index, 124, MOON_MAKES_ROOM if day.weekday == 0 else 0),
        )
    return board


def _with_cats(board: Image.Image, cats: dict[str, Image.Image], mood: str) -> Image.Image:
    board = board.copy()
    for colour in Colour:
        art.stamp(board, cats[f"{mood}-{colour}"], layout.cat_point(colour))
    return board.convert("RGB")


def _corner(board: Image.Image, colour: Colour) -> Image.Image:
    x, y = layout.cat_point(colour)
    half = layout.CAT_SIZE / 2
    return board.crop((x - half, y - half, x + half, y + half))


def _confetti() -> Image.Image:
    """Paper scraps over the lawns, clear of the sun, the lanes and the day fields."""
    chance = random.Random(7)
    inks = [shades.main for shades in art.PLAYERS.values()] + [art.LOS, art.WHITE, "#f58bb4"]
    scraps = (
        '<rect x="-11" y="-5" width="22" height="10"/>',
        '<path d="M0-11L11 8H-11Z"/>',
        '<circle r="7"/>',
        '<path d="M0-17Q2-2 17 0Q2 2 0 17Q-2 2-17 0Q-2-2 0-17Z"/>',
    )
    body = ""
    for row, column in product(range(-7, 8), repeat=2):
        x, y = 45 * column + chance.randint(-11, 11), 45 * row + chance.randint(-11, 11)
        if math.hypot(x, y) > 150 and abs(abs(x) - abs(y)) > 50:
            place = f"translate({x} {y}) rotate({chance.randrange(360)})"
            body += f'<g fill="{chance.choice(inks)}" transform="{place}">{chance.choice(scraps)}</g>'
    return svg_art.rasterise('width="700" height="700" viewBox="-350 -350 700 700"', body)


def _save(pictures: dict[str, Image.Image]) -> None:
    for name, image in pictures.items():
        image.save(art.FOLDER / f"{name}.png", compress_level=9)


def main() -> None:
    parts = dict(svg_art.pictures())
    board = _catless_board(parts)
    _save({name: image for name, image in parts.items() if not name.startswith(PART_OF_THE_BOARD)})
    for mood in ("asleep", "welcoming"):
        with_cats = _with_cats(board, parts, f"cat-{mood}")
        _save({f"corner-{mood}-{colour}": _corner(with_cats, colour) for colour in Colour})
    _save({"confetti": _confetti(), **dict(jigsaw.maps())})
    # The palette is chosen for the files just saved and for the large pictures, which are then fitted to it.
    board, puzzles = _with_cats(board, parts, "cat-awake"), dict(jigsaw.pictures())
    board_colours, all_colours = palette.choose(board, puzzles.values())
    _save({"palette": all_colours, "board": palette.fitted(board, board_colours)})
    _save({name: palette.fitted(picture, all_colours) for name, picture in puzzles.items()})


if __name__ == "__main__":
    main()
