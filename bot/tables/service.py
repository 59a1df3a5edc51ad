"""Every change to a game passes through here, one at a time for each channel."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.discord_api.requests import RequestError
from bot.runtime.admission import Admission
from bot.runtime.clock import Clock
from bot.tables.batch import Amendment, Batch
from bot.tables.session import Presenter, TableChange, TableSession, pass_deadline
from data.database import Database
from data.errors import StorageError, UnreadableGameError
from data.queries import archive, erasure, games, guilds
from data.stored import POSTING_SECONDS, Fold, Game
from game.refusal import Reason, RefusedError
from game.tables import play
from game.tables.replacing import abandon
from game.tables.table import Event, Table

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8  # the longest wait for a channel's lock
SECONDS_FOR_EACH_AHEAD = 0.1  # a party's answers make a long line that is not stuck
FORGETTING_SECONDS = 60  # an erasure outwaits a post that hangs
FOLD_ATTEMPTS = 8
FOLD_RETRY_SECONDS = 5


class ChannelBusyError(Exception):
    """An earlier change is still being shown. Nothing was done."""


class AbandonedGameError(Exception):
    """The channel has a game that the caller may replace, once they confirm."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id


class TableService:
    def __init__(
        self, database: Database, admission: Admission, clock: Clock, wake_at: Callable[[float], None]
    ) -> None:
        self._database = database
        self._admission = admission
        self._clock = clock
        self._wake_at = wake_at
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._amendments: dict[int, list[Amendment]] = {}  # by channel, oldest first
        self.busy: Counter[int] = Counter()  # how many are at work on each channel or old board, by its id

    async def open(
        self,
        presenter: Presenter,
        guild_id: int,
        channel_id: int,
        table: Table,
        make_way: TableChange,
        replacing: int | None = None,
    ) -> Game:
        """Open a lobby. The channel's game is ended by `make_way`, and only if `replacing` names it."""
        async with self._session(presenter, channel_id) as session:
            await self._make_room(session, channel_id, make_way, replacing)
            return await session.create(guild_id, channel_id, table)

    async def act(
        self, presenter: Presenter, channel_id: int, change: TableChange, game_id: int | None, by: int
    ) -> Game:
        """Apply someone's change to the channel's game, which must be `game_id` if a button named one."""
        async with self._session(presenter, channel_id) as session:
            game = await self._load_shown(session, channel_id, change, game_id, by)
            return await session.play_computers(await session.apply(game, change))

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
            if waiting[0] is not own and channel_id in self.busy:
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
                return await session.play_computers(stored)
        except ChannelBusyError:
            if stored := await own.stored():
                return stored
            raise
        finally:
            waiting.remove(own)
            if not waiting:
                del self._amendments[channel_id]

    async def stop(self, presenter: Presenter, channel_id: int, change: TableChange, game_id: int) -> Game:
        """Apply a change that ends the game. Behind a post that hangs it is stored now, and shown later."""
        try:
            async with self._session(presenter, channel_id) as session:
                return await session.apply(await self._load_live(session, channel_id, game_id), change)
        except ChannelBusyError:
            # Every write names the version that it loaded, so the lock's holder can't undo this.
            session = TableSession(self._database, presenter, self._admission, self._clock)
            stopped = await session.commit(await self._load_live(session, channel_id, game_id), change)
            self._wake_at(self._clock.now())
            return stopped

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
            if game and self._clock.runs_in(game.guild_id):
                await self._do_what_is_due(session, game)

    async def channel_gone(self, presenter: Presenter, channel_id: int) -> None:
        async with self._session(presenter, channel_id) as session:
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
        async with AsyncExitStack() as held:
            for channel_id in sorted({channel_id for _, channel_id in named}):
                await held.enter_async_context(self._locked(channel_id, FORGETTING_SECONDS))
            await self._database.commit(
                erasure.erase, [game_id for game_id, _ in named], user_id, self._clock.now()
            )
        await self._database.erase_old_pages()
        self._wake_at(self._clock.now())

    async def fold(self, presenter: Presenter, fold: Fold) -> None:
        with self._at_work(fold.message_id):
            try:
                await presenter.fold(fold)
            except RequestError as error:
                if error.passing and fold.attempts < FOLD_ATTEMPTS:
                    retry_at = self._clock.now() + FOLD_RETRY_SECONDS * 2**fold.attempts
                    await self._database.commit_unsynced(games.postpone_fold, fold.message_id, retry_at)
                    self._wake_at(retry_at)
                    return
            await self._database.commit_unsynced(games.remove_fold, fold.message_id)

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
        if not game.table.match:
            game = await session.show(game)  # a refusal will point to this lobby
        # A refusal comes before the question.
        make_way(game.table if game.unshown else session.with_fair_clock(game), self._clock.now())
        if replacing is None:
            raise AbandonedGameError(game.id)
        await session.apply(game, make_way)

    async def _load_live(self, session: TableSession, channel_id: int, game_id: int | None) -> Game:
        game = await session.load(channel_id)
        if game_id is not None and not (game and game.is_meant_by(game_id)):
            known = await self._database.read(archive.has_game, game_id)
            raise RefusedError(Reason.OLD_GAME if known else Reason.GAME_GONE)
        if game is None:
            raise RefusedError(Reason.NO_GAME)
        return game

    async def _load_shown(
        self, session: TableSession, channel_id: int, change: TableChange, game_id: int | None, by: int
    ) -> Game:
        """The channel's game, with whatever its players have not seen yet shown first."""
        game = await self._load_live(session, channel_id, game_id)
        if game.unshown:
            if by not in (game.table.host, *game.table.people):  # an outsider's refusal sets nothing going
                change(session.with_fair_clock(game), self._clock.now())
            game = await session.play_computers(await session.show(game))
            if not game.table.phase.live:
                raise RefusedError(Reason.NO_GAME)
        return game

    async def _do_what_is_due(self, session: TableSession, game: Game) -> None:
        def is_due(moment: float | None) -> bool:
            return moment is not None and moment <= self._clock.now()

        table = game.table if game.unshown else session.with_fair_clock(game)
        if table.phase.live and is_due(table.expires_at):
            await session.apply(game, abandon)
        elif game.unshown:
            await session.show(game)
        elif is_due(table.deadline):
            await session.apply(game, pass_deadline)
        elif game.settings.notify and is_due(play.remind_at(table)):
            await session.apply(game, lambda waiting, _: play.remind(waiting))
        elif is_due(game.display.refresh_at):
            await session.refresh(game)
        else:
            await session.renew_clock(game)

    @asynccontextmanager
    async def _session(self, presenter: Presenter, channel_id: int) -> AsyncIterator[TableSession]:
        session = TableSession(self._database, presenter, self._admission, self._clock)
        try:
            async with self._locked(
                channel_id, PATIENCE_SECONDS + self.busy[channel_id] * SECONDS_FOR_EACH_AHEAD
            ):
                yield session
        except Exception as error:
            for game in session.touched.values():
                error.add_note(str(game))  # for the log
            raise
        finally:
            for game in session.touched.values():
                if (moment := game.wake_at) is not None:
                    self._wake_at(moment)
            try:  # after the lock, so that the next player never waits for it
                for fold in session.stale:
                    await self.fold(presenter, fold)
                if session.server_gone:
                    await self.server_gone(presenter, session.server_gone)
            except StorageError as error:
                log.warning("old boards are left for later: %r", error)
                self._wake_at(self._clock.now() + POSTING_SECONDS)

    @asynccontextmanager
    async def _locked(self, channel_id: int, patience: float) -> AsyncIterator[None]:
        lock = self._locks.setdefault(channel_id, asyncio.Lock())
        with self._at_work(channel_id):
            try:
                async with asyncio.timeout(patience):
                    await lock.acquire()
            except TimeoutError:
                raise ChannelBusyError from None
            try:
                yield
            finally:
                lock.release()

    @contextmanager
    def _at_work(self, on: int) -> Iterator[None]:
        self.busy[on] += 1
        try:
            yield
        finally:
            self.busy[on] -= 1
            if not self.busy[on]:
                del self.busy[on]
