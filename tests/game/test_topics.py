"""A match with topics, which the rules play without any course."""

import copy
from random import Random

import pytest

from game import rules
from game.board import Colour
from game.match import Finish, Mode, Pace
from game.record import record_of
from game.tables.coverage import Coverage
from game.turn import Question
from game.verify import UnconfirmedError, verify

SEED = bytes(range(32))
TOPICS = ("on", "a unit that no course has")


def positions(mode, pace=Pace.BOOK, topics=TOPICS):
    """A whole game. Whether an answer is right, wrong or not given depends on its turn alone."""
    match, lots = rules.begin(Colour, SEED, mode, Finish.REACH, pace, topics), Random(1)
    yield match
    while not match.winner:
        match = rules.roll(match)
        if match.open_draws:
            if topics:
                match = rules.pose(match, Question("w środę", lots.randrange(4), tuple("abcd")))
            match = rules.settle(
                match, [said(match.turns + n, draw.question) for n, draw in enumerate(match.open_draws)]
            )
        yield match


def said(turn, question):
    return {0: None, 3: (question.right + 2) % len(question.answers)}.get(turn % 7, question.right)


@pytest.fixture(scope="module", params=[Mode.QUIZ, Mode.PARTY])
def record(request):
    return record_of("1", positions(request.param)).as_json()


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("mode", [Mode.QUIZ, Mode.PARTY])
def test_a_topic_decides_just_what_an_answer_about_the_card_would(mode, pace):
    played = list(positions(mode, pace))
    boards = [(match.pawns, match.winner) for match in played]
    assert boards == [(match.pawns, match.winner) for match in positions(mode, pace, topics=())]
    record = record_of("1", played)
    assert [(match.pawns, match.winner) for match in record.positions()] == boards
    assert verify(record.as_json()).status == "won"


def test_the_record_says_whether_each_answer_was_right(record):
    assert (record["format"], record["pace"], record["topics"]) == (2, "book", list(TOPICS))
    asked = [turn for turn in record["turns"] if turn["card"] is not None]
    assert {turn["right"] for turn in asked} == {True, False, None}
    assert sum("right" in turn for turn in record["turns"]) == len(asked)
    assert not any("answer" in turn for turn in record["turns"])


def refusal(record):
    with pytest.raises(UnconfirmedError) as error:
        verify(record)
    return str(error.value)


@pytest.mark.parametrize(
    ("forged", "reason"),
    [
        ({"topics": []}, "not a list of one or more names"),
        ({"topics": "on"}, "not a list of one or more names"),
        ({"topics": [["on"]]}, "not a list of one or more names"),
        ({"mode": "riddles"}, "riddles is not played with"),
        ({"format": 1}, "does not belong there"),
    ],
)
def test_a_record_with_impossible_topics_is_refused(record, forged, reason):
    assert reason in refusal(record | forged)


@pytest.mark.parametrize("forged", [{"right": False}, {"right": None}, {"right": 1}, {"answer": 0}])
def test_a_piece_needs_a_right_answer(record, forged):
    record = copy.deepcopy(record)
    number, turn = next(each for each in enumerate(record["turns"], 1) if each[1]["piece"] is not None)
    turn.update(forged)
    assert refusal(record).startswith(f"turn {number}")


def test_only_quiz_and_party_take_topics():
    for mode in set(Mode) - {Mode.QUIZ, Mode.PARTY}:
        with pytest.raises(rules.IllegalMoveError):
            rules.begin(Colour, SEED, mode, Finish.REACH, topics=TOPICS)


def items_asked(items, count, misses=lambda item: False, seed=0):
    coverage, lots, asked = Coverage(), Random(seed), []
    for _ in range(count):
        item, coverage = coverage.next_of(items, lots)
        coverage = coverage.with_miss(item) if misses(item) else coverage
        asked.append(item)
    return asked


@pytest.mark.parametrize("items", ["a", "ab", "abc", "abcdefghij"])
def test_no_item_returns_before_all_have_been_asked(items):
    for seed in range(20):
        asked = items_asked(items, 3 * len(items), seed=seed)
        assert all(sorted(asked[n * len(items) :][: len(items)]) == list(items) for n in range(3))
        assert len(items) < 3 or all(len(set(asked[n : n + 3])) == 3 for n in range(len(asked) - 2))


def test_a_missed_item_comes_back_once_after_two_others():
    first = items_asked("abcdefghij", 1)[0]
    asked = items_asked("abcdefghij", 11, misses=lambda item: item == first)
    assert [n for n, item in enumerate(asked) if item == first] == [0, 3]
    assert len(set(asked)) == 10


def test_a_room_that_misses_everything_still_gets_through_the_topic():
    assert len(set(items_asked("abcdefghij", 20, misses=lambda item: True))) == 10
