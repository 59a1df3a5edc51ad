"""What happens while a channel's lock is held: load, apply, commit, show."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from bot.runtime import metrics
from bot.runtime.now import now
from bot.runtime.outages import Outages
from bot.tables import lost_time, setbacks
from bot.tables.channel_lock import ChannelLock
from bot.tables.presenter import Obstacle, Presenter, Showing, UndeliverableError
from data.database import Database
from data.errors import StorageError
from data.queries import folds, games
from data.stored import Fold, Game
from game import rules
from game.tables import play
from game.tables.table import Event, Phase, Table

log = logging.getLogger(__name__)

TableChange = Callable[[Table, float], Table]

LOTS = SystemRandom()  # colours and computers' whims: nothing that a record must replay
MAX_CARRIED_NOTICES = 6
ASIDE_SECONDS = 4  # for a request that the caller did not ask for, or must not wait for
VISIBLE_SECONDS = 3  # a countdown that is out by less is left as it is


def pass_deadline(table: Table, moment: float) -> Table:
    return play.pass_deadline(table, moment, LOTS)


class TableSession:
    """One holding of a channel's lock. Once a version is committed, nothing here raises.

    Each step returns the game as it is stored. If that is `unshown`, its display names the obstacle.
    """

    def __init__(
        self,
        database: Database,
        presenter: Presenter,
        outages: Outages | None = None,
        lock: ChannelLock | None = None,
    ) -> None:
        self._database = database
        self._presenter = presenter
        self._outages = outages or Outages()
        self._lock = lock or ChannelLock()
        self.touched: dict[int, Game] = {}
        self.stale: list[Fold] = []

    async def load(self, channel_id: int) -> Game | None:
        game = await self._database.read(games.in_channel, channel_id)
        if game is None and (ended := await self._database.read(games.unshown_ending, channel_id)):
            await self._show(ended, again=True, seconds=ASIDE_SECONDS)
        if orphan := self._presenter.orphan(game):
            # One that already waits to be folded is no copy, and keeps the line that it was to become.
            waiting = await self._database.read(folds.of_message, orphan.message_id)
            self.stale.append(waiting or orphan)
        return game and self._remember(game)

    async def create(self, guild_id: int, channel_id: int, table: Table) -> Game:
        game = await self._database.commit(games.create, guild_id, channel_id, table, now())
        log.info("%s: lobby opened", game)
        return await self._show(self._remember(game), again=False)

    async def apply(self, game: Game, change: TableChange, seconds: float | None = None) -> Game:
        """The one way of every move: a command's, a button's, the clock's and a computer's."""
        return await self._show(await self._commit(game, change), again=game.unshown, seconds=seconds)

    async def amend(self, game: Game, change: TableChange) -> Game:
        """Like `apply`, but a change that adds no news is only stored."""
        table = change(replace(self.with_time_back(game), news=()), now())
        if table.news or game.unshown:
            return await self.apply(game, lambda *_: table)
        version = game.version + 1
        display = replace(game.display, version=version, counted_until=now())
        amended = replace(game, version=version, table=replace(table, news=game.table.news), display=display)
        await self._database.commit(games.overwrite, game.version, amended)
        return await self._correct_countdown(game, self._remember(amended))

    async def catch_up(self, game: Game) -> Game:
        """Make sure that the channel has the stored version, without posting it twice."""
        return await self._show(game, again=True) if game.unshown else game

    async def stand_in_for_timers(self, game: Game) -> Game:
        """Where the bot may only reply, play the computers' turns now, while it can."""
        for _ in range(rules.MAX_PLAYERS):
            table = game.table
            if table.waits_for_people or table.revealing or table.deadline is None or game.unshown:
                break
            if table.phase is not Phase.PLAYING or not self._presenter.only_replies_reach(game):
                break
            try:
                game = await self.apply(game, pass_deadline)
            except StorageError as error:
                log.warning("%s: a computer's turn waits: %s", game, error)
                break
        return game

    async def put_right(self, game: Game) -> Game:
        """With no move due: give the clock its lost time, and look for a copy that came late."""
        doubt = game.display.doubt
        copies: tuple[Fold, ...] = ()
        if doubt and not doubt.began_at < now() < doubt.look_at:
            # Read first: a board that is folded meanwhile has lost its mark by the time it is looked for.
            known = await self._database.read(folds.in_channel, game.channel_id)
            with suppress(TimeoutError, UndeliverableError):
                found = await self._lock.interruptible(self._presenter.late_copies(game), ASIDE_SECONDS)
                copies = tuple(copy for copy in found if copy.message_id not in known)
            doubt = setbacks.doubt_after_looking(doubt, now())
        display = replace(game.display, doubt=doubt, counted_until=now())
        settled = await self._record(game, self.with_time_back(game), Showing(display, copies))
        return await self._correct_countdown(game, settled)

    async def abandon(self, game: Game, obstacle: Obstacle = Obstacle.CHANNEL_GONE) -> Game:
        """End a game whose channel no longer exists."""
        if game.table.phase.live:
            game = await self._commit(game, lambda table, _: table.stopped(Event.CHANNEL_GONE))
        display = replace(game.display, version=game.version, blocked=False, doubt=None, obstacle=obstacle)
        return await self._record(game, game.table, Showing(display))

    def with_time_back(self, game: Game) -> Table:
        return lost_time.given_back(game, self._outages, now())

    async def _commit(self, game: Game, change: TableChange) -> Game:
        moment = now()
        table = change(replace(self.with_time_back(game), news=()), moment)
        fresh = table.news
        if game.unshown:
            # What the channel has not heard yet goes out with this. The beginning brings the commitment.
            older, newer = game.table.news[:-MAX_CARRIED_NOTICES], game.table.news[-MAX_CARRIED_NOTICES:]
            table = replace(table, news=(*(n for n in older if n.event is Event.BEGAN), *newer, *fresh))
        advanced = await self._database.commit(games.advance, game, table, fresh, moment)
        if turns := sum(notice.turn is not None for notice in fresh):
            metrics.TURNS.labels(table.options.mode.value).inc(turns)
        if table.phase is not game.table.phase:
            log.info("%s: %s", game, table.phase)
        return self._remember(advanced)

    async def _show(self, game: Game, again: bool, seconds: float | None = None) -> Game:
        posted = replace(game, table=self.with_time_back(game)) if again else game
        try:
            showing = await self._lock.interruptible(self._presenter.show(posted, again), seconds)
        except UndeliverableError as error:
            return await self._set_back(game, error)
        except TimeoutError:
            return await self._set_back(game, UndeliverableError(Obstacle.UNANSWERED))
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: can't show the table", game)
            return await self._set_back(game, UndeliverableError(Obstacle.OUR_FAULT))
        doubt = game.display.doubt
        if again and (game.display.unanswered or not showing.found):
            doubt = setbacks.doubt_after_reposting(game.display, now())
        display = replace(showing.display, doubt=doubt, counted_until=now())
        # The clock starts now that the turn is on screen, however long that took.
        shown = await self._record(game, self.with_time_back(game), Showing(display, showing.stale))
        return await self._correct_countdown(game if showing.found else posted, shown)

    async def _correct_countdown(self, displayed: Game, game: Game) -> Game:
        stated, deadline = displayed.table.deadline, game.table.deadline
        if stated and deadline and abs(deadline - stated) >= VISIBLE_SECONDS and game.table.waits_for_people:
            try:
                await self._lock.interruptible(self._presenter.correct_countdown(game), ASIDE_SECONDS)
            except TimeoutError:
                log.warning("%s: the countdown on screen is out of date", game)
            except Exception:
                metrics.ERRORS.labels("bug").inc()
                log.exception("%s: can't correct the countdown", game)
        return game

    async def _set_back(self, game: Game, error: UndeliverableError) -> Game:
        log.warning("%s: can't post: %s", game, error)
        playing = game.table.phase is Phase.PLAYING and not game.table.paused
        try:
            if error.obstacle in (Obstacle.CHANNEL_GONE, Obstacle.SERVER_GONE):
                return await self.abandon(game, error.obstacle)
            if error.obstacle is Obstacle.THREAD_LOCKED and playing:
                game = await self._commit(game, lambda table, at: table.pausing(at, Event.THREAD_LOCKED))
        except StorageError as failure:
            log.warning("%s: %s", game, failure)
        return await self._record(
            game, game.table, Showing(setbacks.after_failure(game.display, error, now()))
        )

    async def _record(self, game: Game, table: Table, showing: Showing) -> Game:
        """Store what the channel shows. `table` is the game's own, or that with time given back."""
        recorded = replace(game, table=table, display=showing.display)
        self.stale += showing.stale
        try:
            await self._database.commit_unsynced(
                games.save_display, recorded, showing.stale, now(), table is not game.table
            )
        except StorageError as error:
            # The row still says "not shown", so recovery will find the message and try this again.
            metrics.ERRORS.labels("storage").inc()
            log.warning("%s: can't record what was shown: %s", game, error)
            return recorded
        return self._remember(recorded)

    def _remember(self, game: Game) -> Game:
        self.touched[game.id] = game
        return game
