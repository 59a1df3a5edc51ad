"""A round of teams: it opens, everyone answers in private, it closes, and its reveal stays a while."""

from collections import Counter
from dataclasses import replace
from random import Random

from game import computer, rules
from game.match import Draw, Match
from game.refusal import Reason, RefusedError
from game.tables.options import DEFAULT_ROUND_SECONDS
from game.tables.seat import Ballot, Marked, Member
from game.tables.table import Event, Notice, Phase, Table

DOUBLE_TAP_SECONDS = 1.5
LATE_TAP_SECONDS = 3
LAST_CALL_SECONDS = 5


def open_next(table: Table, now: float) -> Table:
    match = rules.roll(table.require_match())
    table = replace(table, match=match, ballots=(), spent=0)
    return replace(table, news=(*table.news, Notice(Event.DREW, number=match.rounds + 1))).with_fresh_clock(
        now
    )


def answer(table: Table, ballot: Ballot, now: float, rng: Random) -> Table:
    """Take or change an answer. That is no news, unless it is the very last one and closes the round."""
    if table.paused:
        raise RefusedError(Reason.HOSTS_PAUSE if table.pause_held else Reason.PAUSED)
    if ballot.answer not in table.require_match().open_draws[0].question.answers:
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    if ballot not in table.ballots:  # the same answer again keeps its place in the order
        table = replace(
            table, ballots=(*(each for each in table.ballots if each.user != ballot.user), ballot)
        )
    table = replace(table, touched_at=now)
    return close(table, now, rng) if len(table.ballots) == len(table.members) else shortened(table, now)


def awaited(table: Table) -> list[Member]:
    answered = {ballot.user for ballot in table.ballots}
    return [member for member in table.members if not (member.silent or member.user in answered)]


def everyone_has_answered(table: Table) -> bool:
    return bool(table.ballots) and not awaited(table)


def shortened(table: Table, now: float) -> Table:
    """Once nobody is awaited, the round closes early.

    A silent member may have come back, so they still get half the clock, and a last call after the others.
    """
    if not (_is_running(table) and everyone_has_answered(table)):
        return table
    last_call = max(now + LAST_CALL_SECONDS, table.active_at + table.clock / 2)
    due = now if len(table.ballots) == len(table.members) else last_call
    return replace(table, deadline=min(due, table.deadline or due))


def at_full_length(table: Table) -> Table:
    """For a newcomer, or a member who is awaited again: undo `shortened`."""
    was_shortened = _is_running(table) and everyone_has_answered(table)
    return table.with_fresh_clock(table.active_at) if was_shortened else table


def _is_running(table: Table) -> bool:
    return bool(table.match and table.match.open_draws and not table.paused)


def team_answer(table: Table, draw: Draw) -> int | None:
    """The right one if at least half gave it. Otherwise the commonest wrong one, and of equals the first."""
    counts = Counter(ballot.answer for ballot in table.ballots if ballot.colour is draw.player)
    right = counts.pop(draw.question.right, 0)
    if right and right >= counts.total():
        return draw.question.right
    return max(counts, key=counts.__getitem__, default=None)


def close(table: Table, now: float, rng: Random, by: int | None = None) -> Table:
    asking = table.require_match()
    match = rules.settle(asking, [_decision(table, asking, draw, rng) for draw in asking.open_draws])
    turns = (
        Notice(Event.PLAYED, table.seat(turn.player), turn=turn, number=asking.turns + n)
        for n, turn in enumerate(match.latest, 1)
    )
    news = (*table.news, *turns, Notice(Event.ROUND_CLOSED, by=by, number=match.rounds))
    table = replace(
        table,
        match=match,
        members=_scored(table, asking, early=by is not None or everyone_has_answered(table)),
        past_members=_absent_again(table.past_members),
        kicked_members=_absent_again(table.kicked_members),
        news=news,
    )
    if match.winner:
        return table.ended(Phase.WON)
    if table.out_of_time(now):
        return table.stopped(Event.TIME_UP)
    if _room_is_silent(table):
        return table.pausing(now, Event.ALL_AWAY)
    return table.with_fresh_clock(now)


def move_on(table: Table, now: float, rng: Random, by: int | None = None) -> Table:
    """Close the open round, or leave a reveal for the next one."""
    return close(table, now, rng, by) if table.require_match().open_draws else open_next(table, now)


def require_time_given(table: Table, user: int, now: float) -> None:
    """Refuse to move on for a tap that was meant for another button, or to cut a rival's time short."""
    if _button_is_new(table, now):
        raise RefusedError(Reason.JUST_CHANGED)
    if not (table.require_match().open_draws and (seat := table.seat_of(user))):
        return
    left = (table.options.clock or DEFAULT_ROUND_SECONDS) / 2 - table.with_elapsed_time(now).spent
    if left > 0 and any(member.colour is not seat.colour for member in awaited(table)):
        raise RefusedError(Reason.RIVALS_NEED_TIME, when=str(int(now + left) + 1))


def _button_is_new(table: Table, now: float) -> bool:
    """Close the round, Next round and Resume each appear where another of them just was."""
    match, shown_for = table.require_match(), now - table.active_at
    if any(each.resumed_at and now - each.resumed_at < DOUBLE_TAP_SECONDS for each in table.pausers):
        return True
    if not match.open_draws:
        return shown_for < DOUBLE_TAP_SECONDS
    return shown_for < LATE_TAP_SECONDS and match.rounds > 0 and not table.ballots


def _decision(table: Table, match: Match, draw: Draw, rng: Random) -> int | None:
    level = table.seat(draw.player).level
    return computer.decision(match, draw, level, rng) if level else team_answer(table, draw)


def _scored(table: Table, asking: Match, early: bool) -> tuple[Member, ...]:
    """A round that closed `early` does not count against someone whom it did not wait for."""
    right_answers = {draw.player: draw.question.right for draw in asking.open_draws}
    said = {ballot.user: ballot.answer for ballot in table.ballots}

    def scored(member: Member) -> Member:
        if member.user not in said:
            return replace(member, missed=member.missed + 1, absent=member.absent + (early and member.silent))
        last = Marked(asking.rounds + 1, said[member.user], right_answers[member.colour])
        right = member.right + (last.said == last.right)
        return replace(member, missed=0, answered=member.answered + 1, right=right, last=last)

    return tuple(map(scored, table.members))


def _absent_again(members: tuple[Member, ...]) -> tuple[Member, ...]:
    return tuple(replace(member, absent=member.absent + 1) for member in members)


def _room_is_silent(table: Table) -> bool:
    has_teams_of_people = any(not seat.level for seat in table.seats)
    return has_teams_of_people and all(member.silent for member in table.members)
