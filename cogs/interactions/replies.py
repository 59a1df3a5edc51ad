"""Answers that are no part of a table: confirmations, and messages with uploads."""

import discord

from cogs.delivery.faults import REQUEST_ERRORS, classify
from cogs.interactions import buttons
from cogs.interactions.buttons import Button
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage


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
