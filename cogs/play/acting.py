"""Changing the channel's table on a caller's behalf."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables.session import TableChange
from cogs.delivery.live_message import DiscordPresenter
from cogs.interactions.caller import Caller
from data.stored import Game
from game.table import Table


@asynccontextmanager
async def presenting(caller: Caller) -> AsyncIterator[DiscordPresenter]:
    """A presenter for the caller's interaction. Afterwards they hear of anything that hinders the game."""
    presenter = DiscordPresenter(caller.bot, caller)
    try:
        yield presenter
        if presenter.failed:
            await caller.tell(caller.say("note-not-shown"))
    finally:
        if presenter.lacking:
            names = ", ".join(
                caller.say(f"permission-{name}") for name, lacking in presenter.lacking if lacking
            )
            await caller.tell(caller.say("note-permissions", permissions=names))
        elif presenter.lacking is not None:
            await caller.tell(caller.say("note-was-blocked"))


async def act(caller: Caller, change: TableChange, game_id: int | None) -> Game:
    async with presenting(caller) as presenter:
        return await caller.bot.tables.act(presenter, caller.channel_id, change, game_id)


async def amend(caller: Caller, change: TableChange, game_id: int | None) -> Game:
    """Like `act`, but a change that adds no news is stored and not shown."""
    async with presenting(caller) as presenter:
        return await caller.bot.tables.act(presenter, caller.channel_id, change, game_id, quietly=True)


async def open_table(caller: Caller, table: Table, replacing: int | None = None) -> None:
    """Open a lobby. Raises `AbandonedGameError` if the caller must first confirm replacing a game."""
    async with presenting(caller) as presenter:
        await caller.bot.tables.open(presenter, caller.guild_id, caller.channel_id, table, replacing)


async def stop(caller: Caller, change: TableChange, game_id: int) -> Game:
    return await act(caller, change, game_id)


async def reset(caller: Caller, game_id: int, channel_id: int | None = None) -> bool:
    """End a game here or in another channel. False if it could not be read: its channel is not told."""
    presenter = DiscordPresenter(caller.bot, None if channel_id else caller)
    return await caller.bot.tables.reset(presenter, channel_id or caller.channel_id, game_id, caller.user)
