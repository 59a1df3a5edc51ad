from collections import Counter
from dataclasses import replace

import pytest

from game import chance, rules
from game.board import WEEKDAYS, Colour, Position
from game.cards import CARDS, PLAIN_DECK
from game.match import Finish, Match, Mode, Pawn

RED, BLUE, GREEN, YELLOW = Colour
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = WEEKDAYS
ALL = set(WEEKDAYS)


def pawn(colour, at="cat", has=()):
    return Pawn(colour, Position.parse(at), frozenset(has))


def table(player, at="cat", has=(), mode=Mode.CLASSIC, finish=Finish.REACH):
    pawns = tuple(pawn(colour, at, has) if colour is player else pawn(colour) for colour in Colour)
    return Match(mode, finish, bytes(32), pawns, (), player)


def play(match, die, *cards):
    return rules.play(match, die, tuple(CARDS[key] for key in cards))


@pytest.mark.parametrize(
    ("player", "start", "has", "die", "card", "end", "piece"),
    [
        (RED, "cat", set(), 3, "tomorrow", "day:3", THURSDAY),
        (BLUE, "cat", set(), 3, "tomorrow", "day:10", THURSDAY),
        (RED, "cat", set(), 1, "before-yesterday", "day:26", SATURDAY),
        (RED, "day:5", {MONDAY}, 2, "tomorrow", "day:8", TUESDAY),
        (RED, "day:5", {TUESDAY}, 2, "tomorrow", "day:8", None),
        (RED, "day:26", set(), 3, "today", "day:1", TUESDAY),
        (YELLOW, "day:27", set(), 6, "week-ago", "day:26", SATURDAY),
    ],
)
def test_the_die_then_the_card_decide_the_piece(player, start, has, die, card, end, piece):
    after = play(table(player, start, has), die, card)
    assert (str(after.last.at), after.last.piece) == (end, piece)
    assert after.pawn(player) == pawn(player, end, (has | {piece}) - {None})
    assert after.cards_drawn == 1


@pytest.mark.parametrize(
    ("player", "start", "die", "finish", "end"),
    [
        (RED, "day:25", 3, Finish.REACH, "cat"),
        (RED, "day:25", 5, Finish.REACH, "lane:2"),
        (RED, "day:0", 6, Finish.REACH, "day:6"),
        (GREEN, "day:13", 5, Finish.REACH, "centre"),
        (RED, "lane:3", 4, Finish.REACH, "centre"),
        (RED, "lane:3", 4, Finish.EXACT, "lane:3"),
        (RED, "lane:3", 1, Finish.EXACT, "centre"),
        (RED, "day:6", 1, Finish.REACH, "day:7"),  # blue's cat is not a step
        (BLUE, "cat", 2, Finish.REACH, "lane:2"),
    ],
)
def test_the_way_home_is_by_the_die_alone(player, start, die, finish, end):
    after = play(table(player, start, ALL, finish=finish), die, "tomorrow")
    assert (str(after.pawn(player).at), after.last.card, after.last.piece) == (end, None, None)
    assert after.cards_drawn == 0
    assert after.winner is (player if end == "centre" else None)


def test_the_way_home_starts_on_the_turn_after_the_last_piece():
    after = play(table(RED, "day:26", ALL - {TUESDAY}), 2, "tomorrow")
    assert after.pawn(RED) == pawn(RED, "day:1", ALL)
    assert after.pawn(RED).steps_left == 26 + 1 + 3 + 1


def test_a_six_earns_no_extra_roll_and_pawns_share_fields():
    after = play(table(RED, "day:1"), 6, "today")
    after = play(after, 1, "today")
    assert after.pawn(RED).at == after.pawn(BLUE).at == Position.parse("day:7")
    assert after.player is GREEN


def test_only_those_tied_for_the_highest_roll_again(monkeypatch):
    dice = [5, 2, 5, 5, 3, 3, 1, 2, 6, 4]
    monkeypatch.setattr(chance, "die", lambda _seed, number: dice[number])
    match = rules.begin([YELLOW, RED, GREEN, BLUE], bytes(32), Mode.CLASSIC, Finish.REACH)
    assert match.opening == (
        {RED: 5, BLUE: 2, GREEN: 5, YELLOW: 5},
        {RED: 3, GREEN: 3, YELLOW: 1},
        {RED: 2, GREEN: 6},
    )
    first = rules.roll(match)
    assert (first.last.player, first.last.die, first.player) == (GREEN, 4, YELLOW)


def test_places_go_by_pieces_then_steps_left_and_equals_share():
    def places(*pawns):
        return replace(table(RED), pawns=pawns).places

    winner = pawn(BLUE, "centre", ALL)
    assert places(
        pawn(RED, "day:0", ALL), winner, pawn(GREEN, "day:13", ALL - {MONDAY}), pawn(YELLOW, "lane:1", ALL)
    ) == {BLUE: 1, YELLOW: 2, RED: 3, GREEN: 4}
    assert places(
        pawn(RED, "day:27", {MONDAY}), winner, pawn(GREEN, "day:15", {FRIDAY}), pawn(YELLOW, "day:3")
    ) == {BLUE: 1, RED: 2, GREEN: 2, YELLOW: 4}


def test_the_plain_deck_is_the_published_one():
    copies = {1: 10, 2: 9, 3: 3, 4: 2, 5: 1, 6: 1, 7: 2}
    expected = {0: 4} | copies | {-days: count for days, count in copies.items()}
    assert Counter(card.offset for card in PLAIN_DECK) == expected


@pytest.mark.parametrize("mode", [Mode.QUIZ, Mode.RIDDLES])
@pytest.mark.parametrize(("answer", "piece"), [(THURSDAY, THURSDAY), (FRIDAY, None), (None, None)])
def test_the_pawn_moves_either_way_but_only_a_right_answer_earns_the_piece(mode, answer, piece):
    asked = play(table(RED, mode=mode), 3, "tomorrow")
    assert (str(asked.pawn(RED).at), asked.player, asked.turns) == ("day:2", RED, 0)
    after = rules.answer(asked, answer)
    assert (str(after.pawn(RED).at), after.last.piece, after.last.answer) == ("day:3", piece, answer)


@pytest.mark.parametrize(("index", "end"), [(0, "day:3"), (1, "day:1")])
def test_tactics_plays_one_card_and_discards_both(index, end):
    after = rules.pick(play(table(RED, mode=Mode.TACTICS), 3, "tomorrow", "yesterday"), index)
    assert (str(after.pawn(RED).at), after.cards_drawn) == (end, 2)


def asked():
    return play(table(RED, mode=Mode.QUIZ), 1, "today")


def offered():
    return play(table(RED, mode=Mode.TACTICS), 1, "today", "tomorrow")


@pytest.mark.parametrize(
    "move",
    [
        pytest.param(lambda: rules.begin([RED, RED], bytes(32), Mode.CLASSIC, Finish.REACH), id="one player"),
        pytest.param(lambda: rules.roll(play(table(RED, "lane:3", ALL), 1)), id="roll after the win"),
        pytest.param(lambda: rules.roll(asked()), id="roll during a question"),
        pytest.param(lambda: rules.answer(table(RED, mode=Mode.QUIZ), 0), id="answer before the roll"),
        pytest.param(lambda: rules.answer(asked(), 7), id="an eighth day"),
        pytest.param(lambda: rules.answer(offered(), 0), id="answer in tactics"),
        pytest.param(lambda: rules.pick(asked(), 0), id="pick in a quiz"),
        pytest.param(lambda: rules.pick(offered(), 2), id="a third card"),
    ],
)
def test_a_move_that_is_not_due_is_refused(move):
    with pytest.raises(rules.IllegalMoveError):
        move()
