"""Making a thread for a new game."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Final

import discord

from bot.discord_api import permissions
from bot.discord_api.requests import RequestError
from bot.i18n.catalogue import say
from cogs.interactions.caller import Caller
from cogs.interactions.replying import permission_names
from data.errors import StorageError
from data.queries import games
from data.stored import Obstacle
from game.language import Language

CREATING_SECONDS = 6
LONGEST_MINUTES: Final = 10080  # that an idle thread can stay in the channel list
MOST_LINKS = 10
TOO_MANY_THREADS = 160006


@dataclass(frozen=True, slots=True)
class NoThread:
    why: str  # in the caller's language


async def create(caller: Caller, language: Language) -> discord.Thread | NoThread:
    channel = caller.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        return NoThread(caller.say("note-no-thread-here"))
    if caller.bot_is_absent:  # no permission would help, and the lobby comes with the invite link
        return NoThread(caller.say("note-no-thread"))
    if missing := caller.bot_lacks(permissions.TO_OPEN_THREADS):
        return _not_permitted(caller, missing)
    # A thread can't be deleted without Manage Threads, so none is made for a game that can't be stored.
    await caller.require_acknowledged()
    if not await caller.bot.database.check():
        raise caller.bot.database.trouble or StorageError("the database can't be written")
    name = say(language, "thread-name", number=_next_number(caller, channel))
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    making = partial(channel.create_thread, name=name, type=kind, auto_archive_duration=LONGEST_MINUTES)
    try:
        return await caller.bot.requests.own(channel.id, "making a thread", making, CREATING_SECONDS)
    except RequestError as error:
        if error.code == TOO_MANY_THREADS:
            return NoThread(caller.say("note-no-thread-full"))
        if error.obstacle is not Obstacle.FORBIDDEN:
            return NoThread(caller.say("note-no-thread"))
    return _not_permitted(caller, discord.Permissions(create_public_threads=True))


async def invite(caller: Caller, thread: discord.Thread) -> None:
    """Point the caller to the thread, and put it in their channel list."""
    await caller.tell(caller.say("note-in-thread", thread=thread.mention))
    with suppress(RequestError):
        await caller.bot.requests.own(
            thread.id, "joining a thread", partial(thread.add_user, caller.interaction.user)
        )


async def discard(caller: Caller, thread: discord.Thread) -> None:
    """Remove a thread whose game did not open, or at least take it off the channel list."""
    removing = (
        thread.delete
        if caller.interaction.app_permissions.manage_threads
        else lambda: thread.edit(archived=True)
    )
    with suppress(RequestError):
        await caller.bot.requests.own(thread.id, "removing an empty thread", removing)


async def point_to_games(caller: Caller) -> str | None:
    """Links to the games in this channel's threads: the caller's own if there are any."""
    channel = caller.interaction.channel
    threads = {thread.id for thread in channel.threads} if isinstance(channel, discord.TextChannel) else ()
    live: list[games.LiveGame] = []
    with suppress(StorageError):
        live = await caller.bot.database.scan(games.live_in_server, caller.guild_id) if threads else []
    here = [game for game in reversed(live) if game.channel_id in threads]
    own = [game for game in here if game.table and caller.user in (game.host, *game.table.people)]
    links = " ".join(f"<#{game.channel_id}>" for game in (own or here)[:MOST_LINKS])
    return caller.say("refused-games-in-threads", threads=links) if links else None


def _not_permitted(caller: Caller, missing: discord.Permissions) -> NoThread:
    return NoThread(caller.say("note-no-thread-permissions", permissions=permission_names(caller, missing)))


def _next_number(caller: Caller, channel: discord.TextChannel) -> int:
    """One more than in any of our threads that are active here, or are being made."""
    me, given = caller.bot.user, caller.bot.thread_numbers
    ours = (thread.name for thread in channel.threads if me and thread.owner_id == me.id)
    numbers = [int(found[0]) for name in ours if (found := re.search("[0-9]+", name))]
    given[channel.id] = 1 + max([given.get(channel.id, 0), *numbers])
    return given[channel.id]
