"""Keeps one live message in a game's channel: posts the new one, finds a lost one, folds the old."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from bot.client import DniBot
from bot.discord_api import permissions
from bot.discord_api.requests import EDITING, RequestError
from bot.tables.renderer import Pictures
from bot.tables.session import Showing
from cogs.delivery import finding
from cogs.delivery.finding import DELETE, Findings, Mark, marked
from cogs.delivery.sending import Way, edit_follow_up, edit_in_channel, post_in_channel, send
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import ending, lobby, table, topic_source
from cogs.messages.play.sides import narrator
from data.stored import Display, Fold, Game, Obstacle
from game import chance
from game.tables.options import Options
from game.tables.table import Event, Table
from game.tables.topics import QuestionSource

UNANSWERED_UPLOADS = 2  # after this many, the turn goes as text
SPARE_EDITS = 2  # for folding a board and revealing a round


class ChannelPresenter:
    """Shows games by the bot's own requests, as timers must. `ReplyPresenter` adds replying to it."""

    def __init__(self, bot: DniBot) -> None:
        self._bot = bot

    async def accept(self, game: Game | None, table: Table | None) -> None:
        """Nobody waits for an acknowledgement."""

    def only_replies(self, game: Game) -> bool:
        return False

    def clicked_stray(self, live: Game | None) -> Fold | None:
        return None

    def questions(self, options: Options) -> QuestionSource:
        return topic_source.of(options)

    def edit_wait(self, game: Game) -> float:
        return self._bot.requests.wait_seconds(game.channel_id, EDITING, SPARE_EDITS)

    async def show(self, game: Game, again: bool) -> Showing:
        try:
            findings = await self._search(game) if again else Findings()
            if found := findings.table:
                pictured = bool(found.attachments or found.embeds)
                return replace(self._showing(game, found.id, pictured, findings), found=True)
            if not findings.commitment and any(notice.event is Event.BEGAN for notice in game.table.news):
                await self._post_commitment(game)
            return self._showing(game, *await self._put_up(game), findings)
        except RequestError as error:
            if error.obstacle is Obstacle.FORBIDDEN:  # no event tells when a timeout ends
                error.pause = permissions.timeout_seconds(self._bot, game.guild_id)
            raise

    async def reword(self, game: Game) -> None:
        if (live := game.display.message_id) and (edits := self._edits(game.channel_id, live)):
            # Only the text is sent, and that depends on whether there are pictures, not on what they show.
            message = _message(game, Pictures(b"", {}) if game.display.pictured else None)
            quiet = replace(message, notify=(), addressed=message.addressed + message.notify, text_only=True)
            await send(self._bot, game.guild_id, edits, quiet)

    async def fold(self, fold: Fold) -> None:
        bot, message_id = self._bot, fold.message_id
        unseen = fold.attempts and permissions.known_to_lack(bot, fold.channel_id, permissions.TO_SEE)
        edits = self._edits(fold.channel_id, message_id)
        if not edits or (unseen and message_id not in bot.replied_with):
            raise RequestError(Obstacle.THROTTLED)  # wait for a way, with no request to be refused
        try:
            await send(bot, fold.guild_id, edits, OutgoingMessage(fold.caption))
        except RequestError:
            bot.retired.pop(message_id, None)  # a click on it may still fold it
            raise
        bot.replied_with.pop(message_id, None)

    async def _put_up(self, game: Game) -> tuple[int, bool]:
        """The id of the message that now shows this version, and whether that has its pictures."""
        bot, live = self._bot, game.display.message_id

        async def redraw(pictured: bool) -> OutgoingMessage:
            async with bot.renderer.pictures(game) if pictured else nullcontext() as nameless:
                return _message(game, nameless)

        names = await bot.names.of(game.guild_id, [seat.user for seat in game.table.seats if seat.user])
        async with bot.renderer.pictures(game, names) if self._uploads(game) else nullcontext() as pictures:
            message, fallback = _message(game, pictures), redraw if pictures else None
            if live and self._edits_in_place(game) and (edits := self._edits(game.channel_id, live)):
                try:
                    return live, (await send(bot, game.guild_id, edits, message, redraw=fallback))[1]
                except RequestError as error:
                    if error.passing:
                        raise
            posts = self._posts(game, f"{game.channel_id}:{game.id}:{game.version}")
            find = partial(finding.find, bot, game, Mark.of(game))
            return await send(bot, game.guild_id, posts, message, find, fallback)

    async def _post_commitment(self, game: Game) -> None:
        mark, commitment = Mark.of_commitment(game), chance.commitment(game.table.require_match().seed)
        message, find = marked(lobby.commitment(game), mark), partial(finding.find, self._bot, game, mark)
        await send(self._bot, game.guild_id, self._posts(game, commitment), message, find)

    def _showing(self, game: Game, message_id: int, pictured: bool, findings: Findings) -> Showing:
        """The game's display once this message shows it, and all that is then stale."""
        before = game.display
        stale = {fold.message_id: fold for fold in findings.strays}
        if before.message_id and before.message_id != message_id:
            line = before.caption
            if not before.keep_message:
                line = DELETE if game.settings.tidy else narrator(game.table).last_log() or line or "…"
            stale[before.message_id] = Fold(before.message_id, game.guild_id, game.channel_id, line)
        self._bot.retired.update(dict.fromkeys(stale if game.table.phase.live else (*stale, message_id)))
        display = Display(
            game.version,
            message_id,
            narrator(game.table).caption(),
            table.call_to_act(game.table) or before.called,
            pictured=pictured,
            keep_message=bool(narrator(game.table).removals()),
            warned=before.warned,
            refused_at=before.refused_at if message_id == before.message_id else None,
        )
        return Showing(display, tuple(stale.values()))

    # What a presenter with someone to reply to decides otherwise.

    async def _search(self, game: Game) -> Findings:
        if not game.display.blocked:
            return await finding.search(self._bot, game)
        needed = permissions.to_post_in(self._bot.get_channel(game.channel_id))
        if permissions.known_to_lack(self._bot, game.channel_id, needed):
            raise RequestError(Obstacle.FORBIDDEN)
        return Findings()  # it was refused outright, so it was not posted

    def _posts(self, game: Game, nonce: str) -> list[Way[int]]:
        return [partial(post_in_channel, self._bot, game.channel_id, nonce)]

    def _edits(self, channel_id: int, message_id: int) -> list[Way[None]]:
        """Best first, if there are any. A message with no text deletes."""
        own = partial(edit_in_channel, self._bot, channel_id, message_id)
        if message_id not in self._bot.replied_with:
            return [own]
        reply = partial(edit_follow_up, self._bot, channel_id, message_id)
        unseen = permissions.known_to_lack(self._bot, channel_id, permissions.TO_SEE)
        return [reply] if unseen else [own, reply]

    def _edits_in_place(self, game: Game) -> bool:
        """Whether this version calls nobody, so that an edit will do."""
        if game.display.keep_message:
            return False
        if game.table.match:
            return table.edits_in_place(game)
        # Chat may have buried the lobby, and then nobody would see what the moderator did.
        return not narrator(game.table).removals() and game.table.stopped_by is not Event.RESET

    def _uploads(self, game: Game) -> bool:
        refused = permissions.known_to_lack(self._bot, game.channel_id, permissions.TO_UPLOAD)
        return not (refused or uploads_hang(game))


def uploads_hang(game: Game) -> bool:
    return game.display.obstacle is Obstacle.UNANSWERED and game.display.failures >= UNANSWERED_UPLOADS


def _message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    if game.table.match is None:
        message = lobby.message(game)
    elif game.table.phase.live:
        message = table.message(game, pictures)
    else:
        message = ending.message(game, pictures)
    return marked(message, Mark.of(game))
