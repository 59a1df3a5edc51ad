"""The PNG writer, the caches, threads and upload sizes."""

import random
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import pytest
from PIL import Image

from bot.i18n import languages
from bot.i18n.labels import picture_labels
from bot.tables import renderer
from bot.tables.renderer import draw_table
from data.queries.guilds import Layout
from game.language import Language
from game.match import Finish, Mode
from rendering import board, png, rack, rehearsal, stickers
from rendering.artwork.situations import ALL_PIECES, showcase, whole_game
from rendering.cache import ENTRY_OVERHEAD, SizedCache
from rendering.scene import scene
from tests.load.bench.drawing import CACHES, measure, upload_bytes
from tests.support.pixels import POLISH, decoded, same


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


def test_without_the_faster_library_a_picture_has_the_same_pixels(monkeypatch):
    match = showcase()["wrong"]
    usual = board.draw_board(match, POLISH)
    board.BANDS.clear()
    monkeypatch.setattr(png, "fastest_zlib", zlib)
    monkeypatch.setattr(png, "_quick", png._QuickDeflater())
    slower = board.draw_board(match, POLISH)
    board.BANDS.clear()
    assert slower != usual
    assert same(decoded(slower), decoded(usual))


def test_threads_with_cold_and_overflowing_caches_draw_the_same_pictures(monkeypatch):
    turns = [(match, Language.PL, layout) for layout in Layout for match in showcase().values()]
    expected = [draw_table(*turn) for turn in turns]
    for cache in CACHES:
        cache.clear()
        monkeypatch.setattr(cache, "limit", 200_000)
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(draw_table, *zip(*turns, strict=True))) == expected


def test_no_language_pushes_anothers_drawings_out(monkeypatch):
    spoken = [picture_labels(language) for language in languages.for_messages()]
    spoken += [replace(POLISH, centre="SEVENTH")]
    matches = [match for mode in Mode for match in islice(whole_game(3, mode), 30)]

    def play_in_every_language():
        for labels in spoken:
            board.warm(labels)
            for match in matches:
                scene(match, labels)
                rack.draw_rack(match, labels)

    play_in_every_language()
    monkeypatch.setattr(Image.Image, "quantize", lambda *_, **__: pytest.fail("something was drawn again"))
    play_in_every_language()


def test_a_board_is_compressed_harder_to_fit_and_looks_the_same():
    match = showcase()["win"]
    usual = board.draw_board(match, POLISH)
    board.BANDS.clear()
    tight = board.draw_board(match, POLISH, max_bytes=len(usual) - 10_000)
    assert len(tight) <= len(usual) - 10_000
    assert same(decoded(tight), decoded(usual))


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("mode", Mode)
def test_every_turn_of_a_four_player_game_uploads_200_kb_or_less(mode, layout):
    # Random answers make a very long game. Its end has the fullest puzzles.
    for match in list(whole_game(4, mode, Finish.EXACT))[-80:]:
        assert upload_bytes(draw_table(match, Language.PL, layout)) <= 200_000


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("language", languages.for_messages())
def test_the_busiest_boards_with_four_finished_puzzles_upload_200_kb_or_less(language, layout):
    for match in (
        showcase()[name] for name in ("dead-heat", "reveal", "choice", "week", "quick-reveal", "taken-last")
    ):
        finished = replace(match, pawns=tuple(replace(pawn, pieces=ALL_PIECES) for pawn in match.pawns))
        assert upload_bytes(draw_table(finished, language, layout)) <= 200_000


def test_the_benchmark_notices_smaller_uploads(monkeypatch):
    usual = measure(3)
    assert 100 < usual.median_kb <= usual.largest_kb <= 200
    monkeypatch.setattr(renderer, "MAX_TURN_BYTES", 1000 * (usual.median_kb - 5))
    assert measure(3).largest_kb <= usual.median_kb - 5


def test_after_the_rehearsal_a_new_game_of_rivals_draws_few_stickers():
    def newly_drawn(rehearsed):
        for cache in CACHES:
            cache.clear()
        if rehearsed:
            rehearsal.rehearse.__wrapped__(POLISH)
        before = len(stickers.STICKERS._values)
        for match in islice(whole_game(3, Mode.RIVALS), 1, 40, 2):
            scene(match, POLISH)
        return len(stickers.STICKERS._values) - before

    assert newly_drawn(rehearsed=True) < newly_drawn(rehearsed=False) / 5
