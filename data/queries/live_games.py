"""A server's lobbies and running games, for its moderators and its limits."""

from dataclasses import dataclass
from sqlite3 import Connection

from data.errors import UnreadableGameError
from data.queries import games
from game.tables.table import Table

_LIVE = "FROM games INDEXED BY games_live_by_guild WHERE guild_id = ? AND phase IN ('lobby', 'playing')"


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


def in_server(connection: Connection, guild_id: int) -> list[LiveGame]:
    """The longest idle first."""
    rows = connection.execute(f"SELECT id, channel_id {_LIVE}", (guild_id,)).fetchall()
    live = [LiveGame(game_id, channel_id, _table(connection, game_id)) for game_id, channel_id in rows]
    return sorted(live, key=lambda game: game.idle_since)


def channels_hosted(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    """Not counting a game that they have left."""
    query = (
        f"SELECT channel_id {_LIVE} AND iif(json_valid(state),"
        " json_extract(state, '$.host') = ? AND json_extract(state, '$.host_left') IS NOT 1, 0)"
    )
    return [channel_id for (channel_id,) in connection.execute(query, (guild_id, user_id))]


def _table(connection: Connection, game_id: int) -> Table | None:
    try:
        game = games.by_id(connection, game_id)
    except UnreadableGameError:
        return None
    return game.table if game else None
