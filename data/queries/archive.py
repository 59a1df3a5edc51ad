"""What play leaves behind: the log of matches and turns, which gives the records, and people's results."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from data.queries import players, practice, reports
from data.stored import Game
from game.board import Colour
from game.match import Finish, Match, Mode, Pace
from game.practice.memory import card_item
from game.record import LoggedTurn, Record, Status
from game.tables import sides
from game.tables.news import Event
from game.tables.table import Notice, Table

_BATCH = 200


def add(connection: Connection, before: Game, table: Table, fresh: Sequence[Notice], now: float) -> None:
    """Call it in the transaction that stores `table` as the game's next version."""
    if table.match and not before.table.match:
        _add_match(connection, before.id, table.match)
    kind = sides.of(table)
    for notice in fresh:
        if not (turn := notice.turn):
            continue
        _log_turn(connection, before.id, notice.number, LoggedTurn.of(turn, table.options.mode))
        if not (question := turn.question) or (notice.seat and notice.seat.guest):
            continue
        for ballot in kind.answers_in(table, notice):
            subject, right = question.subject, ballot.answer == question.right
            players.add_answer(connection, before.guild_id, ballot.user, table.options, subject, right)
            item = question.item or card_item(subject)
            practice.add_game_answer(connection, ballot.user, table.options.cards, item, right, now)
            if kind.reported:
                round_ = table.require_match().rounds
                reports.add(connection, before.guild_id, before.id, ballot, round_, turn.today, question)
    if table.match and before.table.phase.live and not table.phase.live:
        players.count_result(connection, before.guild_id, table)
        if kind.reported and table.host:
            reports.add_lesson(connection, before.guild_id, table.host, before.id)


def _add_match(connection: Connection, game_id: int, match: Match) -> None:
    connection.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)",
        (
            game_id,
            match.mode.value,
            match.finish.value,
            match.seed,
            json.dumps(match.opening),
            match.pace.value,
            json.dumps(match.topics),
        ),
    )


def _log_turn(connection: Connection, game_id: int, number: int, turn: LoggedTurn) -> None:
    details = json.dumps(turn.details, separators=(",", ":")) if turn.details else None
    connection.execute(
        "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game_id, number, turn.player, turn.die, turn.card, turn.at, turn.piece, details),
    )


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM matches").fetchone()[0])


def has_game(connection: Connection, game_id: int) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchall())


def last_finished(connection: Connection, guild_id: int, channel_id: int) -> int | None:
    """The id of the channel's last game that was won, finished or out of time."""
    won = connection.execute(
        "SELECT max(id) FROM games WHERE channel_id = ? AND phase = 'won'", (channel_id,)
    )
    [last_won] = won.fetchone()
    [since] = connection.execute(
        "SELECT max(id) FROM games WHERE guild_id = ? AND id > ? AND channel_id = ? AND phase = 'stopped'"
        " AND iif(json_valid(state), json_extract(state, '$.stopped_by'), NULL) IN (?, ?)",
        (guild_id, last_won or 0, channel_id, Event.FINISHED.value, Event.TIME_UP.value),
    ).fetchone()
    found: int | None = since or last_won
    return found


def records(connection: Connection) -> Iterator[Record]:
    """Every begun game, oldest first. Reads are short, so a slow consumer never pins the bot's log."""
    after = 0
    while batch := _records_after(connection, after, _BATCH):
        yield from batch
        after = int(batch[-1].id)


def record(connection: Connection, game_id: int) -> Record | None:
    found = _records_after(connection, game_id - 1, 1)
    return found[0] if found and found[0].id == str(game_id) else None


def _records_after(connection: Connection, game_id: int, limit: int) -> list[Record]:
    with connection:
        connection.execute("BEGIN")  # a game's status and its turns must come from one moment
        rows = connection.execute(
            "SELECT game_id, mode, finish, phase, seed, opening, pace, topics"
            " FROM matches JOIN games ON id = game_id WHERE game_id > ? ORDER BY game_id LIMIT ?",
            (game_id, limit),
        ).fetchall()
        return [
            Record(
                str(found),
                Mode(mode),
                Finish(finish),
                Status(phase),
                seed,
                [{Colour(colour): die for colour, die in rolls.items()} for rolls in json.loads(opening)],
                _turns(connection, found),
                Pace(pace),
                tuple(json.loads(topics)),
            )
            for found, mode, finish, phase, seed, opening, pace, topics in rows
        ]


def _turns(connection: Connection, game_id: int) -> list[LoggedTurn]:
    rows = connection.execute(
        "SELECT player, die, card, at, piece, details FROM turns WHERE game_id = ? ORDER BY number",
        (game_id,),
    )
    return [
        LoggedTurn(player, die, card, at, piece, details=json.loads(details) if details else {})
        for player, die, card, at, piece, details in rows
    ]
