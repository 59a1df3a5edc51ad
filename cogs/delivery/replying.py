"""Showing a game to someone who has just clicked or typed in its channel."""

from collections.abc import Callable
from dataclasses import replace

from bot.discord_api import permissions
from bot.tables.presenter import Presenter, Showing, TableChange, UndeliverableError
from bot.tables.session import pass_deadline
from cogs.delivery import advice, recovery
from cogs.delivery.live_message import UNANSWERED_UPLOADS, ChannelPresenter
from cogs.delivery.marks import Kind, Mark, mark_on
from cogs.delivery.recovery import Findings
from cogs.delivery.ways import (
    Editor,
    Sender,
    ThroughChannel,
    ThroughReply,
    is_backlogged,
    lacks_to_post,
    senders,
)
from cogs.interactions.caller import Caller
from data.stored import Fold, Game
from game.tables.table import Table

REFUSAL_SECONDS = 60  # before a channel that refused a post is tried again
BLIND_AFTER_FAILURES = 2


def presenter_for(caller: Caller, channel_id: int) -> Presenter:
    """A reply reaches only the caller's own channel."""
    return (
        ReplyPresenter(caller)
        if channel_id == caller.channel_id
        else ChannelPresenter(caller.bot.link, caller.bot.renderer)
    )


class ReplyPresenter(ChannelPresenter):
    def __init__(self, caller: Caller, confirms: Callable[[Table], object] = lambda _: False) -> None:
        """`confirms` says whether the caller will be told of a change in private."""
        super().__init__(caller.bot.link, caller.bot.renderer)
        self._caller = caller
        self._confirms = confirms

    async def accept(self, game: Game | None, table: Table | None) -> None:
        if self._caller.responded:
            await self._caller.require_acknowledged()
        else:
            thinking = table is None or bool(self._confirms(table)) or self._has_advice(game)
            await self._caller.require_acknowledged(thinking)

    def next_change(self, game: Game) -> TableChange | None:
        """Where the bot may only reply, no timer can post. So computers move now, while it can."""
        table = game.table
        if table.waits_for_people or table.revealing or table.deadline is None:
            return None
        return pass_deadline if game.display.refused_at is not None or lacks_to_post(self._caller) else None

    async def show(self, game: Game, again: bool) -> Showing:
        if not self._caller.responded:  # catching up, before the caller's own change
            await self._caller.acknowledge(thinking=not self._caller.bot_lacks(permissions.TO_SEE))
        showing = await super().show(game, again)
        lacking = advice.lacking(self._caller)
        hindered = game.display.blocked or showing.display.refused_at or showing.display.uploads_refused_under
        if not (lacking or hindered or game.display.warned):
            return showing
        display = replace(showing.display, warned=lacking.value)
        if not lacking:  # only an interaction can vouch that the permissions are back
            display = replace(display, uploads_refused_under=None)
        if note := advice.about_the_channel(self._caller, game.display, display):
            await self._caller.tell(note)
        return replace(showing, display=display)

    async def search(self, game: Game) -> Findings:
        clicked = self._caller.clicked
        if clicked and mark_on(clicked) == Mark.of(game):
            return recovery.found(clicked)
        try:
            return await super().search(game)
        except UndeliverableError:
            if game.display.failures < BLIND_AFTER_FAILURES:
                raise
            return Findings()  # a second copy is better than no game while only replies work

    def orphan(self, live: Game | None) -> Fold | None:
        clicked = self._caller.clicked
        if (
            not clicked
            or clicked.id in self._link.retired
            or (live and clicked.id == live.display.message_id)
        ):
            return None
        mark = mark_on(clicked)
        if not mark or mark.kind != Kind.LIVE or (live and live.unshown and mark == Mark.of(live)):
            return None
        return recovery.stray(clicked, mark, self._caller.guild_id, live)

    def _has_advice(self, game: Game | None) -> bool:
        """Not where the bot can't see the channel: there the click is the only way to fold the old board."""
        lacking = advice.lacking(self._caller)
        return bool(lacking) and not lacking.view_channel and lacking.value != (game and game.display.warned)

    def _senders(self, game: Game) -> tuple[Sender, ...]:
        return senders(self._caller, self._channel_first(game))

    def _channel_first(self, game: Game) -> bool:
        caller, display = self._caller, game.display
        if display.refused_at is not None:
            return not 0 <= caller.bot.clock.now() - display.refused_at < REFUSAL_SECONDS
        if display.failures:
            return False
        # A follow-up shows as a reply to the clicked message or the private one, so that must be staying.
        original_goes = not caller.holds_clicked or caller.clicked_in_private or game.settings.tidy
        # Only a post can tell whether the bot is in a private thread.
        return original_goes or caller.in_private_thread

    def _editors(self, channel_id: int, message_id: int, hopeful: bool = True) -> list[Editor]:
        caller = self._caller
        clicked = caller.clicked is not None and caller.clicked.id == message_id
        held = clicked and caller.holds_clicked
        replies: list[Editor] = (
            [ThroughReply(caller)] if held else self._earlier_reply(channel_id, message_id)
        )
        # Taking hold of the clicked message comes last, since a private answer would then be a follow-up.
        last = [ThroughReply(caller)] if clicked and not caller.responded else []
        if caller.bot_lacks(permissions.TO_SEE) or (is_backlogged(self._link) and (replies or not clicked)):
            return [*replies, *last]
        channel = ThroughChannel(self._link, channel_id)
        return [*replies, channel, *last] if held or caller.in_private_thread else [channel, *replies, *last]

    def _edits_in_place(self, game: Game) -> bool:
        asked_to_see_it = self._caller.clicked is None and not game.table.news
        return super()._edits_in_place(game) and not asked_to_see_it

    def _takes_uploads(self, game: Game) -> bool:
        return game.display.unanswered < UNANSWERED_UPLOADS

    def _require_access(self, game: Game) -> None:
        """A reply needs no permission."""
