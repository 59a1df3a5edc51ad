"""Chooses the fixed palette: the flat colours exactly, then the blends that soft edges need most."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from PIL import Image, ImageColor

from rendering.drawing import art

Rgb = tuple[int, ...]

BOARD_COLOURS = 80  # fewer shades along its edges make the board smaller
ALL_COLOURS = 128
# Pillow matches colours to a palette at six bits a channel, so it could confuse entries any closer.
CLOSEST = 11
FLAT_AREA = 400
TOLERANCE = 54


def _choose(samples: Iterable[Image.Image], exact: Iterable[Rgb], size: int) -> list[Rgb]:
    counts: Counter[Rgb] = Counter()
    for sample in samples:
        channels = sample.convert("RGB").tobytes()
        counts.update(zip(channels[::3], channels[1::3], channels[2::3], strict=True))
    chosen: list[Rgb] = []
    error = dict.fromkeys(counts, 255.0)

    def take(rgb: Rgb) -> None:
        if all(math.dist(rgb, other) >= CLOSEST for other in chosen):
            chosen.append(rgb)
            for other in error:
                error[other] = min(error[other], math.dist(rgb, other))

    for rgb in exact:
        take(rgb)
    for rgb, count in counts.most_common(size * 2 // 3):
        if count >= FLAT_AREA:
            take(rgb)
    while len(chosen) < size and max(error.values()) >= CLOSEST:
        take(
            max(
                (rgb for rgb in error if error[rgb] >= CLOSEST), key=lambda rgb: counts[rgb] * error[rgb] ** 3
            )
        )
    return chosen


def _as_palette(chosen: list[Rgb]) -> Image.Image:
    image = Image.frombytes("P", (len(chosen), 1), bytes(range(len(chosen))))
    image.putpalette([channel for rgb in chosen for channel in rgb])
    return image


def _ramp(start: str, end: str) -> Image.Image:
    """Stands in for the edges of what is drawn at run time: words, paths and panels."""
    steps = Image.frombytes("L", (3, 1), bytes((64, 128, 192))).resize((300, 1), Image.Resampling.NEAREST)
    return Image.composite(Image.new("RGB", steps.size, start), Image.new("RGB", steps.size, end), steps)


def _stickers(inks: list[str]) -> Iterator[Image.Image]:
    for pattern in ("pawn-*", "icon-*", "cat-cheering-*"):
        for file in sorted(art.FOLDER.glob(f"{pattern}.png")):
            sprite = art.sprite(file.stem, 100)
            yield Image.alpha_composite(Image.new("RGBA", sprite.size, art.LAWN), sprite)
    yield from (_ramp(art.INK, ink) for ink in inks)
    yield from (_ramp(art.WHITE, ink) for ink in (art.LOS, *(each.main for each in art.PLAYERS.values())))
    yield _ramp(art.GOLD, art.LOS)


def choose(board: Image.Image, puzzles: Iterable[Image.Image]) -> tuple[Image.Image, Image.Image]:
    """The board's colours, and the whole palette, which begins with them."""
    inks = [art.INK, art.WHITE, art.PAPER, art.LOS, art.FRAME, art.LAWN, *art.WEEKDAY_COLOURS]
    inks += [shade for each in art.PLAYERS.values() for shade in (each.main, each.tint)]
    inks.append(art.MISSED)
    of_board = _choose([board, *_stickers(inks)], map(ImageColor.getrgb, inks), BOARD_COLOURS)
    shelves = [shade for each in art.PLAYERS.values() for shade in (each.deep, each.tray)]
    samples = [*puzzles, *(_ramp(art.WHITE, shade) for shade in shelves)]
    whole = _choose(samples, [*of_board, *map(ImageColor.getrgb, shelves)], ALL_COLOURS)
    return _as_palette(of_board), _as_palette(whole)


def fitted(image: Image.Image, palette: Image.Image) -> Image.Image:
    """`image` in a palette, with each faint edge pixel merged into a neighbour: unseen, and fewer bytes."""
    result = image.quantize(palette=palette, dither=Image.Dither.NONE)
    entries = palette.getpalette() or []
    colours = [entries[start : start + 3] for start in range(0, len(entries), 3)]
    wanted, indices, width = image.tobytes(), bytearray(result.tobytes()), image.width
    for here in range(width, len(indices) - width):
        neighbours = indices[here - 1], indices[here + 1], indices[here - width]
        if indices[here] in neighbours:
            continue
        error, nearest = min(
            (math.dist(colours[each], wanted[3 * here : 3 * here + 3]), each) for each in neighbours
        )
        if error < TOLERANCE:
            indices[here] = nearest
    result.frombytes(bytes(indices))
    return result
