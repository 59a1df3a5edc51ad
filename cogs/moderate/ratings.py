"""`/dni unrank`."""

from cogs.interactions.caller import Caller
from cogs.interactions.guards import require_manager
from cogs.interactions.replies import ask
from data.queries import players
from game.refusal import Reason, RefusedError


async def ask_to_unrank(caller: Caller, user: int | None) -> None:
    require_manager(caller)
    if user is None:
        ranked = bool(await caller.database.scan(players.leaders, caller.guild_id, 1))
    else:
        player = await caller.database.scan(players.find, caller.guild_id, user)
        ranked = player is not None and player.rating is not None
    if not ranked:
        raise RefusedError(Reason.NOT_RANKED)
    await (ask(caller, "unrank-all") if user is None else ask(caller, "unrank", user=user))


async def unrank(caller: Caller, user: int | None = None) -> None:
    require_manager(caller)
    await caller.database.commit(players.unrank, caller.guild_id, user)
    await caller.tell(caller.say("unranked-all") if user is None else caller.say("unranked", user=str(user)))
