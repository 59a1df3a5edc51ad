"""`/dni forget`."""

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import ask_to_confirm


async def ask_to_forget(caller: Caller) -> None:
    await ask_to_confirm(caller, "forget")


async def forget(caller: Caller) -> None:
    spend(caller, Limit.FORGET)
    await caller.bot.tables.forget(caller.user)
    await caller.tell(caller.say("forgotten"))
