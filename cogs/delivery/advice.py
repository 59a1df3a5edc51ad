"""What to tell a player about whatever hinders the game in their channel."""

import discord

from bot.discord_api import permissions
from cogs.delivery.ways import lacks_to_post
from cogs.interactions.caller import Caller
from data.stored import Display, Obstacle

_NOT_SHOWN = {
    Obstacle.OUR_FAULT: "note-not-shown-bug",
    Obstacle.FILTERED: "note-not-shown-automod",
    Obstacle.FORBIDDEN: "note-not-shown-refused",
    Obstacle.THREAD_LOCKED: "note-not-shown-locked",
}


def lacking(caller: Caller) -> discord.Permissions:
    return lacks_to_post(caller) | caller.bot_lacks(permissions.TO_UPLOAD)


def names(caller: Caller, missing: discord.Permissions) -> str:
    return ", ".join(caller.say(f"permission-{name}") for name, is_missing in missing if is_missing)


def about_the_channel(caller: Caller, before: Display, after: Display) -> str | None:
    """Said once when the trouble is new, and again whenever it has stopped the clock."""
    if after.warned:
        if not before.blocked and after.warned == before.warned:
            return None
        guild = caller.bot.link.client.get_guild(caller.guild_id)
        if until := before.blocked_until or permissions.timed_out_until(guild.me if guild else None):
            return caller.say("note-timed-out", when=str(int(until)))
        return caller.say("note-permissions", permissions=names(caller, discord.Permissions(after.warned)))
    if after.refused_at is not None and (before.blocked or before.refused_at is None):
        if caller.in_thread and caller.bot.link.client.user:
            return caller.say("note-private-thread", bot=f"<@{caller.bot.link.client.user.id}>")
        return caller.say("note-refused")
    return caller.say("note-was-blocked") if before.blocked else None


def about_the_unshown(caller: Caller, display: Display) -> str:
    return caller.say(_NOT_SHOWN.get(display.obstacle or Obstacle.TRANSIENT, "note-not-shown"))
