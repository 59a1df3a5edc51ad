"""What was said and what is right, and questions about a topic, whose answers are no days."""

from dataclasses import replace

import pytest

from game import rules
from game.board import WEEKDAYS, Colour
from game.match import Mode
from game.turn import Question
from rendering import layout, teams, theme
from rendering.artwork.situations import TOPIC_QUESTION, party_round, play, table
from rendering.board import draw_board
from rendering.layout import Box
from tests.support.pixels import POLISH, all_different, around, board, count, hops, same

QUIZ = play(table("day:0 day:9", mode=Mode.QUIZ), 2, "tomorrow")
ROUND = party_round("day:0 day:9", (2, 1), "tomorrow")
SIGN, PLATE = around(layout.BOTTOM_PANEL, 120), around(teams.PLATES[Colour.RED], 70)


def answered(match, answer):
    return rules.settle(match, [answer] * len(match.open_draws))


@pytest.mark.parametrize(
    ("asked", "said", "right"),
    [
        (QUIZ, Box(390, 665, 634, 700), Box(390, 704, 634, 776)),
        (ROUND, Box(270, 386, 376, 442), Box(236, 448, 372, 498)),
    ],
)
def test_the_day_that_was_said_and_the_right_one_each_have_their_own_row(asked, said, right):
    images = [board(answered(asked, day)) for day in WEEKDAYS if day != 3]
    assert all_different(images, said)
    assert all(same(image, images[0], right) for image in images)
    assert count(images[0], right, theme.WEEKDAY_COLOURS[3]) > 2000
    assert all(count(image, said, theme.INK) > 100 for image in images), "the stroke through it"


@pytest.mark.parametrize("asked", [QUIZ, ROUND])
def test_an_open_topic_shows_the_move_and_nothing_of_the_question(asked):
    questions = [Question(f"item-{right}", right, (str(right), "b", "c", "d")) for right in range(4)]
    assert len({draw_board(rules.pose(asked, question), POLISH) for question in questions}) == 1
    assert hops(board(rules.pose(asked, TOPIC_QUESTION)))[0] == 2


@pytest.mark.parametrize("asked", [QUIZ, ROUND])
def test_the_cards_words_wait_until_a_topics_question_is_answered(asked):
    reworded = replace(POLISH, cards={**POLISH.cards, "tomorrow": "nazajutrz"})
    posed = rules.pose(asked, TOPIC_QUESTION)
    assert draw_board(posed, reworded) == draw_board(posed, POLISH)
    assert draw_board(answered(posed, 0), reworded) != draw_board(answered(posed, 0), POLISH)


@pytest.mark.parametrize("asked", [QUIZ, ROUND])
def test_a_topic_uses_none_of_the_words_that_ask_for_a_day(asked):
    posed = rules.pose(asked, TOPIC_QUESTION)
    other_words = replace(POLISH, which_day="x", today="x", today_is=("x",) * 7, wrong_day=("x",) * 7)
    for match in (posed, answered(posed, 0)):
        assert draw_board(match, other_words) == draw_board(match, POLISH)


@pytest.mark.parametrize(("asked", "place"), [(QUIZ, SIGN), (ROUND, PLATE)])
def test_a_topics_answer_is_right_wrong_or_missing_and_never_a_day(asked, place):
    posed = rules.pose(asked, TOPIC_QUESTION)
    assert len({draw_board(answered(posed, wrong), POLISH) for wrong in (0, 2, 3)}) == 1
    images = [board(answered(posed, answer)) for answer in (TOPIC_QUESTION.right, 0, None)]
    assert all_different(images, place)
    assert [count(image, place, theme.MISSED) > 1000 for image in images] == [False, True, True]
    assert count(images[0], place, theme.WEEKDAY_COLOURS[3]) > 1000, "the piece that it earned"
