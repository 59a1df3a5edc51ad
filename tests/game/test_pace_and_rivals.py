"""The quick pace and rivals, by their worked examples."""

from dataclasses import replace
from math import sqrt
from random import Random

import pytest

from game import chance, computer, rules
from game.board import DAYS, Colour, Position
from game.cards import CARDS, PLAIN_DECK
from game.match import Finish, Mode, Pace, Pawn
from game.modes import rules_of
from game.record import LoggedTurn
from game.turn import Level
from game.verify import UnconfirmedError, verify
from tests.support.simulated import simulate

RED, BLUE, GREEN, YELLOW = Colour
WEEK = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
SEED = bytes(32)


def days(names):
    return frozenset(map(WEEK.index, names.split()))


def reaching(mode, field, has, spares=0, decision=None, **rivals):
    """Red's turn that ends on this field. A rival is given as (where it stands, what it has)."""
    others = [Pawn(Colour(name), Position.parse(at), days(held)) for name, (at, held) in rivals.items()]
    pawns = (Pawn(RED, DAYS[field - 1], days(has), spares), *(others or [Pawn(BLUE)]))
    match = rules.begin([pawn.colour for pawn in pawns], SEED, mode, Finish.REACH, Pace.QUICK)
    cards = (CARDS["today"],) * len(rules_of(mode).cards(match))
    match = rules.play(replace(match, pawns=pawns, player=RED), 1, cards)
    return rules.decide(match, decision) if match.open_draws else match


@pytest.mark.parametrize(
    ("has", "spares", "field", "then_has", "then_spares", "at", "piece"),
    [
        ("Mon Tue", 0, 8, "Mon Tue", 1, "day:8", None),
        ("Mon Tue Wed", 1, 8, "Mon Tue Wed Thu", 0, "day:8", 3),
        ("Mon Tue", 1, 4, "Mon Tue Fri", 1, "day:4", 4),
        ("Tue Wed Thu Fri Sat Sun", 1, 5, "Mon Tue Wed Thu Fri Sat Sun", 0, "cat", 0),
    ],
)
def test_two_spares_buy_the_next_missing_day(has, spares, field, then_has, then_spares, at, piece):
    match = reaching(Mode.CLASSIC, field, has, spares)
    assert match.pawn(RED) == Pawn(RED, Position.parse(at), days(then_has), then_spares)
    assert (match.last.piece, match.last.reached) == (piece, DAYS[field])


@pytest.mark.parametrize(("answer", "spares"), [(1, 1), (2, 0), (None, 0)])
def test_a_spare_takes_a_right_answer(answer, spares):
    assert reaching(Mode.QUIZ, 8, "Tue", decision=answer).pawn(RED).spares == spares


@pytest.mark.parametrize(
    ("has", "field", "blue", "then_has", "spares", "piece", "taken"),
    [
        ("Mon", 2, "Mon Wed Sat", "Mon Wed Sat", 0, 2, {"from": "blue", "piece": 5}),
        ("Mon Wed", 2, "Mon Wed", "Mon Wed", 1, None, None),
        ("Mon", 3, "Mon Wed Sat", "Mon Thu", 0, 3, None),
        ("Wed Sat", 2, "Mon Tue Sat", "Mon Wed Sat", 0, None, {"from": "blue", "piece": 0}),
    ],
)
def test_ending_on_a_rivals_weekday_takes_a_piece(has, field, blue, then_has, spares, piece, taken):
    match = reaching(Mode.RIVALS, field, has, decision=0, blue=("day:16", blue))
    assert (match.pawn(RED).pieces, match.pawn(RED).spares) == (days(then_has), spares)
    assert match.pawn(BLUE).pieces == days(blue) - {taken and taken["piece"]}
    logged = LoggedTurn.of(match.last, match.mode).as_json()
    assert (logged["piece"], logged["taken"], logged["offered"]) == (piece, taken, [0, 0, 0])


@pytest.mark.parametrize(
    ("blue", "green", "victim"),
    [("Thu", "Thu Fri", GREEN), ("Thu Sun", "Thu Fri", BLUE), ("Mon Tue Wed", "Fri", GREEN)],
)
def test_the_piece_comes_from_the_richest_rival_who_has_one_and_then_the_next(blue, green, victim):
    match = reaching(Mode.RIVALS, 2, "Mon Tue", decision=0, blue=("day:9", blue), green=("day:23", green))
    assert match.last.taken.rival is victim


def test_a_taken_piece_can_complete_a_puzzle_and_a_whole_one_is_safe():
    match = reaching(Mode.RIVALS, 6, "Mon Tue Wed Thu Fri", decision=0, blue=("day:13", "Sat"))
    assert (str(match.pawn(RED).at), match.pawn(RED).steps_left) == ("cat", 4)
    assert reaching(Mode.RIVALS, 6, "", decision=0, blue=("cat", " ".join(WEEK))).last.taken is None


def test_the_top_of_the_deck_takes_the_played_cards_place():
    match = rules.begin([RED, BLUE], SEED, Mode.RIVALS, Finish.REACH)
    first, second, third, top = (chance.card(SEED, PLAIN_DECK, number) for number in range(4))
    assert match.face_up == (first, second, third)
    assert rules.pick(rules.roll(match), 1).face_up == (first, top, third)
    twins = replace(match, face_up=(first, second, first))
    assert rules.pick(rules.roll(twins), 2).face_up == (top, second, first)


def test_rivals_has_no_slow_pace():
    with pytest.raises(rules.IllegalMoveError):
        rules.begin([RED, BLUE], SEED, Mode.RIVALS, Finish.REACH, Pace.BOOK)


def test_normal_sees_only_the_days_own_piece_and_expert_the_rivals_too():
    pawns = (Pawn(RED, DAYS[0], days("Thu")), Pawn(BLUE, DAYS[17], days("Mon Fri Sat")))
    match = replace(rules.begin([RED, BLUE], SEED, Mode.RIVALS, Finish.REACH), pawns=pawns, player=RED)
    drawn = rules.play(match, 2, (CARDS["tomorrow"], CARDS["today"], CARDS["in-week"]))

    def chosen(level):
        return {computer.decision(drawn, drawn.draw, level, Random(n)) for n in range(30)}

    assert [chosen(level) for level in Level] == [{0, 1, 2}, {1, 2}, {0}]


def test_expert_beats_easy_at_rivals():
    # The promise is for 10,000 games (docs/rules.md); this sample is allowed two standard errors.
    games, promised = 300, 0.84
    records = simulate(games=games, mode="rivals", levels="expert,easy")
    share = sum(record["winner"] == "red" for record in records) / games
    assert share >= promised - 2 * sqrt(promised * (1 - promised) / games)


@pytest.mark.parametrize("mode", list(Mode))
def test_only_a_game_that_format_1_cannot_describe_has_format_2(mode):
    [usual], [quick] = simulate(mode=mode), simulate(mode=mode, pace="quick", levels="expert,expert")
    assert (usual["format"], usual.get("pace")) == ((2, "quick") if mode is Mode.RIVALS else (1, None))
    assert (quick["format"], quick["pace"]) == (2, "quick")
    assert verify(usual).status == verify(quick).status == "won"


@pytest.mark.parametrize(
    ("mode", "forge", "reason"),
    [
        ("quiz", lambda record: record.update(pace="book"), '"format" is 2'),
        ("quiz", lambda record: record.update(format=1), "does not belong"),
        ("rivals", lambda record: (record.pop("pace"), record.update(format=1)), "which rivals needs"),
        ("rivals", lambda record: record["turns"][0].update(taken={"from": "blue", "piece": 1}), '"taken"'),
        ("rivals", lambda record: record["turns"][0].pop("taken"), 'has no "taken"'),
        ("rivals", lambda record: record["turns"][0].update(card=99), '"card" is 99'),
    ],
)
def test_a_forged_record_of_format_2_is_found_out(mode, forge, reason):
    [record] = simulate(mode=mode, pace="quick")
    forge(record)
    with pytest.raises(UnconfirmedError, match=reason):
        verify(record)
