"""What moderators and server managers may do."""

from typing import Any

from cogs.interactions.caller import Caller
from cogs.interactions.replies import act, ask_to_confirm, is_moderator, presenting, publish
from cogs.messages.moderate import settings as settings_message
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import mention
from data import games, guilds
from data.errors import UnreadableGameError
from game import seating
from game.options import NO_CLOCK, require_valid_clock
from game.refusal import Reason, RefusedError


async def ask_to_reset(caller: Caller) -> None:
    await _require_moderator(caller)
    try:
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    except UnreadableGameError as error:
        await ask_to_confirm(caller, "reset", error.game_id)
        return
    if not game:
        raise RefusedError(Reason.NO_GAME)
    await ask_to_confirm(caller, "reset", game.id)


async def reset(caller: Caller, game_id: int) -> None:
    await _require_moderator(caller)
    async with presenting(caller) as presenter:
        announced = await caller.bot.tables.reset(presenter, caller.channel_id, game_id, caller.user)
    if not announced:
        await publish(caller, OutgoingMessage(caller.say("news-reset", by=mention(caller.user))))


async def kick(caller: Caller, target: int) -> None:
    moderator = await is_moderator(caller)
    await act(caller, lambda table, now: seating.kick(table, target, caller.user, moderator, now), None)


async def settings(caller: Caller, changes: dict[str, Any]) -> None:
    held = caller.interaction.permissions
    if not (held.manage_guild or held.administrator):
        raise RefusedError(Reason.NOT_MANAGER)
    require_valid_clock(changes.get("turn_seconds", NO_CLOCK))
    if changes.get("moderator_role") == caller.guild_id:
        raise RefusedError(Reason.EVERYONE_ROLE)
    if changes:
        current = await caller.bot.database.commit(guilds.change_settings, caller.guild_id, changes)
    else:
        current = await caller.bot.database.read(guilds.settings, caller.guild_id)
    await caller.tell(settings_message.summary(caller.language, current, changed=bool(changes)))


async def _require_moderator(caller: Caller) -> None:
    if not await is_moderator(caller):
        raise RefusedError(Reason.NOT_MODERATOR)
