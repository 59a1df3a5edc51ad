"""The PNG writer, the caches, threads and upload sizes."""

import random
import statistics
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.i18n.labels import picture_labels
from game.match import Finish, Mode
from game.options import Language
from rendering import board, png, puzzle, stickers
from rendering.artwork.situations import showcase, whole_game
from rendering.cache import ENTRY_OVERHEAD, SizedCache
from tests.load.bench.drawing import measure, turn_pictures
from tests.support.pixels import POLISH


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
    bands = [
        png.compress_band(memoryview(part), thorough=number % 2 == 0) for number, part in enumerate(parts)
    ]
    found = dict(chunks(png.assemble((1, 1), bytes(3), bands)))
    assert list(found) == [b"IHDR", b"PLTE", b"IDAT", b"IEND"]
    assert zlib.decompress(found[b"IDAT"]) == b"".join(parts)


def test_a_cache_drops_what_was_used_longest_ago():
    cache = SizedCache(3 * (100 + ENTRY_OVERHEAD), len)
    for key in "abc":
        cache.keep(key, bytes(100))
    cache.get("a")
    cache.keep("d", bytes(100))
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]
    assert cache.held == cache.limit


def test_the_first_value_kept_for_a_key_wins():
    cache = SizedCache(10_000, len)
    assert [cache.keep("key", value) for value in (b"first", b"second")] == [b"first", b"first"]


def test_threads_with_cold_and_overflowing_caches_draw_the_same_pictures(monkeypatch):
    matches = list(showcase().values()) * 2
    expected = [turn_pictures(match, POLISH) for match in matches]
    for cache in (board.BANDS, puzzle.PUZZLES, stickers.STICKERS):
        cache.clear()
        monkeypatch.setattr(cache, "limit", 200_000)
    unseen = replace(POLISH)
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(lambda match: turn_pictures(match, unseen), matches)) == expected


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("mode", Mode)
def test_a_four_player_turn_uploads_200_kb_or_less(mode, language):
    labels = picture_labels(language)
    # Random answers make a very long game, so its turns are sampled.
    sizes = [
        sum(map(len, turn_pictures(match, labels)))
        for match in list(whole_game(4, mode, Finish.EXACT))[:: 5 if mode.asks else 1]
    ]
    assert statistics.median(sizes) <= 200_000


def test_the_benchmark_reports_the_size_of_whole_turns():
    opening = sum(map(len, turn_pictures(next(whole_game(0)), POLISH)))
    assert measure(1).median_kb == opening / 1000
