"""`/dni stats`."""

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.messages.learn import statistics
from data import learners, players

MISSES = 5


async def stats(caller: Caller, user: int) -> None:
    spend(caller, Limit.READ)
    database = caller.bot.database
    player = await database.scan(players.find, caller.guild_id, user)
    progress = await database.scan(learners.progress, caller.guild_id, user)
    misses = await database.scan(learners.most_missed, caller.guild_id, user, MISSES)
    await caller.tell(statistics.personal(caller.language, user, player, progress, misses))
