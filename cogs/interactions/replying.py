"""Showing a game to someone who has just clicked or typed in its channel. A reply needs no permission."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.discord_api import permissions
from bot.discord_api.requests import POSTING, RequestError
from bot.tables.session import Presenter, Showing
from cogs.delivery import finding
from cogs.delivery.finding import Findings, Kind, Mark, mark_on
from cogs.delivery.presenter import ChannelPresenter, uploads_hang
from cogs.delivery.sending import Way, edit_follow_up, edit_in_channel, post_in_channel
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage
from data.stored import Display, Fold, Game, Obstacle
from game.tables.table import Table

REFUSAL_SECONDS = 60  # before a channel that refused a post is tried again
BLIND_AFTER_FAILURES = 2
LONGEST_BACKLOG_SECONDS = 2  # of the bot's own requests; beyond it a person is not kept waiting for one
_NOT_SHOWN = {
    Obstacle.OUR_FAULT: "note-not-shown-bug",
    Obstacle.FILTERED: "note-not-shown-automod",
    Obstacle.FORBIDDEN: "note-not-shown-refused",
    Obstacle.THREAD_LOCKED: "note-not-shown-locked",
}


def presenter_for(caller: Caller, channel_id: int) -> Presenter:
    """A reply reaches only the caller's own channel."""
    return ReplyPresenter(caller) if channel_id == caller.channel_id else ChannelPresenter(caller.bot)


class ReplyPresenter(ChannelPresenter):
    def __init__(self, caller: Caller, confirms: Callable[[Table], object] = lambda _: False) -> None:
        """`confirms` says whether the caller will be told of a change in private."""
        super().__init__(caller.bot)
        self._caller = caller
        self._confirms = confirms
        self._refused_at: float | None = None
        self._lacking = _lacks_to_post(caller) | caller.bot_lacks(permissions.TO_UPLOAD)

    async def accept(self, game: Game | None, table: Table | None) -> None:
        # Where the bot can't see the channel, the click is the only way to fold the old board.
        lacking, warned = self._lacking, game and game.display.warned
        advises = bool(lacking) and not lacking.view_channel and lacking.value != warned
        private = table is None or advises or (not self._caller.responded and bool(self._confirms(table)))
        await self._caller.require_acknowledged(thinking=private)

    def only_replies(self, game: Game) -> bool:
        return game.display.refused_at is not None or bool(_lacks_to_post(self._caller))

    def clicked_stray(self, live: Game | None) -> Fold | None:
        clicked = self._caller.clicked
        if not clicked or clicked.id in self._bot.retired or (live and clicked.id == live.display.message_id):
            return None
        mark = mark_on(clicked)
        if not mark or mark.kind != Kind.LIVE or (live and live.unshown and mark == Mark.of(live)):
            return None
        return finding.stray(clicked, mark, self._caller.guild_id, live)

    async def show(self, game: Game, again: bool) -> Showing:
        if not self._caller.responded:  # catching up, before the caller's own change
            await self._caller.acknowledge(thinking=not self._lacking.view_channel)
        self._refused_at = game.display.refused_at
        showing = await super().show(game, again)
        display = replace(showing.display, warned=self._lacking.value, refused_at=self._refused_at)
        if note := _about_the_channel(self._caller, game.display, display):
            await self._caller.tell(note)
        return replace(showing, display=display)

    async def _search(self, game: Game) -> Findings:
        clicked = self._caller.clicked
        if clicked and mark_on(clicked) == Mark.of(game):
            return Findings(clicked)
        try:
            return Findings() if game.display.blocked else await finding.search(self._bot, game)
        except RequestError:
            if game.display.failures < BLIND_AFTER_FAILURES:
                raise
            return Findings()  # a second copy is better than no game while only replies work

    def _posts(self, game: Game, nonce: str) -> list[Way[int]]:
        caller, display = self._caller, game.display
        if display.refused_at is not None:
            channel_first = not 0 <= self._bot.clock.now() - display.refused_at < REFUSAL_SECONDS
        else:
            # A follow-up shows as a reply to the clicked message or the private one, so that must be staying.
            original_goes = not caller.holds_clicked or caller.clicked_in_private or game.settings.tidy
            # Only a post can tell whether the bot is in a private thread.
            channel_first = not display.failures and (original_goes or caller.in_private_thread)
        return posts(caller, partial(self._post_in_channel, nonce), channel_first)

    async def _post_in_channel(self, nonce: str, message: OutgoingMessage) -> int:
        try:
            message_id = await post_in_channel(self._bot, self._caller.channel_id, nonce, message)
        except RequestError as error:
            if error.obstacle is Obstacle.FORBIDDEN:
                self._refused_at = self._bot.clock.now()
            raise
        self._refused_at = None
        return message_id

    def _edits(self, channel_id: int, message_id: int) -> list[Way[None]]:
        caller, bot = self._caller, self._bot
        clicked = caller.clicked is not None and caller.clicked.id == message_id
        held = clicked and caller.holds_clicked
        own: list[Way[None]] = [partial(edit_in_channel, bot, channel_id, message_id)]
        replies: list[Way[None]] = [caller.edit_clicked] if held else []
        if not held and message_id in bot.replied_with:
            replies.append(partial(edit_follow_up, bot, channel_id, message_id))
        # Taking hold of the clicked message comes last, since a private answer would then be a follow-up.
        last: list[Way[None]] = [caller.edit_clicked] if clicked and not caller.responded else []
        if self._lacking.view_channel or (_is_backlogged(caller) and (replies or not clicked)):
            return replies + last
        return (replies + own if held or caller.in_private_thread else own + replies) + last

    def _edits_in_place(self, game: Game) -> bool:
        asked_to_see_it = self._caller.clicked is None and not game.table.news
        return super()._edits_in_place(game) and not asked_to_see_it

    def _uploads(self, game: Game) -> bool:
        return not uploads_hang(game)


def posts(caller: Caller, in_channel: Way[int], channel_first: bool) -> list[Way[int]]:
    """Best first. The channel comes first only where it would take the whole message at once."""
    if _lacks_to_post(caller):
        return [caller.post_follow_up]
    # After the last post that a channel allows, discord.py sleeps until it allows more.
    must_wait = _is_backlogged(caller) or caller.bot.requests.wait_seconds(
        caller.channel_id, POSTING, spare=1
    )
    if channel_first and not (must_wait or caller.bot_lacks(permissions.TO_UPLOAD)):
        return [in_channel, caller.post_follow_up]
    return [caller.post_follow_up, in_channel]


def permission_names(caller: Caller, missing: discord.Permissions) -> str:
    return ", ".join(caller.say(f"permission-{name}") for name, is_missing in missing if is_missing)


def why_not_shown(caller: Caller, display: Display) -> str:
    return caller.say(_NOT_SHOWN.get(display.obstacle or Obstacle.TRANSIENT, "note-not-shown"))


def _about_the_channel(caller: Caller, before: Display, after: Display) -> str | None:
    """Said once when the trouble is new, and again whenever it has stopped the clock."""
    bot = caller.bot
    if after.warned:
        if not before.blocked and after.warned == before.warned:
            return None
        if caller.bot_is_absent:
            return caller.say("note-no-bot", link=f"<{bot.invite_url}>")
        if seconds := permissions.timeout_seconds(bot, caller.guild_id):
            return caller.say("note-timed-out", when=str(int(bot.clock.now() + seconds)))
        return caller.say(
            "note-permissions", permissions=permission_names(caller, discord.Permissions(after.warned))
        )
    if after.refused_at is not None and (before.blocked or before.refused_at is None):
        if caller.in_thread and bot.user:
            return caller.say("note-private-thread", bot=bot.user.mention)
        return caller.say("note-refused")
    return caller.say("note-was-blocked") if before.blocked else None


def _lacks_to_post(caller: Caller) -> discord.Permissions:
    return caller.bot_lacks(permissions.to_post_in(caller.interaction.channel))


def _is_backlogged(caller: Caller) -> bool:
    return caller.bot.requests.pacer.wait_seconds > LONGEST_BACKLOG_SECONDS
