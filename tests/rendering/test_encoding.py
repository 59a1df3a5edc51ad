"""The PNG writer, the caches, threads and upload sizes."""

import random
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image

from bot.i18n import languages
from bot.i18n.labels import picture_labels
from bot.tables import renderer
from bot.tables.renderer import draw_table
from data.places import Layout
from game.board import Colour
from game.match import Finish, Mode
from rendering import board, png
from rendering.drawing import text
from rendering.labels import lettered
from tests.load.bench.drawing import measure, upload_bytes
from tests.support.pixels import POLISH, decoded, same
from tests.support.situations import ALL_PIECES, showcase, whole_game

LONG_NAMES = {colour: f"Grzegorz Brzęczyszczykiewicz {colour}" for colour in Colour}


def chunks(picture):
    start = 8
    while start < len(picture):
        (length,) = struct.unpack_from(">I", picture, start)
        end = start + 8 + length
        assert struct.unpack_from(">I", picture, end) == (zlib.crc32(picture[start + 4 : end]),)
        yield picture[start + 4 : start + 8], picture[start + 8 : end]
        start = end + 4


def test_bands_join_into_one_stream_with_the_right_checksums():
    chance = random.Random(1)
    parts = [chance.randbytes(size) for size in (1, 70_000, 300)] + [b"\xff" * 90_000, bytes(5000)]
    bands = [png.compress_band(part, thorough=number % 2 == 0) for number, part in enumerate(parts)]
    found = dict(chunks(png.assemble((1, 1), bytes(3), bands)))
    assert list(found) == [b"IHDR", b"PLTE", b"IDAT", b"IEND"]
    assert zlib.decompress(found[b"IDAT"]) == b"".join(parts)


def test_a_board_is_compressed_harder_to_fit_and_looks_the_same():
    match = showcase()["win"]
    usual = board.draw_board(match, POLISH)
    tight = board.draw_board(match, POLISH, max_bytes=len(usual) - 10_000)
    assert len(tight) <= len(usual) - 10_000
    assert same(decoded(tight), decoded(usual))


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("mode", Mode)
def test_every_turn_of_a_four_player_game_keeps_to_the_limit_on_bytes(mode, layout):
    # Random answers make a very long game. Its end has the fullest puzzles.
    for match in list(whole_game(4, mode, Finish.EXACT))[-80:]:
        assert upload_bytes(draw_table(match, POLISH, layout, names=LONG_NAMES)) <= renderer.MAX_TURN_BYTES


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("language", languages.for_messages())
def test_the_busiest_boards_with_four_finished_puzzles_keep_to_the_limit_on_bytes(language, layout):
    for match in (
        showcase()[name] for name in ("dead-heat", "reveal", "choice", "week", "quick-reveal", "taken-last")
    ):
        finished = replace(match, pawns=tuple(replace(pawn, pieces=ALL_PIECES) for pawn in match.pawns))
        assert (
            upload_bytes(draw_table(finished, picture_labels(language), layout, names=LONG_NAMES))
            <= renderer.MAX_TURN_BYTES
        )


def test_the_benchmark_notices_smaller_uploads(monkeypatch):
    usual = measure(3)
    assert 100 < usual.median_kb <= usual.largest_kb <= 200
    monkeypatch.setattr(renderer, "MAX_TURN_BYTES", 1000 * (usual.median_kb - 5))
    assert measure(3).largest_kb <= usual.median_kb - 5


def test_without_the_faster_library_a_band_has_the_same_rows(monkeypatch):
    rows = bytes(range(100)) * 50
    usual = png.compress_band(rows, thorough=False)
    monkeypatch.setattr(png, "fastest_zlib", zlib)
    monkeypatch.setattr(png, "_quick", png._QuickDeflater())
    slower = png.compress_band(rows, thorough=False)
    assert slower != usual
    assert zlib.decompress(dict(chunks(png.assemble((1, 1), bytes(3), [slower])))[b"IDAT"]) == rows


def test_threads_that_letter_new_names_at_once_draw_the_same_pictures():
    def pictures(numbered):
        number, match = numbered
        return draw_table(match, POLISH, Layout.COMPACT, names=dict.fromkeys(Colour, f"Player {number}"))

    turns = list(enumerate(showcase().values()))
    with ThreadPoolExecutor(6) as threads:
        at_once = list(threads.map(pictures, turns))
    for cache in (lettered, text._coverage):
        cache.cache_clear()
    assert at_once == list(map(pictures, turns))


def test_a_turn_that_was_seen_before_draws_nothing_again(monkeypatch):
    def play_in_every_language():
        for labels in map(picture_labels, languages.for_messages()):
            for match in showcase().values():
                draw_table(match, labels, Layout.COMPACT)

    play_in_every_language()
    monkeypatch.setattr(Image.Image, "quantize", lambda *_, **__: pytest.fail("something was drawn again"))
    play_in_every_language()
