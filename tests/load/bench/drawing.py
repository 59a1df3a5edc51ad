"""What a turn's pictures cost: `python -m tests.load.bench.drawing [TURNS [LAYOUT]]`."""

import io
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from PIL import Image

from bot.i18n.labels import picture_labels
from bot.tables.renderer import Pictures, draw_table
from data.places import Layout
from game.board import Colour
from game.language import Language
from game.match import Match
from rendering.board import empty_board, layout
from rendering.drawing import art
from rendering.drawing.stickers import whole_image
from tests.load.bench.report import Figure
from tests.support.situations import whole_game

DEFAULT_TURNS = 2000
BASELINE_EVERY = 40  # the baseline is slow and its cost hardly varies, so it is sampled


class PictureCost(NamedTuple):
    ours_ms: float  # mean CPU for the board and all four puzzles
    baseline_ms: float  # mean CPU for the board alone
    median_kb: float  # all of a turn's pictures together
    largest_kb: float


def upload_bytes(pictures: Pictures) -> int:
    return sum(map(len, (pictures.board, pictures.rack or b"", *pictures.puzzles.values())))


def _baseline(match: Match, cached_background: Image.Image) -> bytes:
    """Our own board in RGB, with only the pawns pasted on, saved as Pillow's default PNG."""
    image = cached_background.copy()
    for pawn in match.pawns:
        centre, height = layout.pawn_spot(pawn.colour, pawn.at, 0, 1)
        sprite = art.sprite(f"pawn-{pawn.colour}", height)
        image.paste(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - height / 2)), sprite)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _ever_changing_turns() -> Iterator[tuple[Match, dict[Colour, str]]]:
    for seed in count():
        names = {colour: f"Player {4 * seed + seat}" for seat, colour in enumerate(Colour)}
        yield from ((match, names) for match in whole_game(seed))


def measure(turns: int, shown: Layout = Layout.COMPACT) -> PictureCost:
    """Nothing but the empty board is drawn ahead, so filling the caches counts against us."""
    labels = picture_labels(Language.PL)
    cached_background = whole_image([empty_board(labels)], (layout.SIZE, layout.SIZE)).convert("RGB")
    ours, baseline, sizes = [], [], []
    for number, (match, names) in enumerate(islice(_ever_changing_turns(), turns)):
        started = time.process_time()
        pictures = draw_table(match, labels, shown, names=names)
        ours.append(time.process_time() - started)
        sizes.append(upload_bytes(pictures))
        if number % BASELINE_EVERY == 0:
            started = time.process_time()
            _baseline(match, cached_background)
            baseline.append(time.process_time() - started)
    return PictureCost(
        1000 * statistics.mean(ours),
        1000 * statistics.mean(baseline),
        statistics.median(sizes) / 1000,
        max(sizes) / 1000,
    )


async def pictures(folder, sizes):
    """CPU to draw and encode the pictures of {pictures:,} four-player turns"""
    cost = measure(sizes.pictures)
    yield Figure("the board and the puzzles", cost.ours_ms, "ms")
    yield Figure("baseline: the board alone, default PNG", cost.baseline_ms, "ms", in_docs=False)
    yield Figure("against the baseline", cost.ours_ms / cost.baseline_ms, "x", at_most=0.15)
    yield Figure("median upload", cost.median_kb, "KB", in_docs=False)
    yield Figure("largest upload", cost.largest_kb, "KB", at_most=200, in_docs=False)


def main() -> None:
    turns = int(sys.argv[1]) if len(sys.argv) > 1 else DEFAULT_TURNS
    cost = measure(turns, *map(Layout, sys.argv[2:3]))
    print(
        f"{turns} turns: {cost.ours_ms:.2f} ms a turn, baseline {cost.baseline_ms:.1f} ms,"
        f" ratio {cost.ours_ms / cost.baseline_ms:.3f}, median {cost.median_kb:.0f} KB,"
        f" largest {cost.largest_kb:.0f} KB"
    )


if __name__ == "__main__":
    main()
