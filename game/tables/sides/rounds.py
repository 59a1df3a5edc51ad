"""A round of teams: it opens, everyone answers in private, it closes, and its reveal stays a while."""

from collections import Counter
from dataclasses import replace
from random import Random

from game import computer, rules
from game.board import Colour
from game.match import Draw, Match
from game.refusal import Reason, RefusedError
from game.tables.seat import Ballot, Member
from game.tables.table import Event, Notice, Phase, Table


def open_next(table: Table, now: float) -> Table:
    match = rules.roll(table.require_match())
    table = replace(table, match=match, ballots=(), spent=0)
    return replace(table, news=(*table.news, Notice(Event.DREW, number=match.rounds + 1))).with_fresh_clock(
        now
    )


def answer(table: Table, ballot: Ballot, now: float, rng: Random) -> Table:
    """Take or change an answer. That is no news, unless it is the last one awaited and closes the round."""
    if table.paused:
        raise RefusedError(Reason.PAUSED)
    if ballot.answer not in table.require_match().open_draws[0].question.answers:
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    if ballot not in table.ballots:  # the same answer again keeps its place in the order
        table = replace(
            table, ballots=(*(each for each in table.ballots if each.user != ballot.user), ballot)
        )
    table = replace(table, touched_at=now)
    return close(table, now, rng) if everyone_has_answered(table) else table


def everyone_has_answered(table: Table) -> bool:
    answered = {ballot.user for ballot in table.ballots}
    return bool(answered) and all(member.silent or member.user in answered for member in table.members)


def due_if_answered(table: Table, now: float) -> Table:
    """The last person awaited can also leave, even in a pause. Then the round's time is up."""
    is_open = table.match and table.match.open_draws and not table.paused
    return replace(table, deadline=now) if is_open and everyone_has_answered(table) else table


def team_answer(table: Table, colour: Colour) -> int | None:
    """The members' most common answer; of equally common ones, that which was given first."""
    counts = Counter(ballot.answer for ballot in table.ballots if ballot.colour is colour)
    return max(counts, key=counts.__getitem__, default=None)


def close(table: Table, now: float, rng: Random, by: int | None = None) -> Table:
    asking = table.require_match()
    match = rules.settle(asking, [_decision(table, asking, draw, rng) for draw in asking.open_draws])
    turns = (
        Notice(Event.PLAYED, table.seat(turn.player), turn=turn, number=asking.turns + n)
        for n, turn in enumerate(match.latest, 1)
    )
    news = (*table.news, *turns, Notice(Event.ROUND_CLOSED, by=by, number=match.rounds))
    table = replace(table, match=match, members=_scored(table, asking), news=news)
    if match.winner:
        return table.ended(Phase.WON)
    if table.out_of_time(now):
        return table.stopped(Event.TIME_UP)
    if _room_is_silent(table):
        return table.pausing(now, Event.ALL_AWAY)
    return table.with_fresh_clock(now)


def move_on(table: Table, now: float, rng: Random, by: int | None = None) -> Table:
    """Close the open round, or leave a reveal for the next one."""
    if table.require_match().open_draws:
        return close(table, now, rng, by)
    return table.stopped(Event.TIME_UP) if table.out_of_time(now) else open_next(table, now)


def _decision(table: Table, match: Match, draw: Draw, rng: Random) -> int | None:
    level = table.seat(draw.player).level
    return computer.decision(match, draw, level, rng) if level else team_answer(table, draw.player)


def _scored(table: Table, asking: Match) -> tuple[Member, ...]:
    right_answers = {draw.player: draw.question.right for draw in asking.open_draws}
    said = {ballot.user: ballot.answer for ballot in table.ballots}

    def scored(member: Member) -> Member:
        if member.user not in said:
            return replace(member, missed=member.missed + 1)
        right = said[member.user] == right_answers[member.colour]
        return replace(member, missed=0, answered=member.answered + 1, right=member.right + right)

    return tuple(map(scored, table.members))


def _room_is_silent(table: Table) -> bool:
    has_teams_of_people = any(not seat.level for seat in table.seats)
    return has_teams_of_people and all(member.silent for member in table.members)
