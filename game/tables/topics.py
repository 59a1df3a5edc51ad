"""A table with topics puts real questions in the place of the rules' blank ones."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Protocol

from game import rules
from game.tables import sides
from game.tables.table import Notice, Table
from game.turn import BLANK, Question


class QuestionSource(Protocol):
    @property
    def items(self) -> Sequence[str]: ...

    def ask(self, item: str, rng: Random) -> Question: ...


def follow(table: Table, source: QuestionSource, rng: Random) -> Table:
    """What follows each change, whoever made it: a miss is noted, and a blank question is filled."""
    table = _noting_miss(table)
    match = table.require_match()
    if not any(each.posed == BLANK for each in match.open_draws or match.latest):
        return table
    item, coverage = table.coverage.next_of(source.items, rng)
    table, question = replace(table, coverage=coverage), source.ask(item, rng)
    return (
        replace(table, match=rules.pose(match, question))
        if match.open_draws
        else _with_played(table, question)
    )


def _noting_miss(table: Table) -> Table:
    """A question is missed if most of the people who answered it were wrong."""
    marked = [
        (question.item, ballot.answer == question.right)
        for notice in table.news
        if notice.turn and (question := notice.turn.posed)
        for ballot in sides.of(table).answers_in(table, notice)
    ]
    wrong = [item for item, right in marked if not right]
    return (
        replace(table, coverage=table.coverage.with_miss(wrong[0])) if 2 * len(wrong) > len(marked) else table
    )


def _with_played(table: Table, question: Question) -> Table:
    """For a turn that was played in one go, as a computer's is. Its answer stays right or wrong."""
    match = table.require_match()
    [blank] = match.latest
    answer = None if blank.answer is None else (question.right + blank.answer) % len(question.answers)
    turn = replace(blank, posed=question, answer=answer)

    def filled(notices: Sequence[Notice]) -> tuple[Notice, ...]:
        return tuple(replace(each, turn=turn) if each.turn == blank else each for each in notices)

    match = replace(match, latest=(turn,))
    return replace(table, match=match, news=filled(table.news), recent=filled(table.recent))
