"""`/dni forget` and its confirmation."""

import asyncio
import logging

from discord.ext import commands

from bot.runtime.limits import Limit
from bot.tables.service import FORGETTING_SECONDS
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import ask
from cogs.interactions.routes import after_their_others, button, slash_command
from cogs.messages.buttons import ButtonAction
from data.errors import StorageError

log = logging.getLogger(__name__)


class Privacy(commands.Cog):
    @slash_command
    async def forget(self, caller: Caller) -> None:
        await ask(caller, "forget")

    @button(ButtonAction.CONFIRM, "forget")
    async def forget_confirmed(self, caller: Caller) -> None:
        spend(caller, Limit.FORGET)
        await after_their_others(caller, FORGETTING_SECONDS)  # or one could store them again
        try:
            await caller.bot.tables.forget(caller.user)
        except StorageError as error:
            log.error("%s: an erasure failed: %s", caller, error)
            caller.keep_clicked()
            await caller.tell(caller.say("not-forgotten"))
            return
        caller.bot.names.forget(caller.user)
        await asyncio.to_thread(caller.bot.upkeep.note_erasures)
        await caller.tell(caller.say("forgotten"))
