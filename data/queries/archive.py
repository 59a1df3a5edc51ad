"""The append-only log of matches and turns, and the records read back from it."""

import json
from collections.abc import Iterator
from sqlite3 import Connection

from game.board import Colour
from game.match import Finish, Match, Mode, Pace
from game.record import LoggedTurn, Record, Status
from game.tables.news import Event

_BATCH = 200


def add_match(connection: Connection, game_id: int, match: Match) -> None:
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


def log_turn(connection: Connection, game_id: int, number: int, turn: LoggedTurn) -> None:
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
