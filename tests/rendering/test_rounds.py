"""The boards of party mode, and of a game that is stopped."""

from dataclasses import replace
from itertools import combinations

import pytest

from game import rules
from game.board import Colour
from game.cards import Card
from game.match import Mode
from rendering.board import draw_board, layout, rounds
from rendering.board.layout import Box
from rendering.drawing import art
from rendering.puzzle import draw_rack
from tests.support.pixels import (
    EMPTY,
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
from tests.support.situations import ALL_PIECES, TOPIC_QUESTION, all_right, party_round, showcase, table

PLACES = "day:1 day:8 day:15 day:22"


def plate(colour):
    return around(rounds.PLATES[colour], rounds.HEIGHT // 2)


def test_an_open_round_does_not_depend_on_its_answers():
    match = table(PLACES, mode=Mode.PARTY, pieces=ALL_PIECES)
    asked = [rules.play_dice(match, (1, 2, 3, 4), (Card("tomorrow", offset),)) for offset in range(-7, 8)]
    (picture,) = {draw_board(each, POLISH) for each in asked}
    assert hops(decoded(picture)) == []


def test_an_open_round_shows_each_teams_today():
    match = party_round("day:1 day:8 lane:2 day:22", (1, 2, 3, 4), "tomorrow", homeward=[Colour.GREEN])
    assert [weekday(board(match), plate(colour)) for colour in Colour] == [2, 3, 6, 5]


@pytest.mark.parametrize("colour", Colour)
def test_a_topics_round_shows_each_teams_own_die(colour):
    x, y = rounds.PLATES[colour]
    die = around((x, y + 27), 22)
    asked = [
        rules.pose(
            party_round(PLACES, [face if each is colour else 1 for each in Colour], "today"), TOPIC_QUESTION
        )
        for face in range(1, 7)
    ]
    ink = [count(board(match), die, art.INK) for match in asked]
    assert ink == sorted(set(ink))


def test_only_teams_that_play_have_a_plate():
    image = board(party_round("day:1 day:8", (1, 2), "tomorrow"))
    assert [colour for colour in Colour if not same(image, EMPTY, plate(colour))] == ["red", "blue"]


def test_the_reveal_shows_where_each_team_went_and_who_missed():
    asked = party_round(PLACES, (1, 2, 3, 1), "tomorrow")
    image = board(rules.settle(asked, [3, 0, None, 3]))
    assert hops(image) == [2, 10, 18, 23]
    assert [colour for colour in Colour if count(image, plate(colour), art.MISSED) > 300] == ["blue"]


def test_every_way_a_teams_answer_can_end_has_its_own_plate():
    asked = party_round("day:1 day:8", (1, 1), "tomorrow")
    assert all_different([board(rules.settle(asked, [day, 0])) for day in (3, 4, None)], plate(Colour.RED))


def test_teams_go_by_their_names():
    renamed = replace(POLISH, teams={**POLISH.teams, Colour.GREEN: "Żaby"})
    for match in (showcase()["round"], showcase()["reveal"]):
        image = decoded(draw_board(match, renamed))
        assert [colour for colour in Colour if not same(image, board(match), plate(colour))] == ["green"]
    assert draw_rack(match, renamed) != draw_rack(match, POLISH)


def test_a_team_on_the_way_home_has_a_path_only_if_it_was_right():
    asked = party_round("day:15 day:3", (3, 1), "tomorrow", homeward=[Colour.RED])
    right, wrong = board(rules.settle(asked, all_right(asked))), board(rules.settle(asked, [0, 0]))
    stretch = around(layout.beside_day(16, 180, 40), 5)
    assert (same(right, EMPTY, stretch), same(wrong, EMPTY, stretch)) == (False, True)
    assert hops(right) == hops(wrong) == [4]


@pytest.mark.parametrize("crowd", [2, 3, 4])
def test_every_team_in_the_centre_is_seen_and_the_winner_cheers(crowd):
    for arriving in combinations(Colour, crowd):
        places = " ".join("lane:3" if colour in arriving else "day:3" for colour in Colour)
        asked = party_round(places, (6, 6, 6, 6), "today", homeward=arriving)
        match = rules.settle(replace(asked, right_answers={arriving[1]: 1}), all_right(asked))
        image, centre = board(match), Box(412, 436, 612, 520)
        assert all(count(image, centre, art.PLAYERS[colour].main) > 700 for colour in arriving)
        assert count(image, around(layout.TOP_PANEL, 100), art.PLAYERS[arriving[1]].main) > 2000
        assert same(image, EMPTY, layout.CENTRE_NAME)


@pytest.mark.parametrize("situation", ["opening", "forward", "reveal", "home"])
def test_a_stopped_game_calls_on_nobody_and_keeps_its_pawns(situation):
    match = showcase()[situation]
    pictures = {draw_board(replace(match, player=pawn.colour), POLISH, stopped=True) for pawn in match.pawns}
    assert len(pictures) == 1
    image = decoded(pictures.pop())
    assert same(image, EMPTY, around(layout.LEFT_PANEL, 70))
    for pawn in match.pawns:
        spot, _ = layout.pawn_spot(pawn.colour, pawn.at, 0, 1)
        assert count(image, around(spot, 48), art.PLAYERS[pawn.colour].main) > 700
