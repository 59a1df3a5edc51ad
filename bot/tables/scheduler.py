"""Runs the agenda: one timer, aimed at the earliest row that is due."""

import asyncio
import logging
import math

from discord.ext import tasks

from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.now import now
from bot.tables.presenter import Presenter
from bot.tables.service import TableService
from data import agenda, guilds
from data.agenda import Chore, Purge, Wake
from data.database import Database
from data.shards import Shards
from data.stored import Fold

log = logging.getLogger(__name__)

MAX_RUNNING = 64
REST_SECONDS = 15  # after a chore, so that one which stays due can't spin
RECHECK_SECONDS = 1  # for a chore whose channel is in someone's hands
LONGEST_SLEEP_SECONDS = 6 * 3600
LONGEST_SHARED_SLEEP_SECONDS = 15  # another process's /dni forget can make one of our games due


class Scheduler:
    def __init__(self, database: Database, shards: Shards, admission: Admission) -> None:
        self._database = database
        self._shards = shards
        self._admission = admission
        self._longest_sleep = LONGEST_SLEEP_SECONDS if shards.share == 1 else LONGEST_SHARED_SLEEP_SECONDS
        self._timer = tasks.loop(seconds=self._longest_sleep)(self._tick)
        self._aimed_at = math.inf
        self._running: dict[Chore, asyncio.Task[None]] = {}
        self._resting: dict[tuple[float, Chore], float] = {}
        self._resumed = False

    @property
    def running(self) -> bool:
        return self._timer.is_running()

    def start(self, service: TableService, presenter: Presenter) -> None:
        if not self.running and not self._admission.closing:
            self._timer.start(service, presenter)

    def stop(self) -> None:
        self._timer.cancel()

    def wake_at(self, moment: float) -> None:
        """Look at the agenda no later than `moment`."""
        if moment < self._aimed_at:
            self._aim(moment)

    def _aim(self, moment: float) -> None:
        if planned := self._timer.next_iteration:
            self._aimed_at = moment
            # The interval counts from the last planned tick. The extra millisecond outweighs rounding.
            interval = (self._timer.seconds or 0) + moment - planned.timestamp() + 0.001
            self._timer.change_interval(seconds=max(interval, 0))

    async def _tick(self, service: TableService, presenter: Presenter) -> None:
        self._aim(now() + self._longest_sleep)
        try:
            await self._start_due_chores(service, presenter)
        except Exception:
            metrics.ERRORS.labels("clock").inc()
            log.exception("can't read the agenda; trying again in %d s", REST_SECONDS)
            self.wake_at(now() + REST_SECONDS)

    async def _start_due_chores(self, service: TableService, presenter: Presenter) -> None:
        if not self._resumed:
            await self._database.note(agenda.resume, self._shards, now())
            self._resumed = True
        self._resting = {key: until for key, until in self._resting.items() if until > now()}
        skippable = len(self._resting) + len(service.busy_channels) + len(service.busy_folds)
        upcoming = await self._database.read(agenda.upcoming, self._shards, MAX_RUNNING + skippable + 1)
        for due, chore in upcoming:
            if due > now():
                self.wake_at(due)
                return
            if len(self._running) >= MAX_RUNNING:
                return  # the next chore to finish brings us back
            if until := self._resting.get((due, chore)):
                self.wake_at(until)
            elif _in_hand(service, chore):
                self.wake_at(now() + RECHECK_SECONDS)
            elif chore not in self._running:
                self._running[chore] = asyncio.create_task(self._run(service, presenter, due, chore))

    async def _run(self, service: TableService, presenter: Presenter, due: float, chore: Chore) -> None:
        try:
            async with self._admission.place():
                if not self._admission.closing:
                    with self._admission.working():
                        await self._do(service, presenter, chore)
        except Exception:
            metrics.ERRORS.labels("clock").inc()
            log.exception("%s failed; trying again in %d s", _describe(chore), REST_SECONDS)
        finally:
            # A chore that is done has a new time or no row, and so does not match this entry.
            self._resting[due, chore] = now() + REST_SECONDS
            del self._running[chore]
            self.wake_at(now())

    async def _do(self, service: TableService, presenter: Presenter, chore: Chore) -> None:
        match chore:
            case Wake():
                await service.wake(presenter, chore.game_id, chore.channel_id)
            case Fold():
                await service.fold(presenter, chore)
            case Purge():
                while await self._database.commit(guilds.purge_some, chore.guild_id):
                    pass
                await self._database.erase_old_pages()


def _in_hand(service: TableService, chore: Chore) -> bool:
    if isinstance(chore, Wake):
        return chore.channel_id in service.busy_channels
    return isinstance(chore, Fold) and chore.message_id in service.busy_folds


def _describe(chore: Chore) -> str:
    match chore:
        case Wake():
            return f"the timer of game {chore.game_id} in channel {chore.channel_id}"
        case Fold():
            return f"folding a board in channel {chore.channel_id}"
        case Purge():
            return f"deleting the data of server {chore.guild_id}"
