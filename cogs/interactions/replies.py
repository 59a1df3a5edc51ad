"""What several handlers share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.runtime.limits import Limit
from bot.tables.session import Action
from cogs.delivery.faults import REQUEST_ERRORS, classify
from cogs.delivery.live_message import DiscordStage
from cogs.interactions import buttons
from cogs.interactions.buttons import Button
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import Letter
from data import guilds


@asynccontextmanager
async def staging(caller: Caller) -> AsyncIterator[DiscordStage]:
    """A stage for the caller's interaction. Afterwards they hear of anything that hinders the game."""
    stage = DiscordStage(caller.bot, caller)
    try:
        yield stage
        if stage.failed:
            await caller.tell(caller.say("note-not-shown"))
    finally:
        if stage.lacking:
            names = ", ".join(caller.say(f"permission-{name}") for name, lacking in stage.lacking if lacking)
            await caller.tell(caller.say("note-permissions", permissions=names))
        elif stage.lacking is not None:
            await caller.tell(caller.say("note-was-blocked"))


async def act(caller: Caller, action: Action, game_id: int | None) -> None:
    async with staging(caller) as stage:
        await caller.bot.host.act(stage, caller.channel_id, action, game_id)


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
        buttons.Action.CONFIRM,
        (what, *arguments),
        caller.say(f"confirm-{what}.yes"),
        discord.ButtonStyle.danger,
    )
    no = Button(buttons.Action.CANCEL, (what,), caller.say("button-cancel"))
    await caller.tell(Letter(caller.say(f"confirm-{what}"), rows=((yes, no),)))


async def publish(caller: Caller, letter: Letter) -> None:
    """A public answer that is no part of a table. If the channel won't take it, the caller gets it."""
    try:
        await caller.publish(letter)
    except REQUEST_ERRORS as error:
        classify(error)
        await deliver(caller, letter)


async def deliver(caller: Caller, letter: Letter) -> None:
    """A private answer with uploads, which says so if they fail."""
    if not await caller.tell(letter):
        await caller.tell(f"{letter.content}\n{caller.say('note-no-upload')}")
