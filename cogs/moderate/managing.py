"""What a server's managers may do: `/dni settings` and `/dni unrank`."""

from typing import Any

from cogs.interactions.caller import Caller
from cogs.interactions.guards import require_manager
from cogs.interactions.replies import ask
from cogs.messages import moderate
from data.queries import guilds, players
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.tables.options import NO_CLOCK, require_valid_clock


async def settings(caller: Caller, changes: dict[str, Any]) -> None:
    require_manager(caller, Reason.NOT_MANAGER)
    for clock in ("turn_seconds", "max_turn_seconds"):
        require_valid_clock(changes.get(clock, NO_CLOCK))
    if changes.get("moderator_role") == caller.guild_id:
        raise RefusedError(Reason.EVERYONE_ROLE)
    if "turn_seconds" in changes:  # it also sets the clock of the server's own mode
        mode = changes.get("mode", (await caller.settings()).mode)
        changes = changes | {rules_of(mode).order.clock: changes["turn_seconds"]}
    if changes:
        await caller.bot.database.commit(
            guilds.change_settings, caller.guild_id, changes, caller.bot.clock.now()
        )
    await caller.tell(moderate.summary(caller.language, await caller.settings(), changed=bool(changes)))


async def ask_to_unrank(caller: Caller, user: int | None) -> None:
    require_manager(caller)
    if user is None:
        ranked = bool(await caller.bot.database.scan(players.leaders, caller.guild_id, 1))
    else:
        player = await caller.bot.database.scan(players.find, caller.guild_id, user)
        ranked = player is not None and player.rating is not None
    if not ranked:
        raise RefusedError(Reason.NOT_RANKED)
    await (ask(caller, "unrank-all") if user is None else ask(caller, "unrank", user=user))


async def unrank(caller: Caller, user: int | None = None) -> None:
    require_manager(caller)
    await caller.bot.database.commit(players.unrank, caller.guild_id, user)
    await caller.tell(caller.say("unranked-all") if user is None else caller.say("unranked", user=str(user)))
