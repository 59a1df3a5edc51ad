"""Runs the agenda: one timer, aimed at the earliest row that is due."""

import asyncio
import logging
import math
from collections.abc import Callable
from functools import partial

from discord.ext import tasks

from bot.discord_api.pacing import Pacer
from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.clock import Clock
from bot.runtime.now import now
from bot.runtime.outages import Outages
from bot.tables.channel_lock import ChannelBusyError
from bot.tables.presenter import Presenter
from bot.tables.service import TableService
from data.database import Database
from data.errors import UnusableDatabaseError
from data.queries import agenda, guilds
from data.queries.agenda import Chore, Purge, Wake
from data.shards import Shards
from data.stored import Fold

log = logging.getLogger(__name__)

# A chore that takes longer is waiting for its own channel, and does not count against the others.
MAX_STARTING = 32
STARTING_SECONDS = 0.5
MAX_RUNNING = 4096
LONGEST_BACKLOG_SECONDS = 0.5  # chores wait here, not in the pacer with their channels locked
REST_SECONDS = 15  # after a chore, so that one which stays due can't spin
STORAGE_RETRY_SECONDS = 3
LONGEST_SLEEP_SECONDS = 6 * 3600
LONGEST_SHARED_SLEEP_SECONDS = 15  # another process's /dni forget can make one of our games due


class Scheduler:
    def __init__(
        self,
        database: Database,
        shards: Shards,
        admission: Admission,
        outages: Outages | None = None,
        pacer: Pacer | None = None,
        clock: Clock | None = None,
    ) -> None:
        self._database = database
        self._shards = shards
        self._admission = admission
        self._outages = outages or Outages()
        self._pacer = pacer or Pacer(shards.share)
        self._longest_sleep = LONGEST_SLEEP_SECONDS if shards.share == 1 else LONGEST_SHARED_SLEEP_SECONDS
        self._timer = tasks.loop(seconds=self._longest_sleep)(self._tick)
        self._start_over: Callable[[], None] | None = None
        self._aimed_at = math.inf
        self._running: dict[Chore, tuple[float, asyncio.Task[None]]] = {}
        self._resting: dict[tuple[float, Chore], float] = {}
        self._resumed = False
        self._clock = clock or Clock(now)
        self._clock.on_jump = self._after_jump

    @property
    def running(self) -> bool:
        return self._timer.is_running()

    def start(self, service: TableService, presenter: Presenter) -> None:
        if not self.running and not self._admission.closing:
            self._start_timer(service, presenter)

    def stop(self) -> None:
        self._start_over = None
        self._timer.cancel()

    def wake_at(self, moment: float) -> None:
        """Look at the agenda no later than `moment`."""
        if moment < self._aimed_at:
            self._aim(moment)

    def reconsider(self) -> None:
        """An outage has begun or ended."""
        self._resting.clear()
        self.wake_at(now())

    def _after_jump(self, seconds: float) -> None:
        self._outages.skip(seconds)
        self._resting.clear()
        self._resumed = self._resumed and seconds > 0
        if self._start_over:
            self._start_over()

    def _start_timer(self, service: TableService, presenter: Presenter) -> None:
        # discord.py's timer plans by the date and sleeps by the second, so after a jump only a new one works.
        self._timer.cancel()
        self._timer = tasks.loop(seconds=self._longest_sleep)(self._tick)
        self._timer.after_loop(self._stopped)
        self._start_over = partial(self._start_timer, service, presenter)
        self._timer.start(service, presenter)

    async def _stopped(self) -> None:
        self._outages.mark_alive()

    def _aim(self, moment: float) -> None:
        if planned := self._timer.next_iteration:
            self._aimed_at = moment
            # The interval counts from the last planned tick. The extra millisecond outweighs rounding.
            interval = (self._timer.seconds or 0) + moment - planned.timestamp() + 0.001
            self._timer.change_interval(seconds=max(interval, 0))

    async def _tick(self, service: TableService, presenter: Presenter) -> None:
        self._clock.notice_jumps()
        self._aim(now() + self._longest_sleep)
        try:
            if await self._storage_works() and (shards := self._outages.playable(self._shards)):
                await self._start_due_chores(service, presenter, shards)
        except UnusableDatabaseError:
            self.wake_at(now() + STORAGE_RETRY_SECONDS)  # the database has logged why
        except Exception:
            metrics.ERRORS.labels("clock").inc()
            log.exception("can't read the agenda; trying again in %d s", REST_SECONDS)
            self.wake_at(now() + REST_SECONDS)

    async def _storage_works(self) -> bool:
        database = self._database
        works = not database.trouble or await database.check()
        if works and not self._resumed:
            await database.commit_unsynced(agenda.resume, self._shards, now())
            await database.erase_old_pages()  # the last process may have left some
            self._resumed = True
        elif works and database.has_old_pages:
            await database.erase_old_pages()
        if not works or database.has_old_pages:
            self.wake_at(now() + STORAGE_RETRY_SECONDS)
        return works

    async def _start_due_chores(self, service: TableService, presenter: Presenter, shards: Shards) -> None:
        rested = list(self._resting)
        await self._database.flush()
        in_hand = len(self._running) + len(service.busy_channels) + len(service.busy_folds)
        upcoming = await self._database.read(
            agenda.upcoming, shards, MAX_STARTING + len(rested) + in_hand + 1
        )
        for done in set(rested).difference(upcoming):
            self._resting.pop(done, None)
        moment = now()
        room = MAX_STARTING - sum(0 <= moment - at < STARTING_SECONDS for at, _ in self._running.values())
        for due, chore in upcoming:
            if due > moment:
                self.wake_at(due)
                return
            if chore in self._running:
                continue
            if (until := self._resting.get((due, chore), 0)) > moment:
                self.wake_at(until)
            elif _in_hand(service, chore):
                self.wake_at(moment + REST_SECONDS)  # or sooner, by whoever has it in hand
            elif room <= 0 or self._saturated:
                self.wake_at(moment + STARTING_SECONDS / 2)
                return
            else:
                room -= 1
                self._running[chore] = moment, asyncio.create_task(self._run(service, presenter, due, chore))

    @property
    def _saturated(self) -> bool:
        return len(self._running) >= MAX_RUNNING or self._pacer.wait_seconds > LONGEST_BACKLOG_SECONDS

    async def _run(self, service: TableService, presenter: Presenter, due: float, chore: Chore) -> None:
        try:
            async with self._admission.place():
                if not self._admission.closing:
                    self._clock.notice_jumps()
                    with self._admission.working():
                        await self._do(service, presenter, chore)
        except (ChannelBusyError, UnusableDatabaseError) as error:
            log.warning("%s waits: %r", _describe(chore), error)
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
