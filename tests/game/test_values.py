import dataclasses

import pytest

from game import rules
from game.board import CAT, DAYS, Colour
from game.match import Finish, Mode
from game.values import replace

MATCH = rules.roll(rules.begin(Colour, b"seed", Mode.QUIZ, Finish.REACH))


@pytest.mark.parametrize(
    ("value", "changes"),
    [(MATCH, {"turns": 5, "winner": Colour.RED}), (MATCH, {"draw": None}), (CAT, {"zone": DAYS[0].zone})],
    ids=["fields", "a released argument", "slots"],
)
def test_a_copy_is_the_one_that_the_standard_library_makes(value, changes):
    before, copy = repr(value), replace(value, **changes)
    assert copy == dataclasses.replace(value, **changes) != value
    assert repr(value) == before


def test_a_copy_is_frozen_and_takes_no_unknown_field():
    with pytest.raises(dataclasses.FrozenInstanceError):
        replace(MATCH, turns=1).turns = 2
    with pytest.raises(TypeError, match="turnz"):
        replace(MATCH, turnz=1)
