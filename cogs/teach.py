"""A party's report for its host, and each member's own results."""

import asyncio

from discord.ext import commands

from bot.runtime.limits import Limit
from cogs.interactions.acting import ended_game, wording_for
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import deliver
from cogs.interactions.routes import button
from cogs.messages.buttons import ButtonAction
from cogs.messages.play.report import scores, summaries
from data.queries import reports
from game.refusal import Reason, RefusedError


class Teach(commands.Cog):
    @button(ButtonAction.REPORT)
    async def report(self, caller: Caller, game_id: int) -> None:
        spend(caller, Limit.READ)
        game = await ended_game(caller, game_id)
        if caller.user != game.table.host:
            raise RefusedError(Reason.NOT_YOUR_REPORT)
        tallies = await caller.bot.database.scan(reports.of_game, game_id)
        names = await caller.bot.names.of(caller.guild_id, scores.teams(game.table, tallies))
        wording, locale = wording_for(caller, game), caller.interaction.locale.value
        await deliver(
            caller, await asyncio.to_thread(summaries.for_host, wording, game, tallies, names, locale)
        )

    @button(ButtonAction.RESULTS)
    async def own_results(self, caller: Caller, game_id: int) -> None:
        spend(caller, Limit.READ)
        game = await ended_game(caller, game_id)
        tallies = await caller.bot.database.read(reports.of_person, caller.guild_id, caller.user, game_id)
        await caller.tell(summaries.for_member(wording_for(caller, game), game, caller.user, tallies))
