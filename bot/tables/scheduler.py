"""Runs the agenda: one timer, aimed at the earliest row that is due."""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.clock import Clock
from bot.runtime.outages import STORAGE, Outages
from bot.tables.channel_lock import ChannelBusyError
from bot.tables.presenter import Presenter
from bot.tables.service import TableService
from data.database import Database
from data.errors import StorageError, UnusableDatabaseError
from data.places import is_dm
from data.queries import agenda, erasure
from data.queries.agenda import Chore, Purge, Scrub, Wake
from data.shards import Shards
from data.stored import Fold

log = logging.getLogger(__name__)

# A chore that takes longer is waiting for its own channel, and does not count against the others.
MAX_STARTING = 32
STARTING_SECONDS = 0.5
MAX_RUNNING = 4096
REST_SECONDS = 15  # after a chore, so that one which stays due can't spin
STORAGE_RETRY_SECONDS = 3
SCRUB_RETRY_SECONDS = 600
LONGEST_SLEEP_SECONDS = 6 * 3600
LONGEST_SHARED_SLEEP_SECONDS = 15  # another process's /dni forget can make one of our games due

Job = Callable[[], Coroutine[Any, Any, None]]


class Alarm(Protocol):
    @property
    def running(self) -> bool: ...

    def start(self, ring: Job, stopped: Job) -> None:
        """Ring now, and then whenever `set` says. Any earlier start is forgotten."""

    def stop(self) -> None: ...

    def set(self, moment: float) -> None: ...


class Scheduler:
    def __init__(
        self,
        database: Database,
        shards: Shards,
        admission: Admission,
        clock: Clock,
        outages: Outages,
        alarm: Alarm,
    ) -> None:
        self._database = database
        self._shards = shards
        self._admission = admission
        self._clock = clock
        self._outages = outages
        self._alarm = alarm
        self._longest_sleep = LONGEST_SLEEP_SECONDS if shards.share == 1 else LONGEST_SHARED_SLEEP_SECONDS
        self._aimed_at = math.inf
        self._running: dict[Chore, tuple[float, asyncio.Task[None]]] = {}
        self._resting: dict[tuple[float, Chore], float] = {}
        self._resumed = False
        clock.on_jump = self._after_jump

    @property
    def running(self) -> bool:
        return self._alarm.running

    def start(self, service: TableService, presenter: Presenter) -> None:
        if not self.running and not self._admission.closing:
            self._service, self._presenter = service, presenter
            self._alarm.start(self._tick, self._stopped)

    def stop(self) -> None:
        self._alarm.stop()

    async def _stopped(self) -> None:
        self._outages.mark_alive()

    def wake_at(self, moment: float) -> None:
        """Look at the agenda no later than `moment`."""
        if moment < self._aimed_at:
            self._aim(moment)

    def reconsider(self) -> None:
        """An outage has begun or ended."""
        self._resting.clear()
        self.wake_at(self._clock.now())

    def _after_jump(self, seconds: float) -> None:
        self._outages.skip(seconds)
        self._resting.clear()
        self._resumed = self._resumed and seconds > 0
        if self.running and not self._admission.closing:
            self._alarm.start(self._tick, self._stopped)

    def _aim(self, moment: float) -> None:
        self._aimed_at = moment
        self._alarm.set(moment)

    async def _tick(self) -> None:
        self._clock.notice_jumps()
        self._aim(self._clock.now() + self._longest_sleep)
        try:
            if await self._storage_works() and (shards := self._outages.playable(self._shards)):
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
        if works and not self._resumed:
            await database.commit_unsynced(agenda.resume, self._shards, self._clock.now())
            await database.erase_old_pages()  # the last process may have left some
            self._resumed = True
        elif works and database.has_old_pages:
            await database.erase_old_pages()
        if not works or database.has_old_pages:
            self.wake_at(self._clock.now() + STORAGE_RETRY_SECONDS)
        return works

    async def _start_due_chores(self, shards: Shards) -> None:
        rested = list(self._resting)
        in_hand = len(self._running) + len(self._service.busy_channels) + len(self._service.busy_folds)
        upcoming = await self._database.read(
            agenda.upcoming, shards, MAX_STARTING + len(rested) + in_hand + 1
        )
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
            elif room <= 0 or len(self._running) >= MAX_RUNNING or self._presenter.backlogged:
                self.wake_at(moment + STARTING_SECONDS / 2)
                return
            else:
                room -= 1
                self._running[chore] = moment, asyncio.create_task(self._run(due, chore))

    async def _run(self, due: float, chore: Chore) -> None:
        try:
            if not self._admission.closing:
                self._clock.notice_jumps()
                with self._admission.working():
                    await self._do(chore)
        except (ChannelBusyError, UnusableDatabaseError) as error:
            log.warning("%s waits: %r", _describe(chore), error)
        except Exception:
            metrics.ERRORS.labels("clock").inc()
            log.exception("%s failed; trying again in %d s", _describe(chore), REST_SECONDS)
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

    async def scrub(self) -> None:
        """Rebuild the file, if an erasure may have left traces in it. Clocks get the pause back."""
        database = self._database
        erasures, _ = await database.read(erasure.unscrubbed)
        if not erasures:
            return
        self._outages.begin(STORAGE, self._clock.now())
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
                self._outages.end(STORAGE)

    def _in_hand(self, chore: Chore) -> bool:
        if isinstance(chore, Wake):
            return chore.channel_id in self._service.busy_channels
        return isinstance(chore, Fold) and chore.message_id in self._service.busy_folds


def _describe(chore: Chore) -> str:
    match chore:
        case Wake():
            return f"the timer of game {chore.game_id} in channel {chore.channel_id}"
        case Fold():
            return f"folding a board in channel {chore.channel_id}"
        case Purge() if is_dm(chore.guild_id):
            return "deleting the data of a DM"  # whose id would name its person
        case Purge():
            return f"deleting the data of server {chore.guild_id}"
        case Scrub():
            return "rebuilding the database"
