"""Whom a game counts for, and how long one member can hold a turn, whatever they do."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.match import Mode
from game.refusal import RefusedError
from game.tables import lobby, play, replacing, seating
from game.tables.options import MIN_TURN_SECONDS, Options
from game.tables.ranking import TURNS_TO_COUNT, Uncounted, places, rank, winner, wins_in_series
from game.turn import Level, Pawn

CLOCK = 60
FIRST, SECOND, THIRD = 1, 2, 3


def results(table):
    return rank(table).results


def begun(mode=Mode.CLASSIC, seed=0):
    lots = Random(seed)
    table = lobby.open_table(Options(mode, turn_seconds=CLOCK), FIRST, 1, lots)
    return lobby.begin(seating.join(table, SECOND, None, 1, lots), FIRST, lots.randbytes(32), 1)


def played(table, silent=(), until=None):
    while table.phase.live and table.match.turns != until:
        seat = table.acting
        own = seat.attended and seat.user not in silent
        table = play.roll(table, seat.user, 1) if own else play.pass_deadline(table, 1, Random(0))
    return table


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("turns", [0, 8, 10, 14])
def test_silence_never_pays_better_than_leaving(seed, turns):
    table = played(begun(seed=seed), until=turns)
    silent, left = played(table, silent=[SECOND]), played(seating.leave(table, SECOND, 1))
    assert results(silent) == results(left)
    assert results(silent).get(SECOND) == (3 if turns >= 2 * TURNS_TO_COUNT else None)


def test_coming_back_for_the_win_does_not_make_the_stand_ins_game_ones_own():
    long_game = max((begun(seed=seed) for seed in range(8)), key=lambda table: played(table).match.turns)
    length = played(long_game).match.turns
    table = played(played(long_game, until=10), silent=[SECOND], until=length - 2)
    assert results(played(seating.join(table, SECOND, None, 1, Random(0))))[SECOND] == 3


@pytest.mark.parametrize("leaves", [False, True])
def test_a_seat_taken_late_counts_for_nothing_either_way(leaves):
    length = played(begun()).match.turns
    table = seating.leave(played(begun(), until=length // 2 + 1), SECOND, 1)
    table = played(seating.join(table, THIRD, None, 1, Random(0)), until=length - 1)
    ended = played(seating.leave(table, THIRD, 1) if leaves else table)
    assert set(results(ended)) == {FIRST, SECOND}
    assert (THIRD, Uncounted.LATE) in [(seat.user, why) for seat, why in rank(ended).exceptions]


class OneMember(RuleBasedStateMachine):
    """FIRST does anything. SECOND plays `honest_turns` turns, then only ever ends a pause or leaves."""

    @initialize(
        mode=st.sampled_from([m for m in Mode if m is not Mode.PARTY]), honest_turns=st.integers(0, 7)
    )
    def sit_down(self, mode, honest_turns):
        self.table, self.now, self.whim = begun(mode), 1.0, Random(0)
        self.honest_turns, self.own_turns = honest_turns, 0
        self.turn, self.held = 0, 0.0
        self.granted = False  # an opponent who ends a pause gives time to act
        self.paused_in = set()

    def attempt(self, action, *arguments):
        if not self.table.phase.live:
            return False
        try:
            self.table = action(replace(self.table, news=()), *arguments)
        except RefusedError:
            return False
        if self.table.match.turns != self.turn:
            self.turn, self.held, self.granted = self.table.match.turns, 0.0, False
        return True

    def move(self, user):
        table = self.table
        if table.match.draw:
            return self.attempt(play.decide, user, table.match.move, 0, self.now)
        return self.attempt(play.roll, user, self.now)

    @rule(moves=st.sampled_from([1, 1, 2, 30]))
    def moves(self, moves):
        for _ in range(moves):
            self.move(FIRST)
            while (
                self.own_turns < self.honest_turns and self.table.acting and self.table.acting.user == SECOND
            ):
                turns = self.table.match.turns
                self.move(SECOND)
                self.own_turns += self.table.match.turns - turns

    @rule(user=st.sampled_from([FIRST, FIRST, SECOND]), erasing=st.booleans())
    def leaves(self, user, erasing):
        self.attempt(seating.forget if erasing else seating.leave, user, self.now)

    @rule()
    def joins(self):
        self.attempt(seating.join, FIRST, None, self.now, self.whim)

    @rule()
    def pauses(self):
        if self.attempt(play.pause, FIRST, self.now):
            assert self.turn not in self.paused_in
            self.paused_in.add(self.turn)

    @rule(user=st.sampled_from([FIRST, SECOND]))
    def resumes(self, user):
        could = self.table.paused and self.table.seat_of(user) is not None
        assert self.attempt(play.resume, user, self.now) or not could
        self.granted |= could and user == SECOND

    @rule(seconds=st.sampled_from([1, 30, CLOCK - 1, CLOCK - 1, 200, 20_000]))
    def time_passes(self, seconds):
        end = self.now + seconds
        while self.now < end:
            step = min(end, self.table.deadline or end)
            self.held += 0 if self.table.paused or not self.table.phase.live else step - self.now
            self.now = step
            self.no_turn_lasts_beyond_two_clocks()
            if self.table.deadline == step:
                self.attempt(play.pass_deadline, step, self.whim)

    def no_turn_lasts_beyond_two_clocks(self):
        assert self.held <= 2 * CLOCK + MIN_TURN_SECONDS * self.granted

    @invariant()
    def no_rating_without_an_opponent_who_played(self):
        if not self.table.phase.live and self.own_turns < TURNS_TO_COUNT:
            assert rank(self.table).unrated


TestOneMember = OneMember.TestCase
TestOneMember.settings = settings(
    max_examples=150, stateful_step_count=25, derandomize=True, database=None, deadline=None
)


def test_a_win_stands_if_the_clock_plays_its_last_roll():
    won = played(begun())
    first = won.seat(won.match.winner).user
    assert results(played(played(begun(), until=won.match.turns - 1), silent=[first]))[first] == 1


def test_a_third_account_does_not_undo_a_walkover():
    table = seating.join(seating.leave(played(begun(), until=12), SECOND, 1), THIRD, None, 1, Random(0))
    assert results(seating.leave(seating.leave(table, FIRST, 1), THIRD, 1)) == {FIRST: 1, SECOND: 3}


def game_of(people, computers=0, seed=0):
    lots = Random(seed)
    table = lobby.open_table(Options(turn_seconds=CLOCK), FIRST, 1, lots)
    for user in range(2, people + 1):
        table = seating.join(table, user, None, 1, lots)
    for _ in range(computers):
        table = lobby.seat_computer(table, FIRST, Level.EASY, 1, lots)
    return lobby.begin(table, FIRST, lots.randbytes(32), 1)


def near_the_end(table):
    """The table a round before its end, and the person who is about to win it."""
    won = played(table)
    return played(table, until=won.match.turns - len(table.seats)), won.seat(won.match.winner).user


@pytest.mark.parametrize("people", [2, 3, 4])
@pytest.mark.parametrize("kicked", [False, True])
def test_whoever_stays_beats_a_leader_whose_stand_in_reaches_the_centre(people, kicked):
    table, leader = near_the_end(game_of(people))
    colour = table.seat_of(leader).colour
    ended = played(seating.kick(table, leader, 9, True, 1) if kicked else seating.leave(table, leader, 1))
    best = ended.seat(winner(ended))
    assert (ended.match.winner, [*places(ended)][-1]) == (colour, colour)
    assert (results(ended)[best.user], results(ended)[leader]) == (1, people + 1)
    shown = {user: places(ended)[ended.seat_of(user).colour] for user in ended.people}
    assert shown.items() < results(ended).items()
    assert [wins_in_series(ended, seat) for seat in (best, ended.seat(colour))] == [1, 0]
    series = lobby.open_rematch(ended, 1, best.user, 1, Random(0)).series
    assert {seat.user for seat in series} == {user for user, place in results(ended).items() if place == 1}


def test_a_friend_who_takes_over_the_leaders_seat_takes_no_win_from_whoever_stayed():
    table, leader = near_the_end(game_of(2))
    ended = played(seating.join(seating.leave(table, leader, 1), THIRD, None, 1, Random(0)))
    assert results(ended) == {FIRST + SECOND - leader: 1, leader: 3}


def test_staying_on_against_a_computer_never_pays_worse_than_leaving_last():
    table = next(t for seed in range(20) for t, by in [near_the_end(game_of(2, 1, seed))] if by is None)
    assert 1 not in results(played(table)).values()
    alone = seating.leave(table, SECOND, 1)
    assert results(played(alone)) == results(seating.leave(alone, FIRST, 1)) == {FIRST: 1, SECOND: 4}


def test_a_host_who_replaces_their_paused_game_comes_last_behind_all_the_others():
    table = played(game_of(3), until=18)
    table = played(table, silent=[SECOND], until=21)  # one missed turn is not quitting
    placed = results(replacing.make_way(play.pause(table, FIRST, 1), FIRST, False, 1))
    assert (placed[FIRST], min(placed.values())) == (4, 1)
    assert max(placed[SECOND], placed[THIRD]) <= 2


def test_leaving_after_an_opponent_who_left_early_is_no_loss():
    alone = played(seating.leave(played(begun(), until=2), SECOND, 1), until=12)
    assert results(seating.leave(alone, FIRST, 1)) == results(played(alone)) == {FIRST: 1}


def test_leaving_a_game_against_a_computer_is_a_loss():
    assert results(seating.leave(played(game_of(1, 1), until=12), FIRST, 1)) == {FIRST: 3}


def test_a_deserted_games_first_place_is_the_one_that_counts_as_a_win():
    table = seating.join(seating.leave(played(begun(), until=12), SECOND, 1), THIRD, None, 1, Random(0))
    ended = seating.leave(seating.leave(table, FIRST, 1), THIRD, 1)
    assert places(ended)[table.seat_of(FIRST).colour] == 1


def test_hopping_to_the_seat_of_a_leader_who_left_wins_neither_the_game_nor_the_series():
    table, leader = near_the_end(game_of(3))
    hopper, stayer = {FIRST, SECOND, THIRD} - {leader}
    colour = table.seat_of(leader).colour
    table = seating.leave(seating.leave(table, leader, 1), hopper, 1)
    ended = played(seating.join(table, hopper, colour, 1, Random(0)))
    assert (ended.match.winner, ended.seat(winner(ended)).user) == (colour, stayer)
    assert results(ended) == {stayer: 1, leader: 4, hopper: 4}


def test_two_who_are_level_behind_a_stand_in_both_win_in_the_series_as_in_their_statistics():
    table, leader = near_the_end(game_of(3))
    ended = played(seating.leave(table, leader, 1))
    pawns = [pawn if pawn.colour is ended.match.winner else Pawn(pawn.colour) for pawn in ended.match.pawns]
    level = replace(ended, match=replace(ended.match, pawns=tuple(pawns)))
    stayed = [seat for seat in level.seats if seat.user]
    assert [(results(level)[seat.user], wins_in_series(level, seat)) for seat in stayed] == [(1, 1), (1, 1)]


def gone_silent(table):
    while table.phase.live and not table.paused:
        table = play.pass_deadline(table, 1, Random(0))
    return table


WAYS_TO_GO = {
    "leaves": lambda table: seating.leave(table, FIRST, 1),
    "misses a turn and leaves": lambda table: seating.leave(
        played(table, silent=[FIRST], until=table.match.turns + len(table.seats)), FIRST, 1
    ),
    "replaces it": lambda table: replacing.make_way(play.pause(table, FIRST, 1), FIRST, False, 1),
    "falls silent": lambda table: replacing.abandon(gone_silent(table), 1),
    "is replaced": lambda table: replacing.make_way(gone_silent(table), THIRD, False, 3600),
}


@pytest.mark.parametrize("computers", [0, 1])
@pytest.mark.parametrize("way", WAYS_TO_GO)
def test_whoever_outlasts_the_others_wins_however_they_then_go(way, computers):
    table = played(game_of(2, computers), until=TURNS_TO_COUNT * (2 + computers))
    ended = WAYS_TO_GO[way](seating.leave(table, SECOND, 1))
    assert (results(ended), rank(ended).unrated) == ({FIRST: 1, SECOND: 3 + computers}, None)
    assert places(ended)[table.seat_of(FIRST).colour] < places(ended)[table.seat_of(SECOND).colour]


@pytest.mark.parametrize("way", WAYS_TO_GO)
def test_whoever_was_silent_when_the_other_gave_up_wins_nothing(way):
    table = played(played(game_of(2), until=12), silent=[FIRST], until=14)
    assert results(WAYS_TO_GO[way](seating.leave(table, SECOND, 1))) == {FIRST: 3, SECOND: 3}


def test_with_no_clock_the_last_one_left_keeps_nobody_waiting():
    table = replace(played(game_of(2), until=12), options=Options(turn_seconds=0))
    alone = played(seating.leave(table, SECOND, 1), until=14 + (table.acting.user == SECOND))
    assert (alone.acting.user, results(replacing.abandon(alone, 1))) == (FIRST, {FIRST: 1, SECOND: 3})


def test_a_break_from_a_computer_is_no_loss_because_a_friend_left_early():
    table = played(seating.leave(game_of(2, 1), SECOND, 1), until=18)
    assert results(replacing.make_way(play.pause(table, FIRST, 1), THIRD, True, 1)) == {}
