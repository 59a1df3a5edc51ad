"""Every use of discord.py's private members. Its version is capped, and tests fail if these change."""

import time
from typing import Any, NamedTuple

import discord


class Silence(NamedTuple):
    since: float  # only for comparing with another
    seconds: float


def silence(shard: discord.ShardInfo) -> Silence | None:
    """How long the shard has heard nothing. None if it has no heartbeat: it is connecting, or simulated."""
    heart = getattr(shard._parent.ws, "_keep_alive", None)
    return heart and Silence(heart._last_recv, time.perf_counter() - heart._last_recv)


async def send_heartbeat(shard: discord.ShardInfo) -> None:
    socket = shard._parent.ws
    if socket._keep_alive:
        await socket.send_heartbeat(socket._keep_alive.beat())


def has_role(member: discord.Member, role_id: int) -> bool:
    """By the interaction's own list: the public `roles` is empty until the server is in the cache."""
    return member._roles.has(role_id)


class PromptlyFreedFile(discord.File):
    def close(self) -> None:
        super().close()
        # discord.py leaves the buffer pointing at itself, so every picture would wait for the collector.
        vars(self.fp).pop("close", None)


class _FollowUps(discord.Webhook):
    def _create_message(self, data: Any, **_: Any) -> discord.Object:
        return discord.Object(data["id"])


def follow_ups(interaction: discord.Interaction[Any]) -> discord.Webhook:
    """`interaction.followup`, which reads only the id of each message that Discord sends back."""
    payload: Any = {"id": interaction.application_id, "type": 3, "token": interaction.token}
    return _FollowUps.from_state(payload, interaction._state)


def untie_view(view: discord.ui.View) -> None:
    """Its items point back at it, so they would all wait for the collector."""
    for item in view.children:
        item._view = None


def untie_interaction(interaction: discord.Interaction[Any]) -> None:
    """Its response points back at it, so the clicked message too would wait for the collector."""
    if interaction.response.is_done():
        interaction.response._parent = None  # type: ignore[assignment]


def limit_reconnection_pause(shard: discord.ShardInfo, doublings: int) -> None:
    """discord.py pauses up to `2 ** doublings` seconds before it reconnects."""
    if back_off := getattr(shard._parent, "_backoff", None):
        back_off._max = doublings


def forget_unlisted_servers(client: discord.AutoShardedClient) -> None:
    """A new session lists its servers afresh. A sharded client would keep those that it no longer names."""
    state = client._connection
    parse_ready = state.parsers["READY"]

    def parse_pruning(ready: Any) -> None:
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                state._remove_guild(guild)
        parse_ready(ready)

    state.parsers["READY"] = parse_pruning
