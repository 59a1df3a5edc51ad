"""Making a thread for a new game."""

import re
from dataclasses import dataclass

import discord

from bot.discord_api import permissions
from bot.i18n.catalogue import say
from cogs.delivery import advice
from cogs.delivery.faults import Failure, Fault
from cogs.delivery.ways import ThroughChannel
from cogs.interactions.caller import Caller
from game.language import Language

CREATING_SECONDS = 6


@dataclass(frozen=True, slots=True)
class NoThread:
    why: str  # in the caller's language


async def create(caller: Caller, language: Language) -> discord.Thread | NoThread:
    channel = caller.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        return NoThread(caller.say("note-no-thread-here"))
    if missing := caller.bot_lacks(permissions.TO_OPEN_THREADS):
        return NoThread(caller.say("note-no-thread-permissions", permissions=advice.names(caller, missing)))
    name = say(language, "thread-name", number=_next_number(caller, channel))
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    thread = await ThroughChannel(caller.link, channel.id).request(
        lambda: channel.create_thread(name=name, type=kind), "making a thread", CREATING_SECONDS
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
    await ThroughChannel(caller.link, thread.id).request(
        lambda: thread.add_user(discord.Object(caller.user)), "joining a thread"
    )


def _next_number(caller: Caller, channel: discord.TextChannel) -> int:
    """One more than in any of our threads that are active here."""
    ours = (
        thread.name
        for thread in channel.threads
        if thread.owner_id == getattr(caller.link.client.user, "id", None)
    )
    return 1 + max((int(found[0]) for name in ours if (found := re.search("[0-9]+", name))), default=0)
