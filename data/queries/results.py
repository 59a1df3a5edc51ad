"""What a game's next version adds to the log and to people's statistics, in the same transaction."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from data.queries import archive, learners, players, practice, reports
from data.stored import Game
from game.tables.seat import Ballot
from game.tables.table import Event, Notice, Table


def add(connection: Connection, before: Game, table: Table, fresh: Sequence[Notice], now: float) -> None:
    if table.match and not before.table.match:
        archive.add_match(connection, before.id, table.match)
    for notice in fresh:
        if not (turn := notice.turn):
            continue
        archive.add_turn(connection, before.id, notice.number, turn)
        if not turn.card:
            continue
        for ballot in _own_answers(table, notice):
            card, right = turn.card.key, ballot.weekday == turn.day_of(turn.card)
            learners.add_answer(connection, before.guild_id, ballot.user, table.options, card, right)
            practice.note_answer(connection, ballot.user, table.options.cards, card, right, now)
            if table.in_teams:
                reports.add(connection, before.guild_id, before.id, ballot, card, right)
    if table.match and before.table.phase.live and not table.phase.live:
        players.count_result(connection, before.guild_id, table)


def _own_answers(table: Table, notice: Notice) -> Iterator[Ballot]:
    """What people themselves said in this turn. Timeouts and stand-ins say nothing about what they know."""
    turn, seat = notice.turn, notice.seat
    if notice.event is Event.PLAYED and turn and seat:
        yield from (ballot for ballot in table.ballots if ballot.colour is turn.player)
        if seat.user and turn.answer is not None:
            yield Ballot(seat.user, seat.colour, turn.answer)
