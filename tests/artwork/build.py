"""Rebuilds `rendering/art` from the SVG sources: `python -m tests.artwork.build`."""

import math
import random
from collections.abc import Iterator

from PIL import Image, ImageColor

from game.board import DAYS, FIRST_MONDAY, LANE, Colour
from rendering import art, layout, theme
from tests.artwork import jigsaw, palettes, svg_art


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
    shades, quarters = theme.PLAYERS[colour], layout.side_of(colour)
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
    x, y = layout.beside_day(FIRST_MONDAY[colour], 124, 45)
    return (
        f'<path class="inked" fill="{theme.PLAYERS[colour].main}" d="M-8-15L13 0L-8 15Z"'
        f' transform="translate({x} {y}) rotate({90 * layout.side_of(colour)})"/>'
    )


def wordless_board() -> Image.Image:
    body = '<use href="#garden"/>'
    body += "".join(_day_field(day.index, theme.WEEKDAY_COLOURS[day.weekday]) for day in DAYS)
    body += "".join(_lane(colour) + _direction_triangle(colour) for colour in Colour)
    body += f'<use href="#sun" x="{layout.MIDDLE}" y="{layout.MIDDLE}"/>'
    board = svg_art.rasterise(f'width="{layout.SIZE}" height="{layout.SIZE}"', body)
    for day in DAYS:
        art.stamp(
            board, art.sprite(f"emblem-{day.weekday}", layout.EMBLEM_SIZE), layout.emblem_point(day.index)
        )
    return board


def confetti() -> Image.Image:
    """Streamers and paper scraps over the lawns, clear of the sun and of every day's name."""
    chance = random.Random(7)
    inks = [shades.main for shades in theme.PLAYERS.values()] + [theme.LOS, theme.WHITE, "#f58bb4"]
    scraps = ("M-8 0H8", "M-15 0Q-8-12 0 0T15 0", "M0 0H.1", "M-9 5Q0-10 9 5")
    body = ""
    for row in range(-6, 7):
        for column in range(-6, 7):
            x, y = 53 * column + chance.randint(-14, 14), 53 * row + chance.randint(-14, 14)
            if math.hypot(x, y) > 150 and abs(abs(x) - abs(y)) > 50:
                body += (
                    f'<path d="{chance.choice(scraps)}" fill="none" stroke="{chance.choice(inks)}" stroke-width="9"'
                    f' transform="translate({x} {y}) rotate({chance.randrange(360)})"/>'
                )
    return svg_art.rasterise('width="700" height="700" viewBox="-350 -350 700 700"', body)


def pictures() -> Iterator[tuple[str, Image.Image]]:
    """Later pictures are made from the saved files of earlier ones."""
    yield from svg_art.pictures()
    yield from jigsaw.pictures()
    yield "confetti", confetti()
    yield "board", wordless_board().convert("RGB")
    yield from palettes.pictures()


def main() -> None:
    for name, image in pictures():
        image.save(art.FOLDER / f"{name}.png", compress_level=9)


if __name__ == "__main__":
    main()
