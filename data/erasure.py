"""Removing a user's id from everything stored."""

import re
from dataclasses import replace
from sqlite3 import Connection

from data import games, personal
from data.errors import UnreadableGameError
from game import seating

ANONYMOUS = "👤"


def games_naming(connection: Connection, user_id: int) -> list[tuple[int, int]]:
    """(game id, channel id) wherever the id's digits occur. A full scan, so that nothing can be missed."""
    query = "SELECT id, channel_id FROM games WHERE instr(state, :digits) OR instr(display, :digits)"
    return connection.execute(query, {"digits": str(user_id)}).fetchall()


def erase_from_game(connection: Connection, game_id: int, user_id: int, now: float) -> None:
    try:
        game = games.by_id(connection, game_id)
    except UnreadableGameError:
        games.stop_unreadable(connection, game_id)
        return
    if game is None:
        return
    display = replace(
        game.display,
        caption=game.display.caption.replace(f"<@{user_id}>", ANONYMOUS),
        called=re.sub(rf"\b{user_id}\b", "", game.display.called),
    )
    leaving = game.table.phase.live and game.table.seat_of(user_id) is not None
    before = game.table if game.unshown or not leaving else replace(game.table, news=())
    erased = replace(game, table=seating.forget(before, user_id, now), display=display)
    # A new version either way, so that a write in flight in another process can't bring the id back.
    if leaving or game.unshown:
        display = replace(display, retry_at=now)
    else:
        display = replace(display, version=game.version + 1)
    games.overwrite(connection, game.version, replace(erased, version=game.version + 1, display=display))


def erase_the_rest(connection: Connection, user_id: int) -> None:
    personal.erase(connection, user_id)
    connection.execute("UPDATE folds SET caption = replace(caption, ?, ?)", (f"<@{user_id}>", ANONYMOUS))
