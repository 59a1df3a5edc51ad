from math import sqrt
from statistics import mean, stdev

import pytest

from tests.support.simulated import simulate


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
    lengths = [len(record["turns"]) for record in simulate(games=games, players=players, finish=finish)]
    assert 3 * stdev(lengths) / sqrt(games) < published / 100, "too few games to tell a hundredth from luck"
    assert mean(lengths) == pytest.approx(published, rel=0.01)
