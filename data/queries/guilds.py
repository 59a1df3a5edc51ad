"""A server's settings, and when the data of a server or a DM goes."""

from dataclasses import astuple, fields, replace
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from data.places import GuildSettings, Shards

KEPT_AFTER_REMOVAL_SECONDS = 30 * 24 * 3600
# Discord never tells of the end of a DM, or of a server that has the commands without the bot as a member.
KEPT_AFTER_USE_SECONDS = 365 * 24 * 3600
_COLUMNS = [field.name for field in fields(GuildSettings)]
_SETTINGS = TypeAdapter(GuildSettings)


def remember(connection: Connection, guild_id: int) -> None:
    """Note that this server is using the bot."""
    connection.execute(
        "INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET purge_at = NULL", (guild_id,)
    )


def mark_used(connection: Connection, guild_id: int, now: float) -> None:
    """Where the bot is no member, the data is kept for a year after a game, a setting or a list is used."""
    connection.execute(
        "UPDATE guilds SET purge_at = ? WHERE id = ? AND NOT member", (now + KEPT_AFTER_USE_SECONDS, guild_id)
    )


def date_the_undated(connection: Connection, now: float) -> None:
    """Earlier versions set no time for the data of a server that the bot was no member of."""
    query = "UPDATE guilds SET purge_at = ? WHERE purge_at IS NULL AND NOT member"
    connection.execute(query, (now + KEPT_AFTER_USE_SECONDS,))


def settings(connection: Connection, guild_id: int) -> GuildSettings:
    row = connection.execute(f"SELECT {', '.join(_COLUMNS)} FROM guilds WHERE id = ?", (guild_id,)).fetchone()
    stored = zip(_COLUMNS, row or (), strict=False)
    return _SETTINGS.validate_python({name: value for name, value in stored if value is not None})


def change_settings(
    connection: Connection, guild_id: int, changes: dict[str, Any], now: float
) -> GuildSettings:
    remember(connection, guild_id)
    mark_used(connection, guild_id, now)
    changed = replace(settings(connection, guild_id), **changes)
    connection.execute(
        f"UPDATE guilds SET {', '.join(f'{name} = ?' for name in _COLUMNS)} WHERE id = ?",
        (*astuple(changed), guild_id),
    )
    return changed


def present(connection: Connection, shards: Shards) -> list[int]:
    """The servers that the bot was last known to be a member of."""
    rows = connection.execute(f"SELECT id FROM guilds WHERE member AND {shards.condition('id')}")
    return [guild_id for (guild_id,) in rows]


def mark_removed(connection: Connection, guild_id: int, now: float) -> None:
    connection.execute(
        "UPDATE guilds SET member = 0, purge_at = min(ifnull(purge_at, :at), :at) WHERE id = :id",
        {"at": now + KEPT_AFTER_REMOVAL_SECONDS, "id": guild_id},
    )


def mark_present(connection: Connection, guild_id: int) -> None:
    connection.execute(
        "INSERT INTO guilds (id, member) VALUES (?, 1)"
        " ON CONFLICT DO UPDATE SET member = 1, purge_at = NULL WHERE NOT member",
        (guild_id,),
    )


def next_purge(connection: Connection, shards: Shards) -> tuple[float, int] | None:
    """The earliest (time, `guild_id`) at which the data of a server or a DM goes."""
    row = connection.execute(
        f"SELECT purge_at, id FROM guilds WHERE purge_at IS NOT NULL AND {shards.condition('id')}"
        " ORDER BY purge_at LIMIT 1"
    ).fetchone()
    return row and (row[0], row[1])
