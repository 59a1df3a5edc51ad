"""Version 1.0's `Host`, `Visit` and `Clock`, and the `Stage` that a program may write for them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Protocol

from bot.courses.day_names import DayNames
from bot.discord_api.alarm import LoopAlarm, now
from bot.runtime import clock
from bot.runtime.admission import Admission
from bot.runtime.outages import Outages
from bot.tables.channel_lock import ChannelLock
from bot.tables.presenter import Obstacle, Presenter, Showing, TableChange, UndeliverableError
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tables.session import TableSession, pass_deadline
from data.database import Database
from data.shards import Shards
from data.stored import Display, Fold, Game
from game.tables.options import Options
from game.tables.table import Phase, Table

FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 300


class Stage(Protocol):
    @property
    def timers_can_post(self) -> bool:
        """False when only replies to an interaction reach this channel."""

    async def find(self, game: Game) -> Showing | None:
        """Look for this version in the channel: it may have been posted just before a crash."""

    async def show(self, game: Game, again: bool) -> Showing:
        """Put this version in the channel, or raise `UndeliverableError`. `again`: not the first try."""

    def not_shown(self) -> None:
        """The action was stored but could not be shown."""

    def orphan(self, live: Game | None) -> Fold | None:
        """The clicked message, if it is a board that should have been folded."""

    async def fold(self, fold: Fold) -> bool:
        """Fold an old board. False if it is worth trying again later."""


class _StagePresenter:
    backlogged = False

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    async def accept(self, game: Game | None, table: Table | None) -> None:
        """A stage has acknowledged already."""

    def edit_wait(self, game: Game) -> float:
        return 0

    async def show(self, game: Game, again: bool) -> Showing:
        try:
            return (again and await self._stage.find(game)) or await self._stage.show(game, again)
        except BaseException:
            self._stage.not_shown()
            raise

    def after_failure(self, game: Game, error: UndeliverableError) -> Display:
        failures = game.display.failures
        wait = min(FIRST_RETRY_SECONDS * 2 ** min(failures, 10), LAST_RETRY_SECONDS)
        blocked = error.obstacle in (Obstacle.FORBIDDEN, Obstacle.THREAD_LOCKED)
        return replace(game.display, failures=failures + 1, retry_at=now() + wait, blocked=blocked)

    def next_change(self, game: Game) -> TableChange | None:
        table = game.table
        computer_next = table.phase is Phase.PLAYING and table.deadline and not table.waits_for_people
        return pass_deadline if computer_next and not self._stage.timers_can_post else None

    def questions(self, options: Options) -> DayNames:
        return DayNames(options)  # a stage knows no course

    async def reword(self, game: Game) -> None:
        """A stage cannot edit."""

    async def review(self, game: Game, folding: Collection[int]) -> Showing:
        return Showing(replace(game.display, doubt=None))

    def orphan(self, live: Game | None) -> Fold | None:
        return self._stage.orphan(live)

    async def fold(self, fold: Fold) -> bool:
        return await self._stage.fold(fold)


def as_presenter(stage: Stage) -> Presenter:
    """`Host`'s methods call one another, so a stage may come here twice."""
    return stage if isinstance(stage, _StagePresenter) else _StagePresenter(stage)


class Host(TableService):
    def __init__(self, database: Database, wake_at: Callable[[float], None]) -> None:
        super().__init__(database, Admission(), clock.Clock(now), Outages(now), wake_at)


class Visit(TableSession):
    def __init__(self, database: Database, presenter: Presenter) -> None:
        super().__init__(database, presenter, Admission(), clock.Clock(now), Outages(now), ChannelLock())

    async def stand_in_for_timers(self, game: Game) -> Game:
        return await self.follow_through(game)


class Clock(Scheduler):
    def __init__(self, database: Database, shards: Shards, admission: Admission) -> None:
        super().__init__(database, shards, admission, clock.Clock(now), Outages(now), LoopAlarm())
