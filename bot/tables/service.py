"""Every change to a game passes through here, one at a time for each channel."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.runtime.now import now
from bot.tables.presenter import Presenter
from bot.tables.session import TableChange, TableSession, pass_deadline
from data import erasure, folds, games, guilds
from data.database import Database
from data.errors import StorageError, UnreadableGameError
from data.stored import POSTING_SECONDS, Fold, Game
from game.refusal import Reason, RefusedError
from game.table import Event, Phase, Table

log = logging.getLogger(__name__)

FOLD_ATTEMPTS = 8
FOLD_RETRY_SECONDS = 5


class AbandonedGameError(Exception):
    """The channel has a game that anyone may replace, once they confirm."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id


class TableService:
    def __init__(self, database: Database, wake_at: Callable[[float], None]) -> None:
        self._database = database
        self._wake_at = wake_at
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.busy_channels: set[int] = set()
        self.busy_folds: set[int] = set()

    async def open(
        self, presenter: Presenter, guild_id: int, channel_id: int, table: Table, replacing: int | None = None
    ) -> None:
        """Open a lobby. An abandoned game gives way only if `replacing` names it."""
        async with self._session(presenter, channel_id) as session:
            try:
                game = await session.load(channel_id)
            except UnreadableGameError as error:
                if error.game_id != replacing:
                    raise AbandonedGameError(error.game_id) from None
                await self._database.commit(games.stop_unreadable, error.game_id)
                game = None
            if game and replacing not in (None, game.id):
                raise RefusedError(Reason.OLD_GAME)
            if game and (game.table.phase is Phase.LOBBY or now() < game.table.replaceable_at):
                await session.catch_up(game)
                raise RefusedError(
                    Reason.LOBBY_OPEN if game.table.phase is Phase.LOBBY else Reason.GAME_RUNNING
                )
            if game and replacing is None:
                raise AbandonedGameError(game.id)
            if game:
                await session.apply(game, lambda old, _: old.stopped(Event.REPLACED, table.host))
            await session.create(guild_id, channel_id, table)

    async def act(
        self,
        presenter: Presenter,
        channel_id: int,
        change: TableChange,
        game_id: int | None = None,
        quietly: bool = False,
    ) -> Game:
        """Apply someone's change to the channel's game, which must be `game_id` if a button named one."""
        async with self._session(presenter, channel_id) as session:
            game = await session.load(channel_id)
            if game_id is not None and (game is None or game.id != game_id):
                raise RefusedError(Reason.OLD_GAME)
            game = game and await session.catch_up(game)
            if game is None or not game.table.phase.live:
                raise RefusedError(Reason.NO_GAME)
            try:
                game = await (session.amend if quietly else session.apply)(game, change)
            finally:
                await session.stand_in_for_timers(game)
            return game

    async def reset(self, presenter: Presenter, channel_id: int, game_id: int, by: int) -> bool:
        """Stop a game, even one that can't be read. False in that case: the channel has not been told."""
        try:
            await self.act(presenter, channel_id, lambda table, _: table.stopped(Event.RESET, by), game_id)
        except UnreadableGameError as error:
            if error.game_id != game_id or not await self._database.commit(games.stop_unreadable, game_id):
                raise RefusedError(Reason.OLD_GAME) from None
            return False
        return True

    async def wake(self, presenter: Presenter, game_id: int, channel_id: int) -> None:
        """Do what is due unasked: show what was stored, or else pass a deadline."""
        async with self._session(presenter, channel_id) as session:
            try:
                game = await self._database.read(games.by_id, game_id)
            except UnreadableGameError:
                log.exception("game %d in channel %d waits for a reset", game_id, channel_id)
                await self._database.note(games.let_sleep, game_id)
                return
            if game and game.unshown:
                await session.catch_up(game)
            elif game and game.table.deadline is not None and game.table.deadline <= now():
                await session.apply(game, pass_deadline)

    async def channel_gone(self, presenter: Presenter, channel_id: int) -> None:
        async with self._session(presenter, channel_id) as session:
            try:
                if game := await session.load(channel_id):
                    await session.abandon(game)
            except UnreadableGameError as error:
                await self._database.commit(games.stop_unreadable, error.game_id)

    async def server_gone(self, presenter: Presenter, guild_id: int) -> None:
        """End the server's games and start the countdown to deleting its data."""
        for channel_id in await self._database.scan(games.live_channels, guild_id):
            await self.channel_gone(presenter, channel_id)
        await self._database.commit(guilds.mark_removed, guild_id, now())

    async def forget(self, user_id: int) -> None:
        """Erase a user. Each table that they leave is then shown by its own process's scheduler."""
        for game_id, channel_id in await self._database.scan(erasure.games_naming, user_id):
            async with self._lock(channel_id):
                await self._database.note(erasure.erase_from_game, game_id, user_id, now())
        await self._database.commit(erasure.erase_the_rest, user_id)
        await self._database.erase_old_pages()
        self._wake_at(now())

    async def fold(self, presenter: Presenter, fold: Fold) -> None:
        self.busy_folds.add(fold.message_id)
        try:
            if await presenter.fold(fold) or fold.attempts >= FOLD_ATTEMPTS:
                await self._database.note(folds.remove, fold.message_id)
            else:
                retry_at = now() + FOLD_RETRY_SECONDS * 2**fold.attempts
                await self._database.note(folds.postpone, fold.message_id, retry_at)
                self._wake_at(retry_at)
        finally:
            self.busy_folds.discard(fold.message_id)

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    @asynccontextmanager
    async def _session(self, presenter: Presenter, channel_id: int) -> AsyncIterator[TableSession]:
        session = TableSession(self._database, presenter)
        try:
            async with self._lock(channel_id):
                self.busy_channels.add(channel_id)
                try:
                    yield session
                except Exception as error:
                    for game in session.touched.values():
                        error.add_note(str(game))  # for the log
                    raise
                finally:
                    self.busy_channels.discard(channel_id)
                    for game in session.touched.values():
                        if game.wake_at is not None:
                            self._wake_at(game.wake_at)
        finally:
            # After the lock, so that the next player never waits for tidying.
            await self._tidy(presenter, session)

    async def _tidy(self, presenter: Presenter, session: TableSession) -> None:
        try:
            for fold in session.stale:
                await self.fold(presenter, fold)
            if session.server_gone:
                await self.server_gone(presenter, session.server_gone)
        except StorageError as error:
            log.warning("tidying is left for later: %s", error)
            self._wake_at(now() + POSTING_SECONDS)
