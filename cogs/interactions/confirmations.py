"""Asking in private before something that can't be undone."""

from discord import ButtonStyle

from cogs.interactions.buttons import Button, ButtonAction
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage


async def ask(caller: Caller, what: str, *arguments: str | int, **ids: int) -> None:
    """The button's id holds `what`, the arguments and the `ids`, which the question can also name."""
    question = caller.say(f"confirm-{what}", **{name: str(value) for name, value in ids.items()})
    yes = Button(
        ButtonAction.CONFIRM,
        (what, *arguments, *ids.values()),
        caller.say(f"confirm-{what}.yes"),
        ButtonStyle.danger,
    )
    no = Button(ButtonAction.CANCEL, (what,), caller.say("button-cancel"))
    await caller.tell(OutgoingMessage(question, rows=((yes, no),)))
