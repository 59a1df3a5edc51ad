"""What a game's next version adds to the log and to people's statistics, in the same transaction."""

from collections.abc import Sequence
from sqlite3 import Connection

from data.queries import archive, learners, lessons, players, practice, reports
from data.stored import Game
from game.practice.memory import card_item
from game.record import LoggedTurn
from game.tables import sides
from game.tables.table import Notice, Table


def add(connection: Connection, before: Game, table: Table, fresh: Sequence[Notice], now: float) -> None:
    if table.match and not before.table.match:
        archive.add_match(connection, before.id, table.match)
    kind = sides.of(table)
    for notice in fresh:
        if not (turn := notice.turn):
            continue
        archive.log_turn(connection, before.id, notice.number, LoggedTurn.of(turn, table.options.mode))
        if not (question := turn.question) or (notice.seat and notice.seat.guest):
            continue
        for ballot in kind.answers_in(table, notice):
            subject, right = question.subject, ballot.answer == question.right
            learners.add_answer(connection, before.guild_id, ballot.user, table.options, subject, right)
            item = question.item or card_item(subject)
            practice.add_game_answer(connection, ballot.user, table.options.cards, item, right, now)
            if kind.reported:
                round_ = table.require_match().rounds
                reports.add(connection, before.guild_id, before.id, ballot, round_, turn.today, question)
    if table.match and before.table.phase.live and not table.phase.live:
        players.count_result(connection, before.guild_id, table)
        if kind.reported and table.host:
            lessons.add(connection, before.guild_id, table.host, before.id)
