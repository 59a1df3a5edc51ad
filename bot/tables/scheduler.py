"""Runs the agenda: one timer, aimed at the earliest row that is due."""

import asyncio
import logging
import math
from typing import Any

from discord.ext import tasks

from bot.discord_api.requests import Pacer
from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.clock import STORAGE, Clock
from bot.tables.service import ChannelBusyError, TableService
from bot.tables.session import Presenter
from data.database import Database
from data.errors import StorageError, UnusableDatabaseError
from data.places import Shards
from data.queries import agenda, erasure
from data.queries.agenda import Chore, Purge, Scrub, Wake
from data.stored import Fold

log = logging.getLogger(__name__)

# A chore that takes longer is waiting for its own channel, and does not count against the others.
MAX_STARTING = 32
STARTING_SECONDS = 0.5
REST_SECONDS = 15  # after a chore, so that one which stays due can't spin
STORAGE_RETRY_SECONDS = 3
SCRUB_RETRY_SECONDS = 600
LONGEST_SLEEP_SECONDS = 6 * 3600
LONGEST_SHARED_SLEEP_SECONDS = 15  # another process's /dni forget can make one of our games due


class Scheduler:
    def __init__(
        self, database: Database, shards: Shards, admission: Admission, clock: Clock, pacer: Pacer
    ) -> None:
        self._database = database
        self._shards = shards
        self._admission = admission
        self._clock = clock
        self._pacer = pacer
        self._longest_sleep = LONGEST_SLEEP_SECONDS if shards.share == 1 else LONGEST_SHARED_SLEEP_SECONDS
        self._timer: tasks.Loop[Any] = tasks.loop()(self._tick)
        self._aimed_at = math.inf
        self._running: dict[Chore, tuple[float, asyncio.Task[None]]] = {}  # with when each began
        self._resting: dict[tuple[float, Chore], float] = {}  # until when
        self._resumed = False

    @property
    def running(self) -> bool:
        return self._timer.is_running()

    def start(self, service: TableService, presenter: Presenter) -> None:
        if not self.running and not self._admission.closing:
            self._service, self._presenter = service, presenter
            self._timer.start()

    def stop(self) -> None:
        self._timer.cancel()

    def wake_at(self, moment: float) -> None:
        """Look at the agenda no later than `moment`."""
        if moment < self._aimed_at:
            self._aim(moment)

    def after_outage(self) -> None:
        self._resting.clear()
        self.wake_at(self._clock.now())

    def after_jump(self) -> None:
        """The timer plans by the date but sleeps by the steady clock, so it takes a new one."""
        self._resting.clear()
        self._resumed = False
        if self.running:
            self.stop()
            self._timer = tasks.loop()(self._tick)
            self.start(self._service, self._presenter)

    async def scrub(self) -> None:
        """Rebuild the file, if an erasure may have left traces in it. Meanwhile nobody can play."""
        database = self._database
        erasures, _ = await database.read(erasure.unscrubbed)
        if not erasures:
            return
        self._clock.begin_outage(STORAGE)
        try:
            await database.rebuild()
        except StorageError as error:
            log.error("traces of erased data stay in the database until it can be rebuilt: %s", error)
            await database.commit_unsynced(erasure.scrub_after, self._clock.now() + SCRUB_RETRY_SECONDS)
        else:
            await database.commit(erasure.record_scrub, erasures, self._clock.now())
        finally:
            await database.erase_old_pages()
            if not database.trouble:
                self._clock.end_outage(STORAGE)

    def _aim(self, moment: float) -> None:
        self._aimed_at = moment
        if planned := self._timer.next_iteration:
            # The interval counts from the last planned tick. The extra millisecond outweighs rounding.
            interval = (self._timer.seconds or 0) + moment - planned.timestamp() + 0.001
            self._timer.change_interval(seconds=max(interval, 0))

    async def _tick(self) -> None:
        self._clock.notice_jumps()
        self._aim(self._clock.now() + self._longest_sleep)
        try:
            if await self._storage_works() and (shards := self._clock.playable).ids:
                await self._start_due_chores(shards)
        except UnusableDatabaseError:
            self.wake_at(self._clock.now() + STORAGE_RETRY_SECONDS)  # the database has logged why
        except Exception:
            metrics.ERRORS.labels("clock").inc()
            log.exception("can't read the agenda; trying again in %d s", REST_SECONDS)
            self.wake_at(self._clock.now() + REST_SECONDS)

    async def _storage_works(self) -> bool:
        database = self._database
        works = not database.trouble or await database.check()
        if works and (database.has_old_pages or not self._resumed):  # the last process may have left some
            await database.erase_old_pages()
        if works and not self._resumed:
            await database.commit_unsynced(agenda.resume, self._shards, self._clock.now())
            self._resumed = True
        if not works or database.has_old_pages:
            self.wake_at(self._clock.now() + STORAGE_RETRY_SECONDS)
        return works

    async def _start_due_chores(self, shards: Shards) -> None:
        rested = list(self._resting)
        passed_over = len(rested) + len(self._running) + len(self._service.busy)
        upcoming = await self._database.read(agenda.upcoming, shards, MAX_STARTING + passed_over + 1)
        for done in set(rested).difference(upcoming):
            self._resting.pop(done, None)
        moment = self._clock.now()
        room = MAX_STARTING - sum(0 <= moment - at < STARTING_SECONDS for at, _ in self._running.values())
        for due, chore in upcoming:
            if due > moment:
                self.wake_at(due)
                return
            if chore in self._running:
                continue
            if (until := self._resting.get((due, chore), 0)) > moment:
                self.wake_at(until)
            elif self._in_hand(chore):
                self.wake_at(moment + REST_SECONDS)  # or sooner, by whoever has it in hand
            elif room <= 0 or self._admission.full or self._pacer.wait_seconds > STARTING_SECONDS:
                # Chores wait here, and not in the pacer with their channels locked.
                self.wake_at(moment + max(self._pacer.wait_seconds - STARTING_SECONDS, STARTING_SECONDS / 2))
                return
            else:
                room -= 1
                self._running[chore] = moment, asyncio.create_task(self._run(due, chore))

    def _in_hand(self, chore: Chore) -> bool:
        if isinstance(chore, Wake):
            return chore.channel_id in self._service.busy
        return isinstance(chore, Fold) and chore.message_id in self._service.busy

    async def _run(self, due: float, chore: Chore) -> None:
        # A DM's purge would name its person, and a caption its players.
        what = chore if isinstance(chore, Wake) else type(chore).__name__
        try:
            if not self._admission.closing:
                self._clock.notice_jumps()
                with self._admission.working():
                    await self._do(chore)
        except (ChannelBusyError, UnusableDatabaseError) as error:
            log.warning("%s waits: %r", what, error)
        except Exception:
            metrics.ERRORS.labels("clock").inc()
            log.exception("%s failed; trying again in %d s", what, REST_SECONDS)
        finally:
            # A chore that is done has a new time or no row, and so does not match this entry.
            self._resting[due, chore] = self._clock.now() + REST_SECONDS
            del self._running[chore]
            self.wake_at(self._clock.now())

    async def _do(self, chore: Chore) -> None:
        match chore:
            case Wake():
                await self._service.wake(self._presenter, chore.game_id, chore.channel_id)
            case Fold():
                await self._service.fold(self._presenter, chore)
            case Purge():
                while await self._database.commit(erasure.purge_some, chore.guild_id, self._clock.now()):
                    pass
                await self._database.erase_old_pages()
            case Scrub():
                await self.scrub()
