"""What happens while a channel's lock is held: load, change, commit, show."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Protocol

from bot.discord_api.requests import RequestError
from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.clock import SMALLEST_JUMP_SECONDS, Clock
from data.database import Database
from data.errors import StorageError
from data.queries import games
from data.stored import Display, Fold, Game, Obstacle
from game import rules
from game.tables import play, topics
from game.tables.options import Options
from game.tables.table import Event, Phase, Table

log = logging.getLogger(__name__)

TableChange = Callable[[Table, float], Table]  # takes the time too

RNG = SystemRandom()  # for colours, topics' questions and computers' choices, which no record has to replay
MAX_CARRIED_NOTICES = 6
MAX_GATHERED_NOTICES = 3
GATHERING_SECONDS = 2
REWORDING_SECONDS = 4
VISIBLE_SECONDS = 3  # a countdown that is out by less is left as it is
NEGLIGIBLE_SECONDS = 0.25
FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Showing:
    """A version of a game that the channel has, and the boards that it makes stale."""

    display: Display
    stale: tuple[Fold, ...] = ()
    found: bool = False  # an earlier try had posted it


class Presenter(Protocol):
    """The side that shows games, in `cogs.delivery`. Its requests raise `RequestError`."""

    async def accept(self, game: Game | None, table: Table | None) -> None:
        """`table` is about to be stored, unless this raises. With none, the change waits among others."""

    async def show(self, game: Game, again: bool) -> Showing:
        """Put this version in the channel. `again`: it may be there already."""

    async def reword(self, game: Game) -> None:
        """Bring the live message's text up to date."""

    async def fold(self, fold: Fold) -> None: ...

    def edit_wait(self, game: Game) -> float:
        """Seconds until the channel can spare an edit that is not urgent."""

    def only_replies(self, game: Game) -> bool:
        """Whether no timer could post once this presenter has gone."""

    def clicked_stray(self, live: Game | None) -> Fold | None:
        """The clicked message, if it is a board that should have been folded."""

    def questions(self, options: Options) -> topics.QuestionSource: ...


def pass_deadline(table: Table, moment: float) -> Table:
    return play.pass_deadline(table, moment, RNG)


class TableSession:
    """One holding of a channel's lock. Once a version is committed, nothing here raises.

    Each step returns the game as it is stored, which is `unshown` if the presenter failed.
    """

    def __init__(self, database: Database, presenter: Presenter, admission: Admission, clock: Clock) -> None:
        self._database = database
        self._presenter = presenter
        self._admission = admission
        self._clock = clock
        self.touched: dict[int, Game] = {}
        self.stale: list[Fold] = []
        self.server_gone: int | None = None

    async def load(self, channel_id: int) -> Game | None:
        game = await self._database.read(games.in_channel, channel_id)
        if game is None and (ended := await self._database.read(games.unshown_ending, channel_id)):
            await self.show(ended)
        if stray := self._presenter.clicked_stray(game):
            # One that already waits to be folded keeps the line that it was to become.
            waiting = await self._database.read(games.fold_of, stray.message_id)
            self.stale.append(waiting or stray)
        return game and self._remember(game)

    async def create(self, guild_id: int, channel_id: int, table: Table) -> Game:
        await self._presenter.accept(None, table)
        game = await self._database.commit(games.create, guild_id, channel_id, table, self._clock.now())
        log.info("%s: lobby opened", game)
        return await self.show(self._remember(game), again=False)

    async def apply(self, game: Game, change: TableChange) -> Game:
        """Every move passes here: a command's, a button's, the clock's and a computer's."""
        return await self.show(await self.commit(game, change), again=game.unshown)

    async def commit(self, game: Game, change: TableChange) -> Game:
        moment = self._clock.now()
        table = change(replace(self.with_fair_clock(game), news=()), moment)
        if table.match and table.match.topics:
            table = topics.follow(table, self._presenter.questions(table.options), RNG)
        await self._presenter.accept(game, table)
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

    async def show(self, game: Game, again: bool = True) -> Game:
        """Make sure that the channel has the stored version. The clock starts once it does."""
        if not game.unshown:
            return game
        try:
            async with self._admission.place():
                posted = replace(game, table=self.with_fair_clock(game))
                showing = await self._presenter.show(posted, again)
        except RequestError as error:
            return await self._try_later(game, error)
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: can't show the table", game)
            return await self._try_later(game, RequestError(Obstacle.OUR_FAULT))
        return await self._start_clock(game, showing, (game if showing.found else posted).table.deadline)

    async def amend(self, game: Game, change: TableChange) -> Game:
        """Like `apply`, but a change that can wait is only stored: see `TableService.amend`."""
        moment = self._clock.now()
        table = change(replace(self.with_fair_clock(game), news=()), moment)
        if game.unshown or (table.news and not self._gathers(game, table)):
            return await self.apply(game, lambda *_: table)
        await self._presenter.accept(game, table)
        refresh_at, news = game.display.refresh_at, game.table.news
        if table.news:
            news = (*(news if refresh_at else ()), *table.news)[-MAX_GATHERED_NOTICES:]
        refresh_at = refresh_at or moment + GATHERING_SECONDS
        version = game.version + 1
        display = replace(game.display, version=version, counted_until=moment, refresh_at=refresh_at)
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
        refresh_at = self._clock.now() + wait if wait else None
        return await self._record(game, game.table, replace(game.display, refresh_at=refresh_at))

    async def renew_clock(self, game: Game) -> Game:
        return await self._start_clock(game, Showing(game.display), game.table.deadline)

    async def play_computers(self, game: Game) -> Game:
        """Where the bot may only reply, computers move now, while it can: once round the table at most."""
        for _ in range(rules.MAX_PLAYERS):
            table = game.table
            awaited = table.deadline and not (game.unshown or table.waits_for_people or table.revealing)
            if not (awaited and self._presenter.only_replies(game)):
                break
            try:
                game = await self.apply(game, pass_deadline)
            except StorageError as error:
                log.warning("%s: the next turn waits: %s", game, error)
                break
        return game

    async def abandon(self, game: Game) -> Game:
        """End a game whose channel no longer exists."""
        if game.table.phase.live:
            game = await self.commit(game, lambda table, _: table.stopped(Event.CHANNEL_GONE))
        return await self._record(game, game.table, Display(game.version))

    def with_fair_clock(self, game: Game) -> Table:
        """The table, having lost no time off the screen or to an outage. The same object if it had not."""
        table, moment = game.table, self._clock.now()
        if not table.phase.live:
            return table
        since = game.display.counted_until or table.active_at
        date_set_back = since > moment + SMALLEST_JUMP_SECONDS
        if date_set_back or (game.unshown and moment - since > NEGLIGIBLE_SECONDS):
            table = table.postponed(moment - since)
        return self._clock.renewed(table, game.guild_id, since)

    def _gathers(self, game: Game, table: Table) -> bool:
        """A few friends see each change of their lobby at once. A crowd's changes wait for one another."""
        crowded = len(table.people) > rules.MAX_PLAYERS or game.display.refresh_at is not None
        return table.phase is Phase.LOBBY and (crowded or self._presenter.edit_wait(game) > 0)

    async def _start_clock(self, game: Game, showing: Showing, stated: float | None) -> Game:
        """`stated` is the deadline that the message gives."""
        table = self.with_fair_clock(game)
        display = replace(showing.display, counted_until=self._clock.now())
        game = await self._record(game, table, display, showing.stale)
        if (
            stated
            and table.deadline
            and abs(table.deadline - stated) >= VISIBLE_SECONDS
            and table.waits_for_people
        ):
            await self._reword(game)
        return game

    async def _reword(self, game: Game) -> None:
        try:
            with suppress(RequestError, TimeoutError):  # the next move brings it up to date
                async with asyncio.timeout(REWORDING_SECONDS):
                    await self._presenter.reword(game)
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: can't bring the message up to date", game)

    async def _try_later(self, game: Game, error: RequestError) -> Game:
        log.warning("%s: can't post: %s", game, error)
        obstacle, moment = error.obstacle, self._clock.now()
        try:
            if obstacle is Obstacle.SERVER_GONE:
                self.server_gone = game.guild_id
            if obstacle in (Obstacle.CHANNEL_GONE, Obstacle.SERVER_GONE):
                return await self.abandon(game)
            if (
                obstacle is Obstacle.THREAD_LOCKED
                and game.table.phase is Phase.PLAYING
                and not game.table.paused
            ):
                game = await self.commit(game, lambda table, at: table.pausing(at, Event.THREAD_LOCKED))
        except StorageError as failure:
            log.warning("%s: %s", game, failure)
        display = replace(game.display, obstacle=obstacle, failures=game.display.failures + 1, retry_at=None)
        if obstacle is Obstacle.FORBIDDEN:
            display = replace(display, refused_at=moment)
        # Refusals count towards a ban, so those wait for an interaction or a change of permissions.
        if error.pause or not display.blocked:
            wait = min(FIRST_RETRY_SECONDS * 2 ** min(game.display.failures, 10), LAST_RETRY_SECONDS)
            display = replace(display, retry_at=moment + max(wait, error.pause))
        return await self._record(game, game.table, display)

    async def _record(self, game: Game, table: Table, display: Display, stale: tuple[Fold, ...] = ()) -> Game:
        """Store what the channel shows. `table` is the game's own, or that with a later deadline."""
        recorded = replace(game, table=table, display=display)
        self.stale += stale
        try:
            await self._database.commit_unsynced(
                games.save_display, recorded, stale, self._clock.now(), table is not game.table
            )
        except StorageError as error:
            # The row still says "not shown", so the message will be found and recorded later.
            metrics.ERRORS.labels("storage").inc()
            log.warning("%s: can't record what was shown: %s", game, error)
            return recorded
        return self._remember(recorded)

    def _remember(self, game: Game) -> Game:
        self.touched[game.id] = game
        return game
