"""Answers that are no part of a table: public ones, private ones with uploads, and confirmations."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import ButtonStyle

from bot.discord_api.requests import RequestError
from cogs.delivery.sending import post_in_channel, send
from cogs.interactions.caller import Caller
from cogs.interactions.replying import posts
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.outgoing import OutgoingMessage


async def publish(
    caller: Caller,
    outgoing: OutgoingMessage,
    nameless: Callable[[], Awaitable[OutgoingMessage]] | None = None,
) -> None:
    """A public answer that is no part of a table. If the channel won't take it, the caller gets it.

    `nameless` draws its picture again without people's names, in case AutoMod refuses those.
    """

    async def redraw(without_names: bool) -> OutgoingMessage:
        return await nameless() if nameless and without_names else outgoing

    in_channel = partial(post_in_channel, caller.bot, caller.channel_id, str(caller.interaction.id))
    try:
        ways = posts(caller, in_channel, channel_first=True)
        await send(caller.bot, caller.guild_id, ways, outgoing, redraw=redraw if nameless else None)
    except RequestError:
        await deliver(caller, outgoing)


async def deliver(caller: Caller, outgoing: OutgoingMessage) -> None:
    """A private answer with uploads, which says so if they fail."""
    if not await caller.tell(outgoing):
        await caller.tell(f"{outgoing.content}\n{caller.say('note-no-upload')}")


async def ask(caller: Caller, what: str, *arguments: str | int, **named: str | int) -> None:
    """Ask in private before something that can't be undone.

    The button's id holds `what`, the arguments, and the numbers among those that the question has `named`.
    """
    question = caller.say(f"confirm-{what}", **{name: str(value) for name, value in named.items()})
    yes = Button(
        ButtonAction.CONFIRM,
        (what, *arguments, *(value for value in named.values() if isinstance(value, int))),
        caller.say(f"confirm-{what}.yes"),
        ButtonStyle.danger,
    )
    no = Button(ButtonAction.CANCEL, (what,), caller.say("button-cancel"))
    await caller.tell(OutgoingMessage(question, rows=((yes, no),)))
