"""Who may do a thing, and how often."""

from types import SimpleNamespace
from typing import Any

import discord

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from data.places import can_play
from data.queries import guilds
from game.match import Mode
from game.refusal import Reason, RefusedError


def spend(caller: Caller, limit: Limit) -> None:
    caller.bot.limits.spend(limit, caller.user, caller.channel_id)


async def is_moderator(caller: Caller) -> bool:
    held = caller.interaction.permissions
    if caller.in_dm or held.manage_messages or held.manage_guild or held.administrator:
        return True
    role = (await caller.bot.database.read(guilds.settings, caller.guild_id)).moderator_role
    member = caller.interaction.user
    return role is not None and isinstance(member, discord.Member) and _has_role(member, role)


def _has_role(member: discord.Member, role_id: int) -> bool:
    """Whether a mention of the role would reach them, which discord.py tells from the interaction alone.

    `get_role` needs the server in the cache, where it isn't just after a start, or without the bot in it.
    """
    roles = [discord.Object(role_id)]
    mention: Any = SimpleNamespace(
        guild=member.guild, mention_everyone=False, mentions=[], role_mentions=roles
    )
    return member.mentioned_in(mention)


async def require_moderator(caller: Caller) -> None:
    if not await is_moderator(caller):
        raise RefusedError(Reason.NOT_MODERATOR)


def require_server(caller: Caller) -> None:
    if caller.in_dm:
        raise RefusedError(Reason.SERVERS_ONLY)


def require_playable(caller: Caller, mode: Mode) -> None:
    if not can_play(caller.guild_id, mode):
        raise RefusedError(Reason.PARTY_IN_DM)


def require_manager(caller: Caller, reason: Reason = Reason.MANAGERS_ONLY) -> None:
    require_server(caller)
    held = caller.interaction.permissions
    if not (held.manage_guild or held.administrator):
        raise RefusedError(reason)


def may_share(caller: Caller, limit: Limit) -> bool:
    """Whether the channel gets this, or has had it lately and only the caller does."""
    try:
        caller.bot.limits.spend(limit, 0, caller.channel_id)
    except RefusedError:
        return False
    return True
