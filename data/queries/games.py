"""Games, and their old boards that wait to be folded. A game is saved only over the version last loaded."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from sqlite3 import Connection

from data.errors import ConflictError, UnreadableGameError
from data.places import Shards
from data.queries import archive, guilds
from data.stored import POSTING_SECONDS, Display, Fold, Game, decoded, display_json, next_id, table_json
from game.tables import seating
from game.tables.table import Event, Notice, Phase, Table

_LIVE = "phase IN ('lobby', 'playing')"
_SELECT = """
    SELECT id, guild_id, channel_id, version, CAST(state AS BLOB), CAST(display AS BLOB)
    FROM games WHERE
"""
_LIVE_IN_SERVER = f"FROM games INDEXED BY games_live_by_guild WHERE guild_id = ? AND {_LIVE}"


@dataclass(frozen=True, slots=True)
class LiveGame:
    id: int
    channel_id: int
    table: Table | None  # None if it can't be read

    @property
    def host(self) -> int | None:
        return self.table.host if self.table else None

    @property
    def idle_since(self) -> float:
        return (self.table.touched_at or self.table.active_at) if self.table else 0


def in_channel(connection: Connection, channel_id: int) -> Game | None:
    """The channel's lobby or running game."""
    return _load(connection, f"channel_id = ? AND {_LIVE}", channel_id)


def by_id(connection: Connection, game_id: int) -> Game | None:
    return _load(connection, "id = ?", game_id)


def unshown_ending(connection: Connection, channel_id: int) -> Game | None:
    """A game that has ended here without its last message."""
    waiting = "SELECT max(id) FROM games INDEXED BY games_unshown WHERE unshown AND channel_id = ?"
    return _load_if_readable(connection, f"id = ({waiting}) AND NOT {_LIVE}", channel_id)


def create(connection: Connection, guild_id: int, channel_id: int, table: Table, now: float) -> Game:
    if table.rematch_of:
        table = _without_the_erased(connection, table, now)
    guilds.remember(connection, guild_id)
    guilds.mark_used(connection, guild_id, now)
    display = Display(retry_at=now + POSTING_SECONDS, counted_until=now)
    [(last,)] = connection.execute("SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'")
    game_id = next_id(last)
    connection.execute(
        "INSERT INTO games (id, guild_id, channel_id, phase, version, state, display, wake_at, unshown)"
        " VALUES (?, ?, ?, ?, 1, ?, ?, ?, 1)",
        (
            game_id,
            guild_id,
            channel_id,
            table.phase.value,
            table_json(table),
            display_json(display),
            display.retry_at,
        ),
    )
    settings = guilds.settings(connection, guild_id)
    return Game(game_id, guild_id, channel_id, 1, table, display, settings)


def advance(connection: Connection, game: Game, table: Table, fresh: Sequence[Notice], now: float) -> Game:
    """Store the game's next version, with the log and the statistics that its `fresh` news adds."""
    display = replace(game.display, retry_at=now + POSTING_SECONDS, counted_until=now)
    advanced = replace(game, version=game.version + 1, table=table, display=display)
    overwrite(connection, game.version, advanced)
    archive.add(connection, game, table, fresh, now)
    guilds.mark_used(connection, game.guild_id, now)
    return advanced


def overwrite(connection: Connection, loaded_version: int, game: Game) -> None:
    columns = {
        "phase": game.table.phase.value,
        "version": game.version,
        "state": table_json(game.table, game.id),
    }
    _update(connection, loaded_version, game, columns)


def save_display(connection: Connection, game: Game, stale: Sequence[Fold], now: float, late: bool) -> None:
    """Record what the channel now shows and what is left to fold. If `late`, the table's clock moved."""
    _update(connection, game.version, game, {"state": table_json(game.table, game.id)} if late else {})
    add_folds(connection, stale, now)
    if not (game.table.phase.live or game.table.match or game.unshown):
        connection.execute("DELETE FROM games WHERE id = ?", (game.id,))  # a closed lobby leaves nothing


def add_folds(connection: Connection, stale: Sequence[Fold], now: float) -> None:
    """The row outlives a crash, so no old board stays live by accident."""
    connection.executemany(
        "INSERT OR IGNORE INTO folds (message_id, guild_id, channel_id, caption, due_at)"
        " VALUES (?, ?, ?, ?, ?)",
        [(old.message_id, old.guild_id, old.channel_id, old.caption, now + POSTING_SECONDS) for old in stale],
    )


def fold_of(connection: Connection, message_id: int) -> Fold | None:
    query = "SELECT message_id, guild_id, channel_id, caption, attempts FROM folds WHERE message_id = ?"
    row = connection.execute(query, (message_id,)).fetchone()
    return row and Fold(*row)


def postpone_fold(connection: Connection, message_id: int, until: float) -> None:
    query = "UPDATE folds SET due_at = ?, attempts = attempts + 1 WHERE message_id = ?"
    connection.execute(query, (until, message_id))


def remove_fold(connection: Connection, message_id: int) -> None:
    connection.execute("DELETE FROM folds WHERE message_id = ?", (message_id,))


def stop_unreadable(connection: Connection, game_id: int) -> bool:
    """End a live game without decoding it. Its record stays; its state, which nothing can use, goes."""
    cursor = connection.execute(f"UPDATE games SET phase = 'stopped' WHERE id = ? AND {_LIVE}", (game_id,))
    connection.execute(
        "UPDATE games SET state = 'null', display = '{}', wake_at = NULL, unshown = 0 WHERE id = ?",
        (game_id,),
    )
    return cursor.rowcount > 0


def let_sleep(connection: Connection, game_id: int) -> None:
    connection.execute("UPDATE games SET wake_at = NULL WHERE id = ?", (game_id,))


def wake_unshown(connection: Connection, shards: Shards, now: float, guild_id: int | None = None) -> int:
    """Make everything that was stored but not shown due at once, in one server or in all."""
    place = shards.condition() if guild_id is None else f"guild_id = {guild_id:d}"
    query = f"UPDATE games INDEXED BY games_unshown SET wake_at = ? WHERE unshown AND {place}"
    return connection.execute(query, (now,)).rowcount


def go_on_from_backup(connection: Connection, now: float) -> None:
    """The channels have moved on since, and nobody has lost that time. So each live game is shown anew,
    under a version, and so a nonce, that it has never had.
    """
    for (game_id,) in connection.execute(f"SELECT id FROM games WHERE {_LIVE}").fetchall():
        if not (game := _load_if_readable(connection, "id = ?", game_id)):
            continue
        table = game.table.postponed(now - (game.display.counted_until or game.table.active_at))
        if table.match:
            news = tuple(notice for notice in table.news if notice.event is not Event.RESTORED)
            table = replace(table, seed_known=True, news=news).noting(Event.RESTORED)
            version, display = next_id(game.version), Display(retry_at=now, counted_until=now)
            overwrite(connection, game.version, replace(game, version=version, table=table, display=display))
        else:  # a lobby gets a new id, since its own may have gone to a game with another seed
            connection.execute("UPDATE games SET phase = 'stopped' WHERE id = ?", (game.id,))
            table = replace(table, former_ids=(*table.former_ids, game.id))
            reopened = create(connection, game.guild_id, game.channel_id, table, now)
            connection.execute("UPDATE names SET game_id = ? WHERE game_id = ?", (reopened.id, game.id))
            connection.execute("DELETE FROM games WHERE id = ?", (game.id,))


def wake_misdated(connection: Connection, shards: Shards, now: float) -> None:
    """Make due each live game that has no time to wake, or whose times were set by a date still to come."""
    connection.execute(
        f"UPDATE games INDEXED BY games_live SET wake_at = :now WHERE {_LIVE} AND {shards.condition()}"
        " AND (wake_at IS NULL"
        " OR iif(json_valid(display), json_extract(display, '$.counted_until'), 0) > :now)",
        {"now": now},
    )


def live_channels(connection: Connection, guild_id: int) -> list[int]:
    query = f"SELECT channel_id FROM games WHERE guild_id = ? AND {_LIVE}"
    return [channel_id for (channel_id,) in connection.execute(query, (guild_id,))]


def live_in_server(connection: Connection, guild_id: int) -> list[LiveGame]:
    """The longest idle first."""
    return _listed(connection, _LIVE_IN_SERVER, guild_id)


def live_with(connection: Connection, user_id: int, guild_id: int | None) -> list[LiveGame]:
    """Those that the person hosts, plays in or is invited to, in one server or anywhere."""
    place = f"FROM games INDEXED BY games_live WHERE {_LIVE}" if guild_id is None else _LIVE_IN_SERVER
    values = (str(user_id),) if guild_id is None else (guild_id, str(user_id))
    return [
        game
        for game in _listed(connection, f"{place} AND instr(state, ?)", *values)
        if game.table and user_id in (game.host, *game.table.people, *game.table.invited)
    ]


def _listed(connection: Connection, source: str, *values: int | str) -> list[LiveGame]:
    live = []
    for game_id, channel_id in connection.execute(f"SELECT id, channel_id {source}", values).fetchall():
        game = _load_if_readable(connection, "id = ?", game_id)
        live.append(LiveGame(game_id, channel_id, game.table if game else None))
    return sorted(live, key=lambda game: game.idle_since)


def channels_hosted(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    """Not counting a game that they have left."""
    query = (
        f"SELECT channel_id {_LIVE_IN_SERVER} AND iif(json_valid(state),"
        " json_extract(state, '$.host') = ? AND json_extract(state, '$.host_left') IS NOT 1, 0)"
    )
    return [channel_id for (channel_id,) in connection.execute(query, (guild_id, user_id))]


def count_live(connection: Connection, shards: Shards) -> dict[Phase, int]:
    counts = connection.execute(
        f"SELECT phase, count(*) FROM games INDEXED BY games_live WHERE {_LIVE} AND {shards.condition()}"
        " GROUP BY phase"
    )
    return {Phase.LOBBY: 0, Phase.PLAYING: 0} | {Phase(phase): count for phase, count in counts}


def _without_the_erased(connection: Connection, rematch: Table, now: float) -> Table:
    """Someone may have been erased from the earlier game since the rematch was made from it."""
    [(earlier,)] = connection.execute("SELECT max(state) FROM games WHERE id = ?", (rematch.rematch_of,))
    carried = {rematch.host, *rematch.invited, *(seat.user for seat in (*rematch.former, *rematch.series))}
    for user in carried.difference(rematch.people):
        if user and str(user) not in (earlier or ""):
            rematch = seating.forget(rematch, user, now)
    return rematch


def _load(connection: Connection, condition: str, value: int) -> Game | None:
    row = connection.execute(f"{_SELECT} {condition}", (value,)).fetchone()
    if row is None:
        return None
    game_id, guild_id, channel_id, version, state, shown = row
    table, display = decoded(game_id, state, shown)
    settings = guilds.settings(connection, guild_id)
    return Game(game_id, guild_id, channel_id, version, table, display, settings)


def _load_if_readable(connection: Connection, condition: str, value: int) -> Game | None:
    with suppress(UnreadableGameError):
        return _load(connection, condition, value)
    return None


def _update(connection: Connection, loaded_version: int, game: Game, columns: dict[str, str | int]) -> None:
    values = columns | {
        "display": display_json(game.display),
        "wake_at": game.wake_at,
        "unshown": game.unshown,
    }
    cursor = connection.execute(
        f"UPDATE games SET {', '.join(f'{name} = ?' for name in values)} WHERE id = ? AND version = ?",
        (*values.values(), game.id, loaded_version),
    )
    if cursor.rowcount == 0:
        raise ConflictError(f"game {game.id} is no longer at version {loaded_version}")
