"""The party mode's rules, and how a team's answer is found."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from game import rules
from game.board import WEEKDAYS, Colour, Position
from game.cards import CARDS
from game.match import Finish, Match, Mode, Pawn
from game.refusal import Reason, RefusedError
from game.tables import lobby, play, seating
from game.tables.options import Options
from game.tables.sides import rounds
from game.turn import Level
from game.verify import UnconfirmedError, verify
from tests.support.simulated import simulate

RED, BLUE, GREEN, YELLOW = Colour
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = WEEKDAYS
TOMORROW = (CARDS["tomorrow"],)


def homeward(finish=Finish.REACH, starter=RED, **places):
    pawns = tuple(
        Pawn(Colour(colour), Position.parse(at), frozenset(WEEKDAYS)) for colour, at in places.items()
    )
    return Match(Mode.PARTY, finish, bytes(32), pawns, ({starter: 6},), starter)


def test_one_card_and_a_die_each():
    match = Match(Mode.PARTY, Finish.REACH, bytes(32), (Pawn(RED), Pawn(BLUE)), (), BLUE)
    after = rules.settle(rules.play_dice(match, [3, 1], TOMORROW), [THURSDAY, THURSDAY])
    assert [(turn.player, str(turn.at), turn.piece) for turn in after.latest] == [
        (BLUE, "day:10", THURSDAY),
        (RED, "day:1", None),
    ]
    assert (after.player, after.turns, after.cards_drawn) == (BLUE, 2, 1)


@pytest.mark.parametrize(
    ("start", "answer", "end"),
    [
        ("day:23", THURSDAY, "day:25"),
        ("day:23", FRIDAY, "day:23"),
        ("day:23", None, "day:23"),
        ("cat", MONDAY, "lane:2"),
        ("lane:1", MONDAY, "lane:3"),
    ],
)
def test_on_the_way_home_a_right_answer_moves_by_the_die_alone(start, answer, end):
    asked = rules.play_dice(homeward(red=start, blue="cat"), [2, 1], TOMORROW)
    assert str(rules.settle(asked, [answer, None]).pawn(RED).at) == end


@pytest.mark.parametrize(("right_answers", "winner"), [({}, GREEN), ({RED: 3, GREEN: 2}, RED)])
def test_of_teams_that_arrive_together_the_best_answerer_wins_then_the_order_of_play(right_answers, winner):
    match = homeward(starter=GREEN, red="lane:3", blue="lane:3", green="lane:3")
    asked = rules.play_dice(replace(match, right_answers=right_answers), [1, 1, 1], TOMORROW)
    after = rules.settle(asked, [MONDAY, MONDAY, FRIDAY])
    assert (after.winner, after.places) == (
        winner,
        {winner: 1, RED if winner is GREEN else GREEN: 2, BLUE: 3},
    )


@pytest.mark.smoke
@pytest.mark.parametrize(("share", "published"), [(1.0, 17.0), (0.6, 27.2)])
def test_the_mean_number_of_rounds(share, published):
    whim, lengths = Random(1), []
    for _ in range(250):
        match = rules.begin(Colour, whim.randbytes(32), Mode.PARTY, Finish.REACH)
        while not match.winner:
            match = rules.roll(match)
            match = rules.settle(
                match, [d.day_of(*d.cards) if whim.random() < share else None for d in match.open_draws]
            )
        lengths.append(match.rounds)
    assert mean(lengths) == pytest.approx(published, rel=0.05)


def test_records_hold_whole_rounds_and_verify():
    records = simulate(games=150, players=4, mode="party")
    for record in records:
        assert verify(record).turns % 4 == 0
        assert all(turn["card"] is not None and "answer" in turn for turn in record["turns"])
    assert any(sum(turn["at"] == "centre" for turn in record["turns"]) > 1 for record in records)
    with pytest.raises(UnconfirmedError, match="turn 7 is missing"):
        verify(records[0] | {"turns": records[0]["turns"][:6], "status": "stopped", "winner": None})


def one_big_team(people):
    table = lobby.open_table(Options(Mode.PARTY, seat=False), 1000, 1, Random(0))
    table = lobby.seat_computer(table, 1000, Level.NORMAL, 1, Random(0))
    for user in range(1, people + 1):
        table = seating.join(table, user, RED, 1, Random(0))
    return lobby.begin(table, 1000, bytes(32), 1)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ([], None),
        ([(1, 1), (2, 1), (3, 0), (4, 0)], 0),
        ([(1, 0), (2, 0), (3, 1), (4, 1)], 0),
        ([(1, 0), (2, 0), (3, 1), (4, 2), (5, 3)], 1),
        ([(1, 1), (2, 2), (3, 2)], 2),
        ([(1, 1), (2, 2), (3, 2), (4, 1)], 1),
        ([(1, 1), (2, 2), (1, 3)], 2),
        ([(1, 1), (2, 2), (1, 1)], 1),
        ([(1, 0), (2, 2), (1, "leaves")], 2),
    ],
)
def test_a_team_is_right_if_half_are_and_else_says_its_most_common_and_first_mistake(said, expected):
    """Answers are given as days after the right one."""
    table = one_big_team(6)
    [draw] = [each for each in table.match.open_draws if each.player is RED]
    right = draw.question.right
    for user, off in said:
        if off == "leaves":
            table = seating.leave(table, user, 1)
        else:
            table = play.decide(table, user, 1, (right + off) % 7, 1)
    assert rounds.team_answer(table, draw) == (None if expected is None else (right + expected) % 7)


def test_two_hundred_people_and_no_more():
    with pytest.raises(RefusedError) as refusal:
        seating.join(one_big_team(200), 201, None, 1, Random(0))
    assert refusal.value.reason is Reason.PARTY_FULL
