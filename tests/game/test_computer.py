from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random

import pytest

from game import computer, rules
from game.board import DAYS, WEEKDAYS, Colour
from game.cards import CARDS
from game.computer import Level
from game.match import Draw, Finish, Match, Mode, Pawn
from tests.support.simulated import simulate

RED = Colour.RED


def choices(level, field, missing, *cards):
    """How often the level picks each of the two cards, standing on that field."""
    pawn = Pawn(RED, DAYS[field], frozenset(WEEKDAYS) - missing)
    draw = Draw(RED, 1, DAYS[field - 1], DAYS[field], tuple(CARDS[key] for key in cards))
    match, whim = Match(Mode.TACTICS, Finish.REACH, b"", (pawn,), (), RED), Random(1)
    return Counter(computer.decision(match, draw, level, whim) for _ in range(200))


def test_easy_picks_at_random_even_when_one_card_earns_a_piece():
    assert min(choices(Level.EASY, 2, {3}, "yesterday", "tomorrow")[index] for index in (0, 1)) > 75


def test_normal_grabs_a_missing_piece():
    assert choices(Level.NORMAL, 2, {3}, "yesterday", "tomorrow") == {1: 200}


def test_expert_takes_the_last_piece_just_before_its_cat_not_just_after():
    assert choices(Level.EXPERT, 26, {0}, "after-tomorrow", "five-ago") == {1: 200}
    assert len(choices(Level.NORMAL, 26, {0}, "after-tomorrow", "five-ago")) == 2


@pytest.mark.parametrize("mode", [Mode.QUIZ, Mode.RIDDLES, Mode.TACTICS])
@pytest.mark.parametrize("level", Level)
def test_a_decision_does_not_depend_on_the_seed(level, mode):
    for number in range(40):
        match = rules.roll(rules.begin(Colour, number.to_bytes(32), mode, Finish.REACH))
        other = replace(match, seed=b"\xff" * 32, cards_drawn=17)
        turns = [computer.play_turn(each, level, Random(number)).last for each in (match, other)]
        assert turns[0] == turns[1]


@pytest.mark.smoke
@pytest.mark.parametrize(("opponent", "promised"), [("easy", 0.80), ("normal", 0.56)])
def test_expert_wins_its_promised_share_of_tactics(opponent, promised):
    # The promise is for 20,000 games (docs/rules.md); this sample is allowed two standard errors.
    games = 3000
    records = simulate(games=games, mode="tactics", levels=f"expert,{opponent}")
    share = sum(record["winner"] == record["players"][0] for record in records) / games
    assert share >= promised - 2 * sqrt(promised * (1 - promised) / games)


@pytest.mark.parametrize(
    ("mode", "published"), [("quiz", [0.35, 0.15, 0.03]), ("riddles", [0.45, 0.25, 0.05])]
)
def test_wrong_answers_grow_rarer_as_the_level_rises(mode, published):
    asked, wrong = Counter(), Counter()
    for record in simulate(games=300, mode=mode, levels="easy,normal,expert"):
        for turn in (turn for turn in record["turns"] if "answer" in turn):
            asked[turn["player"]] += 1
            wrong[turn["player"]] += turn["answer"] != int(turn["at"].removeprefix("day:")) % 7
    easy, normal, expert = (wrong[colour] / asked[colour] for colour in ("red", "blue", "green"))
    assert easy > normal > expert > 0
    assert [easy, normal, expert] == pytest.approx(published, abs=0.02)
