"""Removing a user's id from everything stored."""

import re
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

from data.errors import UnreadableGameError
from data.queries import games, personal, results
from game.tables import seating

ANONYMOUS = "👤"


def games_naming(connection: Connection, user_id: int) -> list[tuple[int, int]]:
    """(game id, channel id) wherever the id's digits occur. A full scan, so that nothing can be missed."""
    query = "SELECT id, channel_id FROM games WHERE instr(state, :digits) OR instr(display, :digits)"
    return connection.execute(query, {"digits": str(user_id)}).fetchall()


def erase(connection: Connection, game_ids: Iterable[int], user_id: int, now: float) -> None:
    # The games first: one that ends here adds results, which may be this person's.
    for game_id in game_ids:
        erase_from_game(connection, game_id, user_id, now)
    erase_the_rest(connection, user_id)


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
    leaving = game.table.phase.live and user_id in (game.table.host, *game.table.people)
    before = game.table if game.unshown or not leaving else replace(game.table, news=())
    erased = replace(game, table=seating.forget(before, user_id, now), display=display)
    # A new version either way, so that a write in flight in another process can't bring the id back.
    if leaving or game.unshown:
        display = replace(display, retry_at=now, hidden_since=display.hidden_since if game.unshown else now)
    else:
        display = replace(display, version=game.version + 1)
    games.overwrite(connection, game.version, replace(erased, version=game.version + 1, display=display))
    results.add(connection, game, erased.table, (), now)


def erase_the_rest(connection: Connection, user_id: int) -> None:
    personal.erase(connection, user_id)
    connection.execute("UPDATE folds SET caption = replace(caption, ?, ?)", (f"<@{user_id}>", ANONYMOUS))
