"""What happens while a channel's lock is held: load, change, commit, show."""

import logging
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.clock import SMALLEST_JUMP_SECONDS, Clock
from bot.runtime.outages import Outages
from bot.tables.channel_lock import ChannelLock
from bot.tables.presenter import Obstacle, Presenter, Showing, UndeliverableError
from bot.tables.presenter import TableChange as TableChange
from data.database import Database
from data.errors import StorageError
from data.queries import folds, games
from data.stored import Display, Fold, Game
from game import rules
from game.tables import play, topics
from game.tables.options import MIN_TURN_SECONDS
from game.tables.table import Event, Phase, Table

log = logging.getLogger(__name__)

RNG = SystemRandom()  # for colours, topics' questions and computers' choices, which no record has to replay
MAX_CARRIED_NOTICES = 6
MAX_GATHERED_NOTICES = 3
GATHERING_SECONDS = 2
ASIDE_SECONDS = 4  # for showing something that the caller did not ask for, or must not wait for
VISIBLE_SECONDS = 3  # a countdown that is out by less is left as it is
NEGLIGIBLE_SECONDS = 0.25
LONG_OVERDUE_SECONDS = 60


def pass_deadline(table: Table, moment: float) -> Table:
    return play.pass_deadline(table, moment, RNG)


class TableSession:
    """One holding of a channel's lock. Once a version is committed, nothing here raises.

    Each step returns the game as it is stored, which is `unshown` if the presenter failed.
    """

    def __init__(
        self,
        database: Database,
        presenter: Presenter,
        admission: Admission,
        clock: Clock,
        outages: Outages,
        lock: ChannelLock,
    ) -> None:
        self._database = database
        self._presenter = presenter
        self._admission = admission
        self._now = clock.now
        self._outages = outages
        self._lock = lock
        self.touched: dict[int, Game] = {}
        self.stale: list[Fold] = []
        self.server_gone: int | None = None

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
        await self._accept(None, table)
        game = await self._database.commit(games.create, guild_id, channel_id, table, self._now())
        log.info("%s: lobby opened", game)
        return await self._show(self._remember(game), again=False)

    async def apply(self, game: Game, change: TableChange, seconds: float | None = None) -> Game:
        """Every move passes here: a command's, a button's, the clock's and a computer's."""
        return await self._show(await self._commit(game, change), again=game.unshown, seconds=seconds)

    async def amend(self, game: Game, change: TableChange) -> Game:
        """Like `apply`, but a change that can wait is only stored: see `TableService.amend`."""
        table = change(replace(self.with_time_back(game), news=()), self._now())
        if game.unshown or (table.news and not self._gathers(game, table)):
            return await self.apply(game, lambda *_: table)
        await self._accept(game, table)
        refresh_at, news = game.display.refresh_at, game.table.news
        if table.news:
            news = (*(news if refresh_at else ()), *table.news)[-MAX_GATHERED_NOTICES:]
        refresh_at = refresh_at or self._now() + GATHERING_SECONDS
        version = game.version + 1
        display = replace(game.display, version=version, counted_until=self._now(), refresh_at=refresh_at)
        amended = replace(game, version=version, table=replace(table, news=news), display=display)
        await self._database.commit(games.overwrite, game.version, amended)
        return self._remember(amended)

    async def refresh(self, game: Game) -> Game:
        """Show the changes that have gathered."""
        wait = self._presenter.edit_wait(game)
        if not wait and game.table.phase is Phase.LOBBY:
            return await self.apply(game, lambda table, _: replace(table, news=game.table.news))
        if not wait:
            await self._reword(game)  # not as a new version, which would stop the clock until it is shown
        display = replace(game.display, refresh_at=self._now() + wait if wait else None)
        return await self._record(game, game.table, Showing(display))

    async def catch_up(self, game: Game) -> Game:
        """Make sure that the channel has the stored version, without posting it twice."""
        return await self._show(game, again=True) if game.unshown else game

    async def follow_through(self, game: Game) -> Game:
        """Make the changes that the presenter asks for next: once round the table at most."""
        for _ in range(rules.MAX_PLAYERS):
            if game.unshown or not (change := self._presenter.next_change(game)):
                break
            try:
                game = await self.apply(game, change)
            except StorageError as error:
                log.warning("%s: the next turn waits: %s", game, error)
                break
        return game

    async def review(self, game: Game) -> Game:
        """With no move due: give the clock its lost time, and let the presenter do what it has due."""
        showing = Showing(game.display)
        folding = await self._database.read(folds.in_channel, game.channel_id)
        with suppress(TimeoutError):
            showing = await self._lock.interruptible(self._presenter.review(game, folding))
        return await self._correct_countdown(game, await self._record_shown(game, showing))

    async def abandon(self, game: Game) -> Game:
        """End a game whose channel no longer exists."""
        if game.table.phase.live:
            game = await self._commit(game, lambda table, _: table.stopped(Event.CHANNEL_GONE))
        return await self._record(game, game.table, Showing(Display(game.version)))

    def with_time_back(self, game: Game) -> Table:
        """The table with the time that it spent off the screen or in an outage. The same object if none."""
        table, display, moment = game.table, game.display, self._now()
        if not table.phase.live:
            return table
        since = display.counted_until or table.active_at
        if since > moment + SMALLEST_JUMP_SECONDS:  # the date was set back
            return table.postponed(moment - since)
        shown_until = min(display.hidden_since or since, moment) if game.unshown else moment
        spans = self._outages.between(game.guild_id, since, shown_until)
        lost = sum(end - start for start, end in spans) + moment - shown_until
        if spans and table.deadline is not None and table.waits_for_people:
            back_at = spans[-1][1]
            if table.deadline + lost < back_at - LONG_OVERDUE_SECONDS:  # a restored backup, say
                lost = moment - since
            # Whoever was turned away needs a moment to notice that play is back.
            lost = max(lost, back_at + MIN_TURN_SECONDS - table.deadline)
        return table.postponed(lost) if lost > NEGLIGIBLE_SECONDS else table

    def _gathers(self, game: Game, table: Table) -> bool:
        """A few friends see each change of their lobby at once. A crowd's changes wait for one another."""
        crowded = len(table.people) > rules.MAX_PLAYERS or game.display.refresh_at is not None
        return table.phase is Phase.LOBBY and (crowded or self._presenter.edit_wait(game) > 0)

    async def _accept(self, game: Game | None, table: Table) -> None:
        await self._lock.interruptible(self._presenter.accept(game, table))

    async def _commit(self, game: Game, change: TableChange) -> Game:
        moment = self._now()
        table = change(replace(self.with_time_back(game), news=()), moment)
        if table.match and table.match.topics:
            table = topics.follow(table, self._presenter.questions(table.options), RNG)
        await self._accept(game, table)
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
        async def in_its_turn() -> tuple[Game, Showing]:
            async with self._admission.place():
                current = replace(game, table=self.with_time_back(game))  # the countdown leaves out that wait
                return current, await self._presenter.show(current, again)

        try:
            posted, showing = await self._lock.interruptible(in_its_turn(), seconds)
        except UndeliverableError as error:
            return await self._record_failure(game, error)
        except TimeoutError:
            return await self._record_failure(game, UndeliverableError(Obstacle.UNANSWERED))
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: can't show the table", game)
            return await self._record_failure(game, UndeliverableError(Obstacle.OUR_FAULT))
        shown = await self._record_shown(game, showing)
        return await self._correct_countdown(game if showing.found else posted, shown)

    async def _correct_countdown(self, displayed: Game, game: Game) -> Game:
        stated, deadline = displayed.table.deadline, game.table.deadline
        if stated and deadline and abs(deadline - stated) >= VISIBLE_SECONDS and game.table.waits_for_people:
            await self._reword(game)
        return game

    async def _reword(self, game: Game) -> None:
        try:
            await self._lock.interruptible(self._presenter.reword(game), ASIDE_SECONDS)
        except TimeoutError:
            log.warning("%s: the message on screen is out of date", game)
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: can't bring the message up to date", game)

    async def _record_shown(self, game: Game, showing: Showing) -> Game:
        """The clock starts now that the turn is on screen, however long that took."""
        display = replace(showing.display, counted_until=self._now())
        return await self._record(game, self.with_time_back(game), Showing(display, showing.stale))

    async def _record_failure(self, game: Game, error: UndeliverableError) -> Game:
        log.warning("%s: can't post: %s", game, error)
        playing = game.table.phase is Phase.PLAYING and not game.table.paused
        try:
            if error.obstacle is Obstacle.SERVER_GONE:
                self.server_gone = game.guild_id
            if error.obstacle in (Obstacle.CHANNEL_GONE, Obstacle.SERVER_GONE):
                return await self.abandon(game)
            if error.obstacle is Obstacle.THREAD_LOCKED and playing:
                game = await self._commit(game, lambda table, at: table.pausing(at, Event.THREAD_LOCKED))
        except StorageError as failure:
            log.warning("%s: %s", game, failure)
        return await self._record(game, game.table, Showing(self._presenter.after_failure(game, error)))

    async def _record(self, game: Game, table: Table, showing: Showing) -> Game:
        """Store what the channel shows. `table` is the game's own, or that with time given back."""
        recorded = replace(game, table=table, display=showing.display)
        self.stale += showing.stale
        try:
            await self._database.commit_unsynced(
                games.save_display, recorded, showing.stale, self._now(), table is not game.table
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
