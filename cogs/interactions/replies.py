"""Answers that are no part of a table: public ones, private ones with uploads, and confirmations."""

from discord import ButtonStyle

from bot.tables.presenter import UndeliverableError
from cogs.delivery.posting import Posting, post
from cogs.delivery.ways import senders
from cogs.interactions.caller import Caller
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.outgoing import OutgoingMessage


async def publish(caller: Caller, outgoing: OutgoingMessage) -> None:
    """A public answer that is no part of a table. If the channel won't take it, the caller gets it."""
    posting = Posting(outgoing, None, str(caller.interaction.id), _nowhere)
    try:
        await post(caller.bot.link, caller.guild_id, posting, senders(caller, channel_first=True))
    except UndeliverableError:
        await deliver(caller, outgoing)


async def _nowhere() -> None:
    """Such an answer has no mark to be found by."""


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
