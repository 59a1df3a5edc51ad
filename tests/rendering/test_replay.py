import io
from itertools import islice

import pytest
from PIL import Image, ImageSequence

from game.match import Mode
from game.record import record_of
from rendering import replay as replay_module
from rendering.board import board_image
from rendering.board.layout import SIZE
from rendering.drawing.art import indexed
from rendering.puzzle import rack_image
from rendering.replay import ENDING_MILLISECONDS, ReplayTooLargeError, draw_replay
from tests.support.pixels import POLISH, same
from tests.support.situations import whole_game
from tests.support.unanswered import unanswered_game

GAME = list(whole_game(5))
ENDING = GAME[-12:]


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


def shows(frame, match, stopped=False):
    shrink = round(SIZE / frame.width)
    side = SIZE // shrink
    return same(
        frame,
        indexed(board_image(match, POLISH, stopped).convert("RGB").reduce(shrink)).convert("RGB"),
        (0, 0, side, side),
    )


def test_every_position_is_a_frame():
    positions = [*GAME[:12], *ENDING]
    replay = frames(draw_replay(positions, POLISH, 10_000_000))
    assert all(shows(frame, match) for frame, match in zip(replay, positions, strict=True))


def test_the_puzzles_are_below_the_board():
    positions = GAME[20:36]
    for frame, match in zip(frames(draw_replay(positions, POLISH, 10_000_000)), positions, strict=True):
        below = frame.crop((0, SIZE // 2, *frame.size))
        rack = rack_image(match, POLISH).convert("RGB").resize(below.size, Image.Resampling.HAMMING)
        assert same(below, indexed(rack).convert("RGB"))


def test_the_replay_loops_and_lingers_on_the_win():
    gif = Image.open(io.BytesIO(draw_replay(ENDING, POLISH, 10_000_000)))
    assert gif.info["loop"] == 0
    gif.seek(gif.n_frames - 1)
    assert gif.info["duration"] == ENDING_MILLISECONDS


def test_a_replay_shrinks_to_each_limit_and_keeps_both_ends():
    limit = len(draw_replay(ENDING, POLISH, 10_000_000))
    assert len(draw_replay(ENDING, POLISH, limit)) == limit
    for _ in range(3):
        gif = draw_replay(ENDING, POLISH, limit - 1)
        assert len(gif) < limit
        first, *_, last = frames(gif)
        assert shows(first, ENDING[0])
        assert shows(last, ENDING[-1])
        limit = len(gif)


def test_a_replay_that_cannot_fit_is_refused():
    with pytest.raises(ReplayTooLargeError):
        draw_replay(ENDING, POLISH, 5000)


def test_a_small_limit_does_not_multiply_the_work(monkeypatch):
    drawn = []
    blank = Image.new("P", (60, 60))
    monkeypatch.setattr(replay_module, "rack_image", lambda *_: blank)
    monkeypatch.setattr(replay_module, "board_image", lambda match, *_: drawn.append(match) or blank)
    with pytest.raises(ReplayTooLargeError):
        draw_replay(GAME, POLISH, 10)
    assert len(GAME) < len(drawn) < 2 * len(GAME)


def test_a_party_replay_goes_by_rounds_and_a_stopped_game_ends_on_its_places():
    rounds = list(record_of("1", islice(unanswered_game(Mode.PARTY), 4)).positions())
    *played, last = frames(draw_replay(rounds, POLISH, 10_000_000, stopped=True))
    assert [match.turns for match in rounds] == [0, 4, 8, 12]
    assert all(map(shows, played, rounds))
    assert shows(last, rounds[-1], stopped=True)


def test_a_single_position_is_a_still():
    (frame,) = frames(draw_replay(GAME[:1], POLISH, 10_000_000))
    assert shows(frame, GAME[0])
