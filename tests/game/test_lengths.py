from math import sqrt
from statistics import mean, stdev

import pytest

from game import rules
from game.board import Colour
from game.match import Finish, Mode


def length(players, finish, seed):
    match = rules.begin(list(Colour)[:players], seed, Mode.CLASSIC, Finish(finish))
    while not match.winner:
        match = rules.roll(match)
    return match.turns


@pytest.mark.smoke
@pytest.mark.parametrize(
    ("players", "finish", "published", "games"),
    [
        (2, "reach", 38.9, 6200),
        (3, "reach", 52.9, 5000),
        (4, "reach", 66.3, 4300),
        (2, "exact", 45.5, 7100),
        (3, "exact", 61.5, 6000),
        (4, "exact", 76.8, 5000),
    ],
)
def test_the_mean_game_is_within_a_hundredth_of_its_published_length(players, finish, published, games):
    lengths = [length(players, finish, number.to_bytes(32)) for number in range(games)]
    assert 3 * stdev(lengths) / sqrt(games) < published / 100, "too few games to tell a hundredth from luck"
    assert mean(lengths) == pytest.approx(published, rel=0.01)
