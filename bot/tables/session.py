"""What happens while a channel's lock is held: load, apply, commit, show."""

import logging
from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from bot.runtime import metrics
from bot.runtime.now import now
from bot.tables.presenter import Obstacle, Presenter, Showing, UndeliverableError
from data import games
from data.database import Database
from data.errors import StorageError
from data.stored import Fold, Game
from game import play, rules
from game.table import Event, Phase, Table

log = logging.getLogger(__name__)

TableChange = Callable[[Table, float], Table]

LOTS = SystemRandom()  # colours and computers' whims: nothing that a record must replay
MAX_CARRIED_NOTICES = 6
FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 300


def pass_deadline(table: Table, moment: float) -> Table:
    return play.pass_deadline(table, moment, LOTS)


class TableSession:
    """One holding of a channel's lock. Once a version is committed, nothing here raises."""

    def __init__(self, database: Database, presenter: Presenter) -> None:
        self._database = database
        self._presenter = presenter
        self.touched: dict[int, Game] = {}
        self.stale: list[Fold] = []
        self.server_gone: int | None = None

    async def load(self, channel_id: int) -> Game | None:
        game = await self._database.read(games.in_channel, channel_id)
        if game is None and (ended := await self._database.read(games.unshown_ending, channel_id)):
            await self.catch_up(ended)
        if orphan := self._presenter.orphan(game):
            self.stale.append(orphan)
        return game and self._remember(game)

    async def create(self, guild_id: int, channel_id: int, table: Table) -> Game:
        game = await self._database.commit(games.create, guild_id, channel_id, table, now())
        log.info("%s: lobby opened", game)
        return await self._show(self._remember(game))

    async def apply(self, game: Game, change: TableChange) -> Game:
        """The one way of every move: a command's, a button's, the clock's and a computer's."""
        return await self._show(await self._commit(game, change))

    async def amend(self, game: Game, change: TableChange) -> Game:
        """Like `apply`, but a change that adds no news is only stored."""
        table = change(replace(game.table, news=()), now())
        if table.news:
            return await self.apply(game, lambda *_: table)
        version = game.version + 1
        display = game.display if game.unshown else replace(game.display, version=version)
        amended = replace(game, version=version, table=replace(table, news=game.table.news), display=display)
        await self._database.commit(games.overwrite, game.version, amended)
        return self._remember(amended)

    async def catch_up(self, game: Game) -> Game:
        """Make sure that the channel has the stored version, without posting it twice."""
        return await self._show(game, late=True) if game.unshown else game

    async def stand_in_for_timers(self, game: Game) -> None:
        """Where the bot may only reply, play the computers' turns now, while it can."""
        for _ in range(rules.MAX_PLAYERS):
            seat = game.table.acting
            if (
                self._presenter.timers_can_post
                or not seat
                or seat.attended
                or game.table.paused
                or game.unshown
            ):
                return
            try:
                game = await self.apply(game, pass_deadline)
            except StorageError as error:
                log.warning("%s: a computer's turn waits: %s", game, error)
                return

    async def abandon(self, game: Game) -> Game:
        """End a game whose channel no longer exists."""
        if game.table.phase.live:
            game = await self._commit(game, lambda table, _: table.stopped(Event.CHANNEL_GONE))
        return await self._record(game, Showing(replace(game.display, version=game.version, blocked=False)))

    async def _commit(self, game: Game, change: TableChange) -> Game:
        moment = now()
        table = change(replace(game.table, news=()), moment)
        fresh = table.news
        if game.unshown:
            # What the channel has not heard yet goes out with this. The beginning brings the commitment.
            older, newer = game.table.news[:-MAX_CARRIED_NOTICES], game.table.news[-MAX_CARRIED_NOTICES:]
            table = replace(table, news=(*(n for n in older if n.event is Event.BEGAN), *newer, *fresh))
        advanced = await self._database.commit(games.advance, game, table, fresh, moment)
        if any(notice.turn for notice in fresh):
            metrics.TURNS.labels(table.options.mode.value).inc()
        if table.phase is not game.table.phase:
            log.info("%s: %s", game, table.phase)
        return self._remember(advanced)

    async def _show(self, game: Game, late: bool = False) -> Game:
        # Nobody should lose a turn to a clock that they could not see.
        late_for_clock = late and game.table.acting is not None and not game.table.paused
        shown = replace(game, table=game.table.with_fresh_clock(now())) if late_for_clock else game
        try:
            if late and (found := await self._presenter.find(game)):
                return await self._record(game, found)
            showing = await self._presenter.show(shown, again=late or game.display.failures > 0)
        except UndeliverableError as error:
            log.warning("%s: can't post: %s", game, error)
            return await self._set_back(game, error.obstacle)
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: can't show the table", game)
            return await self._set_back(game, Obstacle.TRANSIENT)
        return await self._record(shown, showing, late_for_clock)

    async def _set_back(self, game: Game, obstacle: Obstacle) -> Game:
        self._presenter.not_shown()
        try:
            if obstacle in (Obstacle.CHANNEL_GONE, Obstacle.SERVER_GONE):
                self.server_gone = game.guild_id if obstacle is Obstacle.SERVER_GONE else None
                return await self.abandon(game)
            if (
                obstacle is Obstacle.THREAD_LOCKED
                and game.table.phase is Phase.PLAYING
                and not game.table.paused
            ):
                game = await self._commit(game, lambda table, at: table.pausing(at, Event.THREAD_LOCKED))
        except StorageError as error:
            log.warning("%s: %s", game, error)
        failures = game.display.failures + 1
        wait = min(FIRST_RETRY_SECONDS * 2 ** min(failures - 1, 10), LAST_RETRY_SECONDS)
        blocked = obstacle is not Obstacle.TRANSIENT
        display = replace(game.display, failures=failures, retry_at=now() + wait, blocked=blocked)
        return await self._record(game, Showing(display))

    async def _record(self, game: Game, showing: Showing, late: bool = False) -> Game:
        game = replace(game, display=showing.display)
        self.stale += showing.stale
        try:
            await self._database.note(games.save_display, game, showing.stale, now(), late)
        except StorageError as error:
            # The row still says "not shown", so recovery will find the message and try this again.
            metrics.ERRORS.labels("storage").inc()
            log.warning("%s: can't record what was shown: %s", game, error)
            return game
        return self._remember(game)

    def _remember(self, game: Game) -> Game:
        self.touched[game.id] = game
        return game
