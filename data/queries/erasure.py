"""Erasing all that is stored about a person or a server.

The rows go at once. SQLite leaves old copies of rows in the gaps of its pages, so the file is then scrubbed:
rebuilt from the rows that remain.
"""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection

from data.errors import UnreadableGameError
from data.places import dm_of
from data.queries import archive, games, practice, practice_sessions
from game.tables import seating

ANONYMOUS = "👤"
LINE = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]{15}Z [0-9a-f]{64}")
# The games that may have come to name someone during a scan of them all: the live ones, and the newest.
_CHANGING = (
    "(SELECT * FROM games INDEXED BY games_live WHERE phase IN ('lobby', 'playing'))",
    "(SELECT * FROM games ORDER BY id DESC LIMIT 1000)",
)
_GAMES_PURGED_AT_ONCE = 200
# Play waits during a scrub, so a larger file is scrubbed less often.
_SCRUB_INTERVAL_SECONDS_PER_MB = 60
_SHORTEST_SCRUB_INTERVAL_SECONDS = 60
_LONGEST_SCRUB_INTERVAL_SECONDS = 12 * 3600


def games_naming(connection: Connection, user_id: int, among: str = "games") -> list[tuple[int, int]]:
    """(game id, channel id) in the person's DM and wherever their id's digits occur, by a full scan."""
    return connection.execute(
        f"SELECT id, channel_id FROM {among}"
        " WHERE guild_id = :dm OR instr(state, :digits) OR instr(display, :digits)",
        {"dm": dm_of(user_id), "digits": str(user_id)},
    ).fetchall()


def erase(connection: Connection, game_ids: Iterable[int], user_id: int, now: float) -> None:
    """`game_ids` come from `games_naming`, which is too slow to run while every other write waits."""
    since = [game_id for among in _CHANGING for game_id, _ in games_naming(connection, user_id, among)]
    _erase(connection, {*game_ids, *since}, user_id, now)
    line = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%f}Z {_digest(user_id)}"
    connection.execute("INSERT OR IGNORE INTO erasures VALUES (?)", (line,))


def done(connection: Connection) -> set[str]:
    """A line for each erasure that this database has had."""
    return {line for (line,) in connection.execute("SELECT line FROM erasures")}


def erase_again(connection: Connection, lines: set[str], now: float) -> None:
    """Do the erasures that came after this copy of the database was made. Whoever has come back stays."""
    if not (missed := lines - done(connection)):
        return
    digests = {line.split()[1] for line in missed}
    for user_id in [each for each in _possible_people(connection) if _digest(each) in digests]:
        _erase(connection, [game_id for game_id, _ in games_naming(connection, user_id)], user_id, now)
    connection.executemany("INSERT INTO erasures VALUES (?)", [(line,) for line in missed])


def _digest(user_id: int) -> str:
    return hashlib.sha256(f"erased from Dni Tygodnia: {user_id}".encode()).hexdigest()


def _possible_people(connection: Connection) -> set[int]:
    """A digest can't be reversed, so every number that might be a person's id is tried against it."""
    texts = ["SELECT state || display FROM games", "SELECT caption FROM folds", "SELECT id FROM guilds"]
    texts += [f"SELECT DISTINCT user_id FROM {table}" for table in _tables_with(connection, "user_id")]
    rows = connection.execute(" UNION ALL ".join(texts))
    return {int(digits) for (text,) in rows for digits in re.findall(r"\d{1,19}", str(text))}


def _erase(connection: Connection, game_ids: Iterable[int], user_id: int, now: float) -> None:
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
        display = replace(display, retry_at=now, counted_until=display.counted_until if game.unshown else now)
    else:
        display = replace(display, version=game.version + 1)
    games.overwrite(connection, game.version, replace(erased, version=game.version + 1, display=display))
    archive.add(connection, game, erased.table, (), now)


def erase_the_rest(connection: Connection, user_id: int) -> None:
    connection.execute("UPDATE folds SET caption = replace(caption, ?, ?)", (f"<@{user_id}>", ANONYMOUS))
    # A board that was found in a channel folds to its own words, with names in place of mentions.
    connection.execute(
        "UPDATE folds SET caption = '…' WHERE EXISTS (SELECT 1 FROM names WHERE guild_id = folds.guild_id"
        " AND user_id = ? AND instr(replace(caption, '\\', ''), replace(name, '\\', '')))",
        (user_id,),
    )
    _delete_place(connection, dm_of(user_id))
    in_servers = _tables_with(connection, "guild_id")
    for table in _tables_with(connection, "user_id"):
        # Naming the servers lets SQLite use the primary key.
        servers = "guild_id IN (SELECT id FROM guilds) AND" if table in in_servers else ""
        connection.execute(f"DELETE FROM {table} WHERE {servers} user_id = ?", (user_id,))
    connection.execute("UPDATE upkeep SET erasures = erasures + 1")


def purge_some(connection: Connection, guild_id: int, now: float) -> bool:
    """Delete a batch of an expired place's games, and all else with the last batch. True if more remains."""
    expired = "SELECT 1 FROM guilds WHERE id = ? AND purge_at <= ?"
    if not connection.execute(expired, (guild_id, now)).fetchall():
        return False
    deleted = connection.execute(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild_id = ? LIMIT ?)",
        (guild_id, _GAMES_PURGED_AT_ONCE),
    )
    if deleted.rowcount == _GAMES_PURGED_AT_ONCE:
        return True
    practice.erase_game_answers(connection, guild_id)
    practice_sessions.erase_on_lists_of(connection, guild_id)
    _delete_place(connection, guild_id)
    connection.execute("UPDATE upkeep SET erasures = erasures + 1")
    return False


def unscrubbed(connection: Connection) -> tuple[int, float]:
    """How many erasures may have left traces in the file, and the earliest time to scrub it."""
    [(erasures, moment)] = connection.execute("SELECT erasures, scrub_after FROM upkeep")
    return erasures, moment


def record_scrub(connection: Connection, erasures: int, now: float) -> None:
    """`erasures` is the count from before it began. If that has grown since, another scrub is needed."""
    [(size,)] = connection.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    interval = max(size / 10**6 * _SCRUB_INTERVAL_SECONDS_PER_MB, _SHORTEST_SCRUB_INTERVAL_SECONDS)
    connection.execute("UPDATE upkeep SET erasures = 0 WHERE erasures = ?", (erasures,))
    scrub_after(connection, now + min(interval, _LONGEST_SCRUB_INTERVAL_SECONDS))


def scrub_after(connection: Connection, moment: float) -> None:
    connection.execute("UPDATE upkeep SET scrub_after = ?", (moment,))


def _delete_place(connection: Connection, guild_id: int) -> None:
    for table in _tables_with(connection, "guild_id"):
        connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    connection.execute("DELETE FROM guilds WHERE id = ?", (guild_id,))


def _tables_with(connection: Connection, column: str) -> list[str]:
    """Read from the schema, so that a new table can't be overlooked."""
    query = (
        "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = ?"
    )
    return [table for (table,) in connection.execute(query, (column,))]
