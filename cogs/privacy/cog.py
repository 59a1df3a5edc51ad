"""`/dni forget` and its confirmation."""

import logging

from bot.runtime.limits import Limit
from cogs.interactions.boundary import serve
from cogs.interactions.caller import Caller, Interaction
from cogs.interactions.guards import spend
from cogs.interactions.options import slash_command
from cogs.interactions.replies import ask
from cogs.interactions.routes import Route, Subject
from cogs.messages.buttons import ButtonAction
from data.errors import StorageError

log = logging.getLogger(__name__)


async def ask_to_forget(caller: Caller) -> None:
    await ask(caller, "forget")


async def forget(caller: Caller) -> None:
    spend(caller, Limit.FORGET)
    try:
        await caller.bot.tables.forget(caller.user)
    except StorageError as error:
        log.error("%s: an erasure failed: %s", caller, error)
        caller.keep_clicked()
        await caller.tell(caller.say("not-forgotten"))
        return
    caller.bot.names.forget(caller.user)
    await caller.tell(caller.say("forgotten"))


class Privacy(Subject):
    routes = (Route(ButtonAction.CONFIRM, forget, words=("forget",)),)

    @slash_command
    async def forget(self, interaction: Interaction) -> None:
        await serve(interaction, ask_to_forget)
