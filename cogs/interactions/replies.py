"""What several handlers share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.runtime.limits import Limit
from bot.tables.session import TableChange
from cogs.delivery.faults import REQUEST_ERRORS, classify
from cogs.delivery.live_message import DiscordPresenter
from cogs.interactions import buttons
from cogs.interactions.buttons import Button
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage
from data import guilds


@asynccontextmanager
async def presenting(caller: Caller) -> AsyncIterator[DiscordPresenter]:
    """A presenter for the caller's interaction. Afterwards they hear of anything that hinders the game."""
    presenter = DiscordPresenter(caller.bot, caller)
    try:
        yield presenter
        if presenter.failed:
            await caller.tell(caller.say("note-not-shown"))
    finally:
        if presenter.lacking:
            names = ", ".join(
                caller.say(f"permission-{name}") for name, lacking in presenter.lacking if lacking
            )
            await caller.tell(caller.say("note-permissions", permissions=names))
        elif presenter.lacking is not None:
            await caller.tell(caller.say("note-was-blocked"))


async def act(caller: Caller, change: TableChange, game_id: int | None) -> None:
    async with presenting(caller) as presenter:
        await caller.bot.tables.act(presenter, caller.channel_id, change, game_id)


def spend(caller: Caller, limit: Limit) -> None:
    caller.bot.limits.spend(limit, caller.user, caller.channel_id)


async def is_moderator(caller: Caller) -> bool:
    held = caller.interaction.permissions
    if held.manage_messages or held.manage_guild or held.administrator:
        return True
    role = (await caller.bot.database.read(guilds.settings, caller.guild_id)).moderator_role
    member = caller.interaction.user
    # The interaction's own list: the public `roles` is empty until the server is in discord.py's cache.
    return role is not None and isinstance(member, discord.Member) and member._roles.has(role)


async def ask_to_confirm(caller: Caller, what: str, *arguments: str | int) -> None:
    yes = Button(
        buttons.ButtonAction.CONFIRM,
        (what, *arguments),
        caller.say(f"confirm-{what}.yes"),
        discord.ButtonStyle.danger,
    )
    no = Button(buttons.ButtonAction.CANCEL, (what,), caller.say("button-cancel"))
    await caller.tell(OutgoingMessage(caller.say(f"confirm-{what}"), rows=((yes, no),)))


async def publish(caller: Caller, outgoing: OutgoingMessage) -> None:
    """A public answer that is no part of a table. If the channel won't take it, the caller gets it."""
    try:
        await caller.publish(outgoing)
    except REQUEST_ERRORS as error:
        classify(error)
        await deliver(caller, outgoing)


async def deliver(caller: Caller, outgoing: OutgoingMessage) -> None:
    """A private answer with uploads, which says so if they fail."""
    if not await caller.tell(outgoing):
        await caller.tell(f"{outgoing.content}\n{caller.say('note-no-upload')}")
