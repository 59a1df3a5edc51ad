"""What was said and what is right, and questions about a topic, whose answers are no days."""

from dataclasses import replace

import pytest

from game import rules
from game.board import Colour
from game.match import Mode
from game.turn import Question
from rendering.board import draw_board, layout, rounds
from rendering.drawing import art
from tests.support.pixels import (
    POLISH,
    all_different,
    around,
    board,
    count,
    decoded,
    hops,
    same,
    weekday,
)
from tests.support.situations import TOPIC_QUESTION, party_round, play, table

QUIZ = play(table("day:0 day:9", mode=Mode.QUIZ), 2, "tomorrow")
ROUND = party_round("day:0 day:9", (2, 1), "tomorrow")
SIGN, PLATE = around(layout.BOTTOM_PANEL, 120), around(rounds.PLATES[Colour.RED], 66)


def answered(match, answer):
    return rules.settle(match, [answer] * len(match.open_draws))


@pytest.mark.parametrize("asked", [QUIZ, ROUND])
def test_the_day_that_was_wrongly_said_is_not_shown(asked):
    assert len({draw_board(answered(asked, day), POLISH) for day in (0, 1, 2, 5, 6)}) == 1


def test_a_wrong_answer_gets_the_right_day():
    assert weekday(board(answered(QUIZ, 0)), around(layout.BOTTOM_PANEL, 50)) == 3


@pytest.mark.parametrize("asked", [QUIZ, ROUND])
def test_an_open_topic_shows_nothing_of_the_question(asked):
    questions = [Question(f"item-{right}", right, (str(right), "b", "c", "d")) for right in range(4)]
    assert len({draw_board(rules.pose(asked, question), POLISH) for question in questions}) == 1
    assert hops(board(rules.pose(asked, TOPIC_QUESTION))) == ([2] if asked is QUIZ else [])


@pytest.mark.parametrize("asked", [QUIZ, ROUND])
def test_with_a_topic_no_card_and_no_day_on_the_lawn_can_be_taken_for_the_answer(asked):
    other_words = replace(
        POLISH, cards=dict.fromkeys(POLISH.cards, "x"), days=("x",) * 7, today="x", today_is=("x",) * 7
    )
    lawn = around((layout.MIDDLE, layout.MIDDLE), 300)

    def has_such_words(match):
        return not same(decoded(draw_board(match, other_words)), board(match), lawn)

    posed = rules.pose(asked, TOPIC_QUESTION)
    reveals = [answered(posed, answer) for answer in (TOPIC_QUESTION.right, 0, None)]
    assert not any(map(has_such_words, [posed, *reveals]))
    assert has_such_words(answered(asked, 0))


@pytest.mark.parametrize(("asked", "place"), [(QUIZ, SIGN), (ROUND, PLATE)])
def test_a_topics_answer_is_right_wrong_or_missing_and_never_a_day(asked, place):
    posed = rules.pose(asked, TOPIC_QUESTION)
    assert len({draw_board(answered(posed, wrong), POLISH) for wrong in (0, 2, 3)}) == 1
    images = [board(answered(posed, answer)) for answer in (TOPIC_QUESTION.right, 0, None)]
    assert all_different(images, place)
    assert [count(image, place, art.MISSED) > 300 for image in images[:2]] == [False, True]
