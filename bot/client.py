"""The Discord client, and the parts that live as long as it does."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from bot.discord_api import logins, permissions, registration
from bot.discord_api.requests import Requests
from bot.runtime import metrics
from bot.runtime.admission import Admission
from bot.runtime.clock import STORAGE, Clock
from bot.runtime.limits import Limits
from bot.runtime.upkeep import Upkeep
from bot.tables.names import Names
from bot.tables.renderer import Renderer
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from data.database import Database
from data.errors import StorageError
from data.places import Shards
from data.queries import games

log = logging.getLogger(__name__)

EXTENSIONS = ("cogs.commands", "cogs.events")
DRAIN_SECONDS = 20
REQUEST_SECONDS = 20
HEALTH_SECONDS = 2
PULSE_SECONDS = 1
STORAGE_CHECK_SECONDS = 5
REMEMBERED = 4096

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the game has no voice


class DniBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Path,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        proxy: str | None = None,
        request_seconds: float = REQUEST_SECONDS,
        upkeep: Upkeep | None = None,
    ) -> None:
        self.own_shards = Shards(shard_count, frozenset(shard_ids)) if shard_count and shard_ids else Shards()
        self.clock = Clock(lambda: self.scheduler.after_outage(), lambda: self.scheduler.after_jump())
        self.requests = Requests(self.own_shards.share, request_seconds, self.clock.shut_out)
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=self.requests.trace,
            proxy=proxy,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        self.upkeep = upkeep or Upkeep(database)
        self.database = Database(database, self._storage_changed, shared=self.own_shards.share < 1)
        self.admission = Admission()
        self.limits = Limits()
        self.names = Names(self.database)
        self.renderer = Renderer(self.admission)
        self.scheduler: Scheduler = Scheduler(
            self.database, self.own_shards, self.admission, self.clock, self.requests.pacer
        )
        self.tables = TableService(self.database, self.admission, self.clock, self.scheduler.wake_at)
        self.command_ids: dict[str, int] = {}  # by top-level name, for commands that can be clicked
        # Boards lately folded. A double click brings the message as it was, and must not fold it again.
        self.retired: LRUCache[int, None] = LRUCache(REMEMBERED)
        # Where the channel takes no edits, a follow-up can be changed through the interaction that sent it.
        self.replied_with: LRUCache[int, discord.Webhook] = LRUCache(REMEMBERED)
        self.thread_numbers: LRUCache[int, int] = LRUCache(REMEMBERED)  # the last given out in each channel
        self._releasing: asyncio.Task[None] | None = None

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITED)

    async def setup_hook(self) -> None:
        # First, because opening would migrate a database that may be another application's.
        await asyncio.to_thread(self.upkeep.start, self.application_id or 0, self.clock.now)
        await self.database.open()
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        self.command_ids = await registration.register(
            self.tree, self.database, self.application_id or 0, self.requests.seconds
        )

    async def connect(self, *, reconnect: bool = True) -> None:
        watches = [asyncio.create_task(watch()) for watch in (self._watch_time, self._watch_storage)]
        try:
            await super().connect(reconnect=reconnect)
        finally:
            for watch in watches:
                watch.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:  # `dni run` has just asked before the first
            await logins.wait_for_spare(self, self.requests.seconds)
        await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        await self.release()
        await super().close()

    async def release(self) -> None:
        """Finish the turns in flight, then close the database and the threads."""
        self._releasing = self._releasing or asyncio.create_task(self._release())
        await asyncio.shield(self._releasing)

    async def _release(self) -> None:
        self.scheduler.stop()
        if not await self.admission.drain(DRAIN_SECONDS):
            log.warning("some turns are stored but not yet shown; the next start will post them")
        self.renderer.close()
        await asyncio.to_thread(self.upkeep.stop)
        with suppress(StorageError):
            await self.scheduler.scrub()  # the bot may stay off for longer than traces may stay
        await self.database.close()

    async def refresh_metrics(self) -> None:
        for shard_id, shard in self.shards.items():
            metrics.GATEWAY_UP.labels(shard_id).set(not shard.is_closed())
        for phase, count in (await self.database.scan(games.count_live, self.own_shards)).items():
            metrics.GAMES.labels(phase.value).set(count)

    async def is_healthy(self) -> bool:
        """Every shard is connected, the scheduler runs and a turn could be stored."""
        if not (self.is_ready() and self.scheduler.running):
            return False
        try:
            async with asyncio.timeout(HEALTH_SECONDS):
                return await self.database.check() and not self.clock.in_outage
        except TimeoutError:
            return False

    async def _watch_time(self) -> None:
        while not self.admission.closing:
            self.clock.pulse()
            await asyncio.sleep(PULSE_SECONDS)

    async def _watch_storage(self) -> None:
        while not self.admission.closing:
            await self.database.check()
            await asyncio.sleep(STORAGE_CHECK_SECONDS)

    def _storage_changed(self, usable: bool) -> None:
        if usable:
            self.clock.end_outage(STORAGE)
        else:
            self.clock.begin_outage(STORAGE)
