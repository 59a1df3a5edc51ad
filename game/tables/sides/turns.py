"""One seat's turn, once it is known who may play it: the move, its news, its score and the next clock."""

from dataclasses import replace
from random import Random

from game import computer, rules
from game.match import Match
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.tables.table import Event, Notice, Phase, Table
from game.turn import Level, Verdict

STAND_IN_LEVEL = Level.NORMAL


def rolled(table: Table, now: float) -> Table:
    match = rules.roll(table.require_match())
    mode = rules_of(match.mode)
    if match.open_draws and not mode.worth_asking(draw := match.open_draws[0]):
        match = rules.decide(match, mode.choices(draw)[0])
    return _drawn(table, match, now) if match.open_draws else _played(table, match, Event.PLAYED, now)


def rolled_ahead(table: Table) -> Table:
    """Where the mode likes, a turn with cards begins with its die rolled, and so takes one press."""
    match = table.require_match()
    if rules_of(match.mode).rolls_ahead and not match.pawn(match.player).homeward:
        return replace(table, match=rules.roll(match))
    return table


def decided(table: Table, decision: int, now: float) -> Table:
    try:
        match = rules.decide(table.require_match(), decision)
    except rules.IllegalMoveError:
        raise RefusedError(Reason.UNKNOWN_BUTTON) from None
    return _played(table, match, Event.PLAYED, now)


def played_by_bot(table: Table, now: float, rng: Random) -> Table:
    """The turn of a computer, of a stand-in, or of someone whose time is up."""
    match = table.require_match()
    seat = table.seat(match.player)
    if seat.level:
        return _played(table, computer.play_turn(match, seat.level, rng), Event.PLAYED, now)
    # A leaver's open turn counts as missed. Otherwise they could leave to have a stand-in answer for them.
    if seat.attended or (seat.vacant and not seat.absences):
        played = rules.play_out(match, lambda drawn, draw: rules_of(match.mode).by_default(drawn, draw, rng))
    else:
        played = computer.play_turn(match, STAND_IN_LEVEL, rng)
    absent = replace(seat, missed=seat.missed + seat.attended, absences=seat.absences + 1)
    return _played(table.with_seat(absent), played, Event.TIMED_OUT if seat.attended else Event.STOOD_IN, now)


def _drawn(table: Table, match: Match, now: float) -> Table:
    notice = Notice(Event.DREW, table.seat(match.player), number=match.turns + 1)
    return (
        replace(table, match=match, news=(*table.news, notice)).with_elapsed_time(now).with_fresh_clock(now)
    )


def _played(table: Table, match: Match, event: Event, now: float) -> Table:
    [turn] = match.latest
    seat = table.seat(turn.player)
    if verdict := event is not Event.STOOD_IN and rules_of(match.mode).verdict(turn):
        right = seat.right + (verdict is Verdict.RIGHT)
        table = table.with_seat(replace(seat, answered=seat.answered + 1, right=right))
    notice = Notice(event, seat, turn=turn, number=match.turns)
    recent = (*table.recent, notice)[-len(table.seats) :]
    table = replace(table, match=match, news=(*table.news, notice), recent=recent, spent=0)
    if match.winner:
        return table.ended(Phase.WON)
    if table.out_of_time(now) and match.player is match.starter:
        return table.stopped(Event.TIME_UP)
    return rolled_ahead(table).with_fresh_clock(now)
