"""Everything that the demo takes from simcord beyond its public API, which is why simcord is pinned exactly.

simcord counts all of `Env.backend` as private.
"""

from collections.abc import Callable
from importlib import resources
from typing import Any

import discord
import simcord
from simcord.interactions import command_leaves
from simcord.results import to_discord_message

_FONTS = {"text": "noto-sans-latin-v2.015.ttf", "emoji": "noto-color-emoji-v2.051.ttf"}


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def set_nickname(env: simcord.Env, member: simcord.MemberActor, nickname: str) -> None:
    env.backend.guilds[member.guild.id].members[member.id].nick = nickname


def set_client_locales(env: simcord.Env, locale_of: Callable[[int], str]) -> None:
    """simcord sends every interaction from an American client."""

    def localise(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = locale_of(int(user["id"]))

    env.backend.subscribers.insert(0, localise)  # ahead of the bot's gateway


def last_messages(env: simcord.Env, channel_id: int, viewer_id: int, count: int) -> list[discord.Message]:
    """Oldest first. The public `history` parses every message that the channel ever had."""
    stored = sorted(env.backend.messages.get(channel_id, {}).items())
    visible = [message for _, message in stored if message.visible_to(viewer_id)]
    return [to_discord_message(env, message) for message in visible[-count:]]


def commands(env: simcord.Env, channel_id: int, user_id: int) -> dict[str, dict[str, Any]]:
    """What can be typed there, by full name, as it was registered: with options and translations."""
    return {
        " ".join(path): command
        for root in env.backend.visible_commands(user_id=user_id, channel_id=channel_id)
        for path, command in command_leaves(root)
    }


def upload(env: simcord.Env, url: str) -> bytes | None:
    return env.backend.cdn.get(url)


def font(name: str) -> bytes:
    """`text` or `emoji`, so that the page looks the same on a machine with no fonts of its own."""
    return (resources.files("simcord") / "preview" / "static" / "fonts" / _FONTS[name]).read_bytes()
