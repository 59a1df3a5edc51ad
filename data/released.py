"""Where each released name of `data` lives now, and the queries that only old programs call.

`data` imports this first of all, so the queries here import what they need only when they are called.
"""

from sqlite3 import Connection
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from data.stored import Game
    from game.match import Turn
    from game.tables.options import Options
    from game.tables.table import Notice

MODULES = {
    "data.backup": "data.upkeep.backup",
    "data.agenda": "data.queries.agenda",
    "data.archive": "data.queries.archive",
    "data.erasure": "data.queries.erasure",
    "data.folds": "data.queries.folds",
    "data.games": "data.queries.games",
    "data.guilds": "data.queries.guilds",
    "data.learners": "data.queries.learners",
    "data.players": "data.queries.players",
    "data.registrations": "data.queries.registrations",
}

NAMES = {
    "data.guilds:purge_some": "data.queries.erasure:purge_some",
    "data.archive:add_turn": "data.released:add_turn",
    "data.games:last_won": "data.released:last_won",
    "data.learners:count_answer": "data.released:count_answer",
}


def add_turn(connection: Connection, game_id: int, number: int, turn: "Turn") -> None:
    from data.queries import archive
    from game.match import Mode
    from game.record import LoggedTurn

    [(mode,)] = connection.execute("SELECT mode FROM matches WHERE game_id = ?", (game_id,))
    archive.log_turn(connection, game_id, number, LoggedTurn.of(turn, Mode(mode)))


def last_won(connection: Connection, channel_id: int) -> "Game | None":
    from data.queries import games

    query = "SELECT max(id) FROM games WHERE channel_id = ? AND phase = 'won'"
    [(game_id,)] = connection.execute(query, (channel_id,))
    return games.by_id(connection, game_id or 0)


def count_answer(connection: Connection, guild_id: int, options: "Options", notice: "Notice") -> None:
    """Count a person's own answer. Timeouts and stand-ins say nothing about what they know."""
    from data.queries import learners
    from game.tables.table import Event

    turn, user_id = notice.turn, notice.seat and notice.seat.user
    if notice.event is Event.PLAYED and user_id and turn and turn.card and turn.answer is not None:
        right = turn.answer == turn.day_of(turn.card)
        learners.add_answer(connection, guild_id, user_id, options, turn.card.key, right)
