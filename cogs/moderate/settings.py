"""`/dni settings`."""

from typing import Any

from cogs.interactions.caller import Caller
from cogs.interactions.guards import require_manager
from cogs.messages.moderate import settings as settings_message
from data.queries import guilds
from game.refusal import Reason, RefusedError
from game.tables.options import NO_CLOCK, require_valid_clock


async def settings(caller: Caller, changes: dict[str, Any]) -> None:
    require_manager(caller, Reason.NOT_MANAGER)
    for clock in ("turn_seconds", "max_turn_seconds"):
        require_valid_clock(changes.get(clock, NO_CLOCK))
    if changes.get("moderator_role") == caller.guild_id:
        raise RefusedError(Reason.EVERYONE_ROLE)
    if "turn_seconds" in changes and changes.get("mode", (await caller.settings()).mode).rules.together:
        changes = changes | {"round_seconds": changes["turn_seconds"]}  # the clock of the server's own mode
    if changes:
        await caller.database.commit(guilds.change_settings, caller.guild_id, changes)
    await caller.tell(
        settings_message.summary(caller.language, await caller.settings(), changed=bool(changes))
    )
