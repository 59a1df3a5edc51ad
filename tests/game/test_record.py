from itertools import islice

import pytest

from game.match import Finish, Mode
from game.record import record_of
from tests.support.situations import whole_game


def record(seed, mode, finish=Finish.REACH, positions=None):
    closed = (match for match in whole_game(seed, mode, finish) if not match.open_draws)
    return record_of("1", islice(closed, positions))


@pytest.mark.parametrize("finish", Finish)
@pytest.mark.parametrize("mode", Mode)
def test_reading_past_turns_gives_the_positions_that_playing_them_does(mode, finish):
    for seed in range(3):
        played = record(seed, mode, finish)
        everything = {match.turns: match for match in played.positions()}
        for most in (2, 7, 30):
            kept = played.excerpt(most)
            assert kept == [everything[match.turns] for match in kept]
            assert (len(kept), kept[0].turns, kept[-1].turns) == (most, 0, len(played.turns))


@pytest.mark.parametrize("positions", [1, 2, 12])
@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.PARTY])
def test_a_short_game_is_kept_whole(mode, positions):
    played = record(1, mode, positions=positions)
    assert played.excerpt(12) == list(played.positions())
