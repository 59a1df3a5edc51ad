"""Keeps one live message in a game's channel: posts the new one, finds a lost one, folds the old."""

from collections.abc import Collection
from contextlib import nullcontext, suppress
from dataclasses import replace

from bot.discord_api import permissions
from bot.discord_api.link import Link
from bot.discord_api.pacing import EDITING
from bot.tables.presenter import Obstacle, Showing, TableChange, UndeliverableError
from bot.tables.renderer import Pictures, Renderer
from cogs.delivery import composing, recovery
from cogs.delivery.faults import Failure
from cogs.delivery.posting import Posted, Posting, post, undeliverable
from cogs.delivery.recovery import DELETE, Findings
from cogs.delivery.ways import Editor, Sender, ThroughChannel, ThroughEarlierReply, rewrite
from cogs.messages import finishing
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import news, table, topic_source
from cogs.messages.play.sides import narrator
from data.stored import Display, Doubt, Fold, Game
from game.tables.options import Options
from game.tables.table import Event, Table
from game.tables.topics import QuestionSource

UNANSWERED_UPLOADS = 2  # after this many, the turn goes as text
SPARE_EDITS = 2  # for folding a board and revealing a round
TIMERS_BACKLOG_SECONDS = 0.5  # timers wait in the scheduler, not in the pacer with their channels locked
FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 300
FIRST_LOOK_SECONDS = 4
DOUBT_SECONDS = 120


class ChannelPresenter:
    """Shows games with nobody to reply to: for timers, computers and recovery."""

    def __init__(self, link: Link, renderer: Renderer) -> None:
        self._renderer = renderer
        self._link = link

    @property
    def backlogged(self) -> bool:
        return self._link.pacer.wait_seconds > TIMERS_BACKLOG_SECONDS

    async def accept(self, game: Game | None, table: Table | None) -> None:
        """Nobody waits for an acknowledgement."""

    def edit_wait(self, game: Game) -> float:
        return self._link.allowance(game.channel_id, EDITING).wait_seconds(SPARE_EDITS)

    async def show(self, game: Game, again: bool) -> Showing:
        try:
            self._require_access(game)
            findings = await self.search(game) if again else Findings()
            if findings.message_id:
                showing = self.showing(game, findings.message_id, findings.strays, findings.pictured)
                showing = replace(showing, found=True)
            else:
                showing = await self._put_up(game, findings)
        except UndeliverableError as error:
            if error.obstacle is Obstacle.FORBIDDEN:
                error.until = await self._timeouts_end(game)
            raise
        # An earlier try, this process's or a killed one's, may still be on its way unless it was refused.
        before, moment = game.display, self._link.clock.now()
        if again and (before.unanswered or not (showing.found or before.blocked)):
            since = before.doubt.since if before.doubt else before.message_id
            doubt = Doubt(since, moment, moment + FIRST_LOOK_SECONDS)
            return replace(showing, display=replace(showing.display, doubt=doubt))
        return showing

    def after_failure(self, game: Game, error: UndeliverableError) -> Display:
        display, moment = game.display, self._link.clock.now()
        wait = min(FIRST_RETRY_SECONDS * 2 ** min(display.failures, 10), LAST_RETRY_SECONDS)
        return replace(
            display,
            failures=display.failures + 1,
            unanswered=display.unanswered + (error.obstacle is Obstacle.UNANSWERED),
            obstacle=error.obstacle,
            retry_at=moment + max(wait, error.pause),
            # Refusals count towards a ban, so these wait for an interaction or a change of permissions.
            blocked=error.obstacle in (Obstacle.FORBIDDEN, Obstacle.THREAD_LOCKED),
            blocked_until=error.until,
            refused_at=moment if error.obstacle is Obstacle.FORBIDDEN else display.refused_at,
        )

    def next_change(self, game: Game) -> TableChange | None:
        return None

    def questions(self, options: Options) -> QuestionSource:
        return topic_source.of(options)

    async def search(self, game: Game) -> Findings:
        if game.display.blocked and not game.display.unanswered:
            return Findings()  # refused outright, so it was not posted
        return await recovery.search(self._channel(game), game)

    def showing(self, game: Game, message_id: int, strays: tuple[Fold, ...], pictured: bool) -> Showing:
        """The game's display once this message shows it, and all that is then stale."""
        before = game.display
        stale = {fold.message_id: fold for fold in strays}
        if before.message_id and before.message_id != message_id:
            line = before.caption if before.lasting else narrator(game.table).last_log() or before.caption
            remains = DELETE if game.settings.tidy and not before.lasting else line or "…"
            stale[before.message_id] = Fold(before.message_id, game.guild_id, game.channel_id, remains)
        for retired in (*stale, *(() if game.table.phase.live else (message_id,))):
            self._link.retired[retired] = None
        display = Display(
            game.version,
            message_id,
            news.caption(game.table),
            table.call_to_act(game.table) or before.called,
            uploads_refused_under=before.uploads_refused_under,
            warned=before.warned,
            pictured=pictured,
            refused_at=before.refused_at,
            doubt=before.doubt,
            lasting=bool(news.removals(game.table)),
        )
        return Showing(display, tuple(stale.values()))

    async def reword(self, game: Game) -> None:
        if (live := game.display.message_id) and (editors := self._editors(game.channel_id, live)):
            # Only the text is sent, and that depends on whether there are pictures, not on what they show.
            outgoing = composing.message(game, Pictures(b"", {}) if game.display.pictured else None)
            quiet = replace(outgoing, notify=(), addressed=(*outgoing.addressed, *outgoing.notify))
            named, *_ = await finishing.drafts(self._link, game.guild_id, quiet)
            await editors[0].edit(live, named.to_reword())

    async def review(self, game: Game, folding: Collection[int]) -> Showing:
        """Look for a copy that came late, at doubling intervals."""
        doubt, moment = game.display.doubt, self._link.clock.now()
        if not doubt or doubt.began_at < moment < doubt.look_at:
            return Showing(game.display)
        copies: tuple[Fold, ...] = ()
        with suppress(UndeliverableError):
            copies = await recovery.late_copies(self._channel(game), game, doubt)
        moment = self._link.clock.now()
        age = moment - doubt.began_at
        doubt = replace(doubt, look_at=moment + age) if 0 < age < DOUBT_SECONDS else None
        strays = tuple(copy for copy in copies if copy.message_id not in folding)
        return Showing(replace(game.display, doubt=doubt), strays)

    def orphan(self, live: Game | None) -> Fold | None:
        return None

    async def fold(self, fold: Fold) -> bool:
        editors = self._editors(fold.channel_id, fold.message_id, fold.attempts == 0)
        if not editors:
            return False
        line = OutgoingMessage(fold.caption)
        drafts = await finishing.drafts(self._link, fold.guild_id, line) if fold.caption else ()
        failure = await rewrite(editors, fold.message_id, drafts)
        if failure:
            self._link.retired.pop(fold.message_id, None)  # a click on it may still fold it
        else:
            self._link.sent_by.pop(fold.message_id, None)
        return not (failure and failure.passing)

    async def _put_up(self, game: Game, findings: Findings) -> Showing:
        async def find_commitment() -> int | None:
            return (await recovery.search(self._channel(game), game)).commitment_id

        async def find_table() -> int | None:
            return (await recovery.search(self._channel(game), game)).message_id

        if any(notice.event is Event.BEGAN for notice in game.table.news) and not findings.commitment_id:
            await self._post(game, composing.commitment(game, find_commitment))
        drawn = game.table.match and self._takes_uploads(game)
        async with self._renderer.pictures(game) if drawn else nullcontext() as pictures:
            if edited := await self._edit_in_place(game, pictures):
                return self.showing(game, edited, findings.strays, pictures is not None)
            posted = await self._post(game, composing.posting(game, pictures, find_table))
        showing = self.showing(game, posted.message_id, findings.strays, posted.pictured)
        return replace(showing, display=self._remembering(posted, game, showing.display))

    async def _post(self, game: Game, posting: Posting) -> Posted:
        return await post(self._link, game.guild_id, posting, self._senders(game))

    async def _edit_in_place(self, game: Game, pictures: Pictures | None) -> int | None:
        """The live message's id, if it now shows this version."""
        live = game.display.message_id
        if not (live and self._edits_in_place(game)):
            return None
        drafts = await finishing.drafts(self._link, game.guild_id, composing.message(game, pictures))
        failure = await rewrite(self._editors(game.channel_id, live), live, drafts)
        if failure and failure.passing:
            raise undeliverable(failure)
        return None if failure else live

    def _remembering(self, posted: Posted, game: Game, display: Display) -> Display:
        """Remember what the channel refused: every refusal counts towards a ban."""
        under, refused_at = display.uploads_refused_under, display.refused_at
        if posted.way in posted.forbidden:
            under = permissions.cached(self._link.client, game.channel_id).value
        if isinstance(posted.way, ThroughChannel):
            refused_at = None
        elif any(isinstance(way, ThroughChannel) for way in posted.forbidden):
            refused_at = self._link.clock.now()
        return replace(display, uploads_refused_under=under, refused_at=refused_at)

    async def _timeouts_end(self, game: Game) -> float | None:
        """When the bot's timeout ends, which no event tells. The cache may not know of the timeout."""
        guild, user = self._link.client.get_guild(game.guild_id), self._link.client.user
        if guild is None or user is None:
            return None
        if self._known_to_be_barred(game):
            return permissions.timed_out_until(guild.me)
        me = await self._channel(game).request(lambda: guild.fetch_member(user.id), "asking about a timeout")
        return None if isinstance(me, Failure) else permissions.timed_out_until(me)

    def _known_to_be_barred(self, game: Game) -> bool:
        needed = permissions.to_post_in(self._link.client.get_channel(game.channel_id))
        return permissions.known_to_lack(self._link.client, game.channel_id, needed)

    def _channel(self, game: Game) -> ThroughChannel:
        return ThroughChannel(self._link, game.channel_id)

    # What a presenter with someone to reply to decides otherwise.

    def _senders(self, game: Game) -> tuple[Sender, ...]:
        return (self._channel(game),)

    def _editors(self, channel_id: int, message_id: int, hopeful: bool = True) -> list[Editor]:
        """The ways to change a message, best first. If `hopeful`, the channel is tried as a last resort."""
        replies = self._earlier_reply(channel_id, message_id)
        if (replies or not hopeful) and permissions.known_to_lack(
            self._link.client, channel_id, permissions.TO_SEE
        ):
            return replies
        return [ThroughChannel(self._link, channel_id), *replies]

    def _earlier_reply(self, channel_id: int, message_id: int) -> list[Editor]:
        webhook = self._link.sent_by.get(message_id)
        return [ThroughEarlierReply(self._link, channel_id, webhook)] if webhook else []

    def _edits_in_place(self, game: Game) -> bool:
        return composing.replaces_live_message(game) and not game.display.lasting

    def _takes_uploads(self, game: Game) -> bool:
        under = game.display.uploads_refused_under
        still_refused = (
            under is not None and under == permissions.cached(self._link.client, game.channel_id).value
        )
        return not still_refused and game.display.unanswered < UNANSWERED_UPLOADS

    def _require_access(self, game: Game) -> None:
        if game.display.blocked and self._known_to_be_barred(game):
            raise UndeliverableError(Obstacle.FORBIDDEN)
