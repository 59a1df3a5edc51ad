"""Changing a channel's table on a caller's behalf."""

from collections.abc import Callable

from bot.tables.session import TableChange
from cogs.interactions import threads
from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator
from cogs.interactions.replying import ReplyPresenter, presenter_for, why_not_shown
from cogs.messages.play.sides import narrator
from cogs.messages.play.sides.base import Narrator
from cogs.messages.wording import Wording
from data.places import GuildSettings
from data.queries import games, guilds
from data.stored import Game
from game.refusal import Reason, RefusedError
from game.tables.replacing import make_way
from game.tables.table import Table


async def act(caller: Caller, change: TableChange, game_id: int | None) -> Game:
    game = await caller.bot.tables.act(
        ReplyPresenter(caller), caller.channel_id, change, game_id, caller.user
    )
    return await _save_name_and_warn(caller, game)


async def amend(
    caller: Caller, change: TableChange, game_id: int | None, words: Callable[[Narrator, Table], str]
) -> Game:
    """A change that a crowd may be making too. `words` gives its private answer, from the table before it."""
    found: list[Table] = []

    def changed(table: Table, now: float) -> Table:
        found.append(table)
        return change(table, now)

    def confirm(table: Table) -> str:
        wording = Wording.of(table.options).read_in(caller.language)
        return words(narrator(table, wording), found[-1]) if found else ""

    presenter = ReplyPresenter(caller, confirm)
    game = await caller.bot.tables.amend(presenter, caller.channel_id, changed, game_id, caller.user)
    if confirmation := confirm(game.table):
        await caller.tell(confirmation)
    return await _save_name_and_warn(caller, game)


async def stop(caller: Caller, change: TableChange, game_id: int) -> Game:
    """Like `act`, for a change that ends the game: it takes effect even behind a post that hangs."""
    game = await caller.bot.tables.stop(ReplyPresenter(caller), caller.channel_id, change, game_id)
    return await _save_name_and_warn(caller, game)


async def reset(caller: Caller, game_id: int, channel_id: int | None = None) -> bool:
    """End a game here or in another channel. False if it could not be read: its channel is not told."""
    channel_id = channel_id or caller.channel_id
    if not await caller.bot.tables.reset(presenter_for(caller, channel_id), channel_id, game_id, caller.user):
        return False
    if game := await caller.bot.database.read(games.by_id, game_id):
        await _save_name_and_warn(caller, game)
    return True


async def open_table(caller: Caller, table: Table, replacing: int | None = None) -> Game:
    """Open a lobby, in a new thread if the server likes. May raise `AbandonedGameError`."""
    settings = await caller.bot.database.read(guilds.settings, caller.guild_id)
    if not wants_thread(settings, table, replacing):
        return await _open(caller, caller.channel_id, table, replacing)
    thread = await threads.create(caller, table.options.language)
    if isinstance(thread, threads.NoThread):
        game = await _open(caller, caller.channel_id, table, None)
        await caller.tell(thread.why)
    else:
        try:
            game = await _open(caller, thread.id, table, None)
        except Exception:
            await threads.discard(caller, thread)
            raise
        await threads.invite(caller, thread)
    return game


def wants_thread(settings: GuildSettings, table: Table, replacing: int | None) -> bool:
    return settings.threads and replacing is None and table.rematch_of is None


async def _open(caller: Caller, channel_id: int, table: Table, replacing: int | None) -> Game:
    presenter, moderator = presenter_for(caller, channel_id), await is_moderator(caller)

    def ending(old: Table, now: float) -> Table:
        if table.rematch_of and not old.match:  # a second tap on Rematch meets the lobby of the first
            raise RefusedError(Reason.LOBBY_OPEN)
        return make_way(old, caller.user, moderator, now)

    game = await caller.bot.tables.open(presenter, caller.guild_id, channel_id, table, ending, replacing)
    return await _save_name_and_warn(caller, game)


async def _save_name_and_warn(caller: Caller, game: Game) -> Game:
    await caller.bot.names.keep(game, caller.user)
    if game.unshown:
        await caller.tell(why_not_shown(caller, game.display))
    return game


async def ended_game(caller: Caller, game_id: int) -> Game:
    game = await caller.bot.database.read(games.by_id, game_id)
    if not game:
        raise RefusedError(Reason.GAME_GONE)
    if game.guild_id != caller.guild_id or game.table.phase.live:
        raise RefusedError(Reason.NO_FINISHED_GAME)
    return game


def wording_for(caller: Caller, game: Game) -> Wording:
    return Wording.of(game.table.options).read_in(caller.language)
