import io

import pytest
from PIL import Image, ImageSequence

from rendering.artwork.situations import whole_game
from rendering.board import board_image
from rendering.layout import SIZE
from rendering.palette import indexed
from rendering.replay import ENDING_MILLISECONDS, ReplayTooLargeError, draw_replay
from tests.support.pixels import POLISH, same

GAME = list(whole_game(5))
ENDING = GAME[-12:]


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


def shows(frame, match):
    shrink = round(SIZE / frame.width)
    side = SIZE // shrink
    return same(
        frame,
        indexed(board_image(match, POLISH).convert("RGB").reduce(shrink)).convert("RGB"),
        (0, 0, side, side),
    )


def test_every_position_is_a_frame():
    replay = frames(draw_replay(GAME, POLISH, 10_000_000))
    assert all(shows(frame, match) for frame, match in zip(replay, GAME, strict=True))


def test_the_tally_changes_when_a_piece_is_placed():
    positions = GAME[20:36]
    replay = frames(draw_replay(positions, POLISH, 10_000_000))
    tally = (0, SIZE // 2, *replay[0].size)
    changed = [not same(replay[turn - 1], replay[turn], tally) for turn in range(1, len(replay))]
    assert changed == [match.last.piece is not None for match in positions[1:]]


def test_the_replay_loops_and_lingers_on_the_win():
    gif = Image.open(io.BytesIO(draw_replay(ENDING, POLISH, 10_000_000)))
    assert gif.info["loop"] == 0
    gif.seek(gif.n_frames - 1)
    assert gif.info["duration"] == ENDING_MILLISECONDS


def test_a_replay_shrinks_to_each_limit_and_keeps_both_ends():
    limit = len(draw_replay(ENDING, POLISH, 10_000_000))
    assert len(draw_replay(ENDING, POLISH, limit)) == limit
    for _ in range(4):
        gif = draw_replay(ENDING, POLISH, limit - 1)
        assert len(gif) < limit
        first, *_, last = frames(gif)
        assert shows(first, ENDING[0])
        assert shows(last, ENDING[-1])
        limit = len(gif)


def test_a_replay_that_cannot_fit_is_refused():
    with pytest.raises(ReplayTooLargeError):
        draw_replay(ENDING, POLISH, 5000)


def test_a_single_position_is_a_still():
    (frame,) = frames(draw_replay(GAME[:1], POLISH, 10_000_000))
    assert shows(frame, GAME[0])
