"""Making a thread for a new game."""

from dataclasses import dataclass

import discord

from bot.discord_api import permissions
from cogs.delivery import advice
from cogs.delivery.faults import Failure, Fault
from cogs.delivery.through_channel import paced
from cogs.interactions.caller import Caller

CREATING_SECONDS = 6


@dataclass(frozen=True, slots=True)
class NoThread:
    why: str  # in the caller's language


async def create(caller: Caller, name: str) -> discord.Thread | NoThread:
    channel = caller.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        return NoThread(caller.say("note-no-thread-here"))
    if missing := caller.bot_lacks(permissions.TO_OPEN_THREADS):
        return NoThread(caller.say("note-no-thread-permissions", permissions=advice.names(caller, missing)))
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    thread = await paced(
        caller.bot,
        lambda: channel.create_thread(name=name, type=kind),
        f"{caller}: making a thread",
        CREATING_SECONDS,
    )
    if not isinstance(thread, Failure):
        return thread
    if thread.fault is Fault.FORBIDDEN:
        needed = advice.names(caller, discord.Permissions(create_public_threads=True))
        return NoThread(caller.say("note-no-thread-permissions", permissions=needed))
    return NoThread(
        caller.say("note-no-thread-full" if thread.fault is Fault.TOO_MANY_THREADS else "note-no-thread")
    )


async def invite(caller: Caller, thread: discord.Thread) -> None:
    """Point the caller to the thread, and put it in their channel list."""
    await caller.tell(caller.say("note-in-thread", thread=thread.mention))
    await paced(
        caller.bot, lambda: thread.add_user(discord.Object(caller.user)), f"{caller}: joining a thread"
    )
