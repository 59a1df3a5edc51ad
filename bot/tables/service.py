"""Every change to a game passes through here, one at a time for each channel."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, nullcontext
from weakref import WeakValueDictionary

from bot.runtime.admission import Admission
from bot.runtime.clock import Clock
from bot.runtime.outages import Outages
from bot.tables.batch import Amendment, Batch
from bot.tables.channel_lock import ChannelBusyError, ChannelLock
from bot.tables.presenter import Presenter, TableChange
from bot.tables.session import ASIDE_SECONDS, TableSession, pass_deadline
from data.database import Database
from data.errors import StorageError, UnreadableGameError
from data.queries import archive, erasure, folds, games, guilds
from data.stored import POSTING_SECONDS, Fold, Game
from game.refusal import Reason, RefusedError
from game.tables.table import Event, Phase, Table

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8  # the longest wait for a channel's lock
URGENT_FOLD_SECONDS = 2
FOLD_ATTEMPTS = 8
FOLD_RETRY_SECONDS = 5


class AbandonedGameError(Exception):
    """The channel has a game that the caller may replace, once they confirm."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id


class TableService:
    def __init__(
        self,
        database: Database,
        admission: Admission,
        clock: Clock,
        outages: Outages,
        wake_at: Callable[[float], None],
        notice_outage: Callable[[int], Awaitable[None]] | None = None,
    ) -> None:
        """`notice_outage` makes sure that a server can be heard, before someone there is timed out."""
        self._database = database
        self._admission = admission
        self._clock = clock
        self._outages = outages
        self._wake_at = wake_at
        self._notice_outage = notice_outage
        self._locks: WeakValueDictionary[int, ChannelLock] = WeakValueDictionary()
        self._amendments: dict[int, list[Amendment]] = {}  # by channel, oldest first
        self.busy_channels: set[int] = set()
        self.busy_folds: set[int] = set()

    async def open(
        self,
        presenter: Presenter,
        guild_id: int,
        channel_id: int,
        table: Table,
        make_way: TableChange,
        replacing: int | None = None,
    ) -> Game:
        """Open a lobby. `make_way` ends the channel's game or refuses to, and `replacing` must name that."""
        async with self._session(presenter, channel_id) as session:
            await self._make_room(session, channel_id, make_way, replacing)
            return await session.create(guild_id, channel_id, table)

    async def act(
        self,
        presenter: Presenter,
        channel_id: int,
        change: TableChange,
        game_id: int | None = None,
        by: int | None = None,
    ) -> Game:
        """Apply someone's change to the channel's game, which must be `game_id` if a button named one."""
        async with self._session(presenter, channel_id) as session:
            game = await self._load_shown(session, channel_id, change, game_id, by)
            return await session.follow_through(await session.apply(game, change))

    async def amend(
        self, presenter: Presenter, channel_id: int, change: TableChange, game_id: int | None, by: int
    ) -> Game:
        """Like `act`, for a change that a crowd may make at once. Those that wait together share a commit.

        A crowded lobby's changes are shown soon, together, and so are changes that add no news.
        """
        own = Amendment(change, game_id)
        waiting = self._amendments.setdefault(channel_id, [])
        waiting.append(own)
        try:
            if waiting[0] is not own and self._lock(channel_id).taken:
                await presenter.accept(None, None)  # not while holding the lock, or a crowd would take turns
                own.batchable = True
            async with self._session(presenter, channel_id) as session:
                if stored := await own.stored():
                    return stored
                own.batchable = False
                game = await self._load_shown(session, channel_id, change, game_id, by)
                batch = Batch(own, waiting, game.id)
                try:
                    stored = await session.amend(game, batch)
                finally:
                    batch.report(stored)
                return await session.follow_through(stored)
        except ChannelBusyError:
            if stored := await own.stored():
                return stored
            raise
        finally:
            waiting.remove(own)
            if not waiting:
                del self._amendments[channel_id]

    async def stop(self, presenter: Presenter, channel_id: int, change: TableChange, game_id: int) -> Game:
        """Apply a change that ends the game, promptly even if an earlier post hangs."""
        async with self._session(presenter, channel_id, urgent=True) as session:
            game = await self._load_live(session, channel_id, game_id)
            return await session.apply(game, change, ASIDE_SECONDS)

    async def reset(self, presenter: Presenter, channel_id: int, game_id: int, by: int) -> bool:
        """Stop a game, even one that can't be read. False in that case: the channel has not been told."""
        try:
            await self.stop(presenter, channel_id, lambda table, _: table.stopped(Event.RESET, by), game_id)
        except UnreadableGameError as error:
            if error.game_id != game_id or not await self._database.commit(games.stop_unreadable, game_id):
                raise RefusedError(Reason.OLD_GAME) from None
            return False
        return True

    async def wake(self, presenter: Presenter, game_id: int, channel_id: int) -> None:
        """Do what is due unasked."""
        async with self._session(presenter, channel_id) as session:
            try:
                game = await self._database.read(games.by_id, game_id)
            except UnreadableGameError:
                log.exception("game %d in channel %d waits for a reset", game_id, channel_id)
                await self._database.commit_unsynced(games.let_sleep, game_id)
                return
            if game:
                await self._do_what_is_due(session, game)

    async def channel_gone(self, presenter: Presenter, channel_id: int) -> None:
        async with self._session(presenter, channel_id, urgent=True) as session:
            try:
                if game := await self._database.read(games.in_channel, channel_id):
                    await session.abandon(game)
            except UnreadableGameError as error:
                await self._database.commit(games.stop_unreadable, error.game_id)

    async def server_gone(self, presenter: Presenter, guild_id: int) -> None:
        """End the server's games and start the countdown to deleting its data."""
        for channel_id in await self._database.scan(games.live_channels, guild_id):
            await self.channel_gone(presenter, channel_id)
        await self._database.commit(guilds.mark_removed, guild_id, self._clock.now())

    async def forget(self, user_id: int) -> None:
        """Erase a user, wholly or not at all. Each table that they leave is shown by its own scheduler."""
        named = await self._database.scan(erasure.games_naming, user_id)
        locks = [self._lock(channel_id) for channel_id in sorted({channel_id for _, channel_id in named})]
        with ExitStack() as held:
            for lock in locks:
                held.enter_context(lock.hurried())
            for lock in locks:
                await lock.acquire(PATIENCE_SECONDS)
                held.callback(lock.release)
            await self._database.commit(
                erasure.erase, [game_id for game_id, _ in named], user_id, self._clock.now()
            )
        await self._database.erase_old_pages()
        self._wake_at(self._clock.now())

    async def fold(self, presenter: Presenter, fold: Fold) -> None:
        self.busy_folds.add(fold.message_id)
        try:
            if await presenter.fold(fold) or fold.attempts >= FOLD_ATTEMPTS:
                await self._database.commit_unsynced(folds.remove, fold.message_id)
            else:
                retry_at = self._clock.now() + FOLD_RETRY_SECONDS * 2**fold.attempts
                await self._database.commit_unsynced(folds.postpone, fold.message_id, retry_at)
                self._wake_at(retry_at)
        finally:
            self.busy_folds.discard(fold.message_id)

    async def _make_room(
        self, session: TableSession, channel_id: int, make_way: TableChange, replacing: int | None
    ) -> None:
        """Leave the channel with no live game, or raise."""
        try:
            game = await session.load(channel_id)
        except UnreadableGameError as error:
            if error.game_id != replacing:
                raise AbandonedGameError(error.game_id) from None
            await self._database.commit(games.stop_unreadable, error.game_id)
            return
        if game is None:
            return
        if replacing not in (None, game.id):
            raise RefusedError(Reason.OLD_GAME)
        if game.table.phase is Phase.LOBBY:
            game = await session.catch_up(game)
        # A refusal comes before the question.
        make_way(game.table if game.unshown else session.with_time_back(game), self._clock.now())
        if replacing is None:
            raise AbandonedGameError(game.id)
        await session.apply(game, make_way)

    async def _load_live(self, session: TableSession, channel_id: int, game_id: int | None) -> Game:
        game = await session.load(channel_id)
        if game_id is not None and (game is None or game.id != game_id):
            stored = await self._database.read(archive.has_game, game_id)
            raise RefusedError(Reason.OLD_GAME if stored else Reason.GAME_GONE)
        return _require_live(game)

    async def _load_shown(
        self, session: TableSession, channel_id: int, change: TableChange, game_id: int | None, by: int | None
    ) -> Game:
        """The channel's game, with whatever its players have not seen yet shown first."""
        game = await self._load_live(session, channel_id, game_id)
        if not game.unshown:
            return game
        if by is not None and by not in (game.table.host, *game.table.people):
            change(
                session.with_time_back(game), self._clock.now()
            )  # an outsider's refusal sets nothing going
        return _require_live(await session.follow_through(await session.catch_up(game)))

    async def _do_what_is_due(self, session: TableSession, game: Game) -> None:
        table = game.table if game.unshown else session.with_time_back(game)
        if table.phase.live and table.expires_at <= self._clock.now():
            await session.apply(game, lambda forsaken, _: forsaken.stopped(Event.ABANDONED))
        elif game.unshown:
            await session.catch_up(game)
        elif table.deadline is not None and table.deadline <= self._clock.now():
            if self._notice_outage and table.waits_for_people:
                await self._notice_outage(game.guild_id)
            if not self._outages.hinder(game.guild_id):
                await session.apply(game, pass_deadline)
        elif game.display.refresh_at and game.display.refresh_at <= self._clock.now():
            await session.refresh(game)
        else:
            await session.review(game)

    def _lock(self, channel_id: int) -> ChannelLock:
        return self._locks.get(channel_id) or self._locks.setdefault(channel_id, ChannelLock())

    @asynccontextmanager
    async def _session(
        self, presenter: Presenter, channel_id: int, urgent: bool = False
    ) -> AsyncIterator[TableSession]:
        lock = self._lock(channel_id)
        with lock.hurried() if urgent else nullcontext():
            await lock.acquire(PATIENCE_SECONDS)
        self.busy_channels.add(channel_id)
        session = TableSession(self._database, presenter, self._admission, self._clock, self._outages, lock)
        try:
            yield session
        except Exception as error:
            for game in session.touched.values():
                error.add_note(str(game))  # for the log
            raise
        finally:
            self.busy_channels.discard(channel_id)
            lock.release()
            for game in session.touched.values():
                if (moment := game.wake_at) is not None:
                    self._wake_at(moment)
            # After the lock, so that the next player never waits for it.
            await self._clear_up(presenter, session, URGENT_FOLD_SECONDS if urgent else None)

    async def _clear_up(self, presenter: Presenter, session: TableSession, seconds: float | None) -> None:
        try:
            async with asyncio.timeout(seconds) if seconds else nullcontext():
                for fold in session.stale:
                    await self.fold(presenter, fold)
            if session.server_gone:
                await self.server_gone(presenter, session.server_gone)
        except (StorageError, TimeoutError) as error:
            log.warning("old boards are left for later: %r", error)
            self._wake_at(self._clock.now() + POSTING_SECONDS)


def _require_live(game: Game | None) -> Game:
    if game is None or not game.table.phase.live:
        raise RefusedError(Reason.NO_GAME)
    return game
