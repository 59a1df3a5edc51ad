"""What holds in every game, whatever the seed, the seats and the players' decisions."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from game import rules
from game.board import CAT, CENTRE, WEEK, Colour, Position, Zone
from game.match import Finish, Mode, Pace
from game.modes import rules_of
from game.record import record_of
from game.verify import verify

LONGEST_GAME = 5000
ONE_AT_A_TIME = [mode for mode in Mode if mode is not Mode.PARTY]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


@st.composite
def games(draw, modes=ONE_AT_A_TIME, paces=tuple(Pace)):
    """A whole game, as its position at the opening and after each turn."""
    colours = draw(st.sets(st.sampled_from(Colour), min_size=2))
    seed = draw(st.binary(min_size=32, max_size=32))
    mode, pace = draw(st.sampled_from([(m, p) for m in modes for p in paces if p in rules_of(m).paces]))
    match = rules.begin(colours, seed, mode, draw(st.sampled_from(Finish)), pace)
    whim = draw(st.randoms(use_true_random=True))
    positions = [match]
    while not match.winner:
        assert match.turns < LONGEST_GAME
        match = rules.roll(match)
        if match.draw and rules_of(match.mode).decision == "answer":
            right = match.draw.leads_to(match.draw.cards[0]).weekday
            match = rules.answer(match, whim.choice([right, right, whim.randrange(WEEK), None]))
        elif match.draw:
            match = rules.pick(match, whim.randrange(len(match.draw.cards)))
        positions.append(match)
    return positions


@seeded
@given(games())
def test_turns_go_clockwise_from_the_openings_winner_and_move_one_pawn(positions):
    last_round = positions[0].opening[-1]
    assert positions[0].player is max(last_round, key=last_round.get)
    seats = [pawn.colour for pawn in positions[0].pawns]
    assert seats == [colour for colour in Colour if colour in seats]
    first = seats.index(positions[0].player)
    for number, (before, after) in enumerate(pairwise(positions)):
        mover = seats[(first + number) % len(seats)]
        assert after.last.player is mover
        assert after.move > before.move
        changed = (mover, after.last.taken and after.last.taken.rival)
        assert all(after.pawn(colour) == before.pawn(colour) for colour in seats if colour not in changed)


@seeded
@given(games(paces=[Pace.BOOK]))
def test_a_puzzle_grows_only_by_the_day_that_both_moves_reach(positions):
    for before, after in pairwise(positions):
        turn = after.last
        held = before.pawn(turn.player).pieces
        assert (turn.card is None) == (len(held) == WEEK)
        if turn.card:
            assert turn.at.zone is Zone.DAY
            set_out = turn.start.weekday if turn.start.zone is Zone.DAY else -1
            day = (set_out + turn.die + turn.card.offset) % WEEK
            earned = {day} if rules_of(after.mode).decision != "answer" or turn.answer == day else set()
            assert turn.at.weekday == day
            assert after.pawn(turn.player).pieces == held | earned
            assert {turn.piece} - {None} == earned - held


def following(day, among):
    return next(each % WEEK for each in range(day + 1, day + WEEK) if each % WEEK in among)


def check_quick_turn(before, after):
    """The quick pace and rivals, worked out from the turn's die, card and answer alone."""
    turn = after.last
    pawn = before.pawn(turn.player)
    day = ((turn.start.weekday if turn.start.zone is Zone.DAY else -1) + turn.die + turn.card.offset) % WEEK
    pieces = {each.colour: set(each.pieces) for each in before.pawns}
    own, spares = pieces[pawn.colour], pawn.spares
    if rules_of(after.mode).decision != "answer" or turn.answer == day:
        own.add(day)
        rivals = map(before.pawn, before.clockwise_from(pawn.colour)[1:] if after.mode is Mode.RIVALS else ())
        exposed = [r for r in rivals if r.at.zone is Zone.DAY and r.at.weekday == day and r.pieces - own]
        for rival in sorted(exposed, key=lambda rival: -len(rival.pieces))[:1]:
            taken = following(day, rival.pieces - own)
            pieces[rival.colour].remove(taken)
            own.add(taken)
        spares += own == pawn.pieces
    if spares == 2:
        own.add(following(day, set(range(WEEK)) - own))
    assert {each.colour: each.pieces for each in after.pawns} == pieces
    assert after.pawn(pawn.colour).spares == spares % 2
    assert turn.at == CAT if len(own) == WEEK else turn.at.weekday == day


@seeded
@given(st.one_of(games(paces=[Pace.QUICK]), games(modes=[Mode.RIVALS])))
def test_at_the_quick_pace_no_piece_appears_or_vanishes_against_the_rules(positions):
    for before, after in pairwise(positions):
        if after.last.card:
            check_quick_turn(before, after)
        else:
            assert [pawn.pieces for pawn in after.pawns] == [pawn.pieces for pawn in before.pawns]


@seeded
@given(games())
def test_on_the_way_home_the_steps_left_fall_by_the_die(positions):
    for before, after in pairwise(positions):
        pawn, die = before.pawn(after.last.player), after.last.die
        if pawn.homeward:
            stays = after.finish is Finish.EXACT and die > pawn.steps_left
            expected = pawn.steps_left if stays else max(pawn.steps_left - die, 0)
            assert after.pawn(pawn.colour).steps_left == expected
            assert after.cards_drawn == before.cards_drawn


@seeded
@given(games())
def test_the_game_ends_with_one_winner_in_the_centre(positions):
    *earlier, end = positions
    assert all(pawn.at != CENTRE for match in earlier for pawn in match.pawns)
    assert end.pawn(end.winner).at == CENTRE
    assert [colour for colour, place in end.places.items() if place == 1] == [end.winner]


@seeded
@given(games(), st.integers(0, 100))
def test_a_record_replays_and_verifies_wherever_the_game_stops(positions, stop):
    positions = positions[: stop + 1]
    record = record_of("1", positions)
    assert [match.pawns for match in record.positions()] == [match.pawns for match in positions]
    assert verify(record.as_json()).turns == len(positions) - 1
    assert [Position.parse(turn.at) for turn in record.turns] == [match.last.at for match in positions[1:]]
