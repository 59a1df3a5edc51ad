"""Version 1.0's ways to deliver and to word options, which have no successor with the same arguments.

`bot.released.forwards` points here. They are not in `bot`, because it may not import the cogs.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from bot.client import DniBot
from bot.i18n.commands import phrase
from bot.tables.presenter import Showing
from bot.tables.renderer import Pictures
from cogs.clicks import ROUTES
from cogs.delivery.faults import Failure, Fault
from cogs.delivery.live_message import ChannelPresenter
from cogs.delivery.marks import OLD_BUTTON
from cogs.delivery.posting import Posting, post, undeliverable
from cogs.delivery.replying import ReplyPresenter
from cogs.delivery.ways import Editor, ThroughChannel, ThroughReply, lacks_to_post, rewrite, senders
from cogs.interactions import routes
from cogs.interactions.buttons import ButtonAction
from cogs.interactions.caller import Caller
from cogs.messages import finishing
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import ending
from data.stored import Fold, Game
from game.refusal import Reason, RefusedError


@dataclass(frozen=True, slots=True)
class Edition:
    game_id: int
    version: int
    final: bool  # the game's last message, which is never folded


def edition_of(message: discord.Message) -> Edition | None:
    for row in message.components:
        for control in getattr(row, "children", ()):
            if found := OLD_BUTTON.fullmatch(getattr(control, "custom_id", None) or ""):
                return Edition(int(found[2]), int(found[3]), found[1] == "replay")
    return None


def parse(custom_id: str) -> tuple[ButtonAction, list[str]]:
    with suppress(ValueError):
        prefix, action, *arguments = custom_id.split(":")
        if prefix == "dni":
            return ButtonAction(action), arguments
    raise RefusedError(Reason.UNKNOWN_BUTTON)


async def click(caller: Caller, custom_id: str) -> None:
    route, arguments = routes.find(ROUTES, custom_id)
    await route.follow(caller, arguments)


class DiscordStage:
    def __init__(self, bot: DniBot, caller: Caller | None = None) -> None:
        self._caller = caller
        self._presenter = ReplyPresenter(caller) if caller else ChannelPresenter(bot.link, bot.renderer)
        self.failed = False

    @property
    def timers_can_post(self) -> bool:
        return not (self._caller and lacks_to_post(self._caller))

    def not_shown(self) -> None:
        self.failed = True

    async def find(self, game: Game) -> Showing | None:
        found = await self._presenter.search(game)
        return (
            self._presenter.showing(game, found.message_id, found.strays, found.pictured)
            if found.message_id
            else None
        )

    async def show(self, game: Game, again: bool) -> Showing:
        showing = await self._presenter.show(game, again)
        self.failed = False
        return showing

    def orphan(self, live: Game | None) -> Fold | None:
        return self._presenter.orphan(live)

    async def fold(self, fold: Fold) -> bool:
        return await self._presenter.fold(fold)


@asynccontextmanager
async def staging(caller: Caller) -> AsyncIterator[DiscordStage]:
    stage = DiscordStage(caller.bot, caller)
    yield stage
    if stage.failed:
        await caller.tell(caller.say("note-not-shown"))


class Courier:
    def __init__(self, bot: DniBot, caller: Caller | None, guild_id: int, channel_id: int) -> None:
        self._caller = caller
        self._link = bot.link
        self._guild_id = guild_id
        self._channel = ThroughChannel(bot.link, channel_id)
        self.uploads_refused = False

    async def post(self, parcel: Posting) -> int:
        caller, channel = self._caller, self._channel
        posted = await post(
            self._link, self._guild_id, parcel, senders(caller, channel_first=False) if caller else (channel,)
        )
        self.uploads_refused = posted.way in posted.forbidden
        return posted.message_id

    async def edit(self, message_id: int, letter: OutgoingMessage) -> Fault | None:
        editors: list[Editor] = [self._channel]
        if self._caller and self.was_clicked(message_id):
            editors.insert(0, ThroughReply(self._caller))
        return _fault(
            await rewrite(editors, message_id, await finishing.drafts(self._link, self._guild_id, letter))
        )

    async def delete(self, message_id: int) -> Fault | None:
        return _fault(await rewrite([self._channel], message_id, ()))

    async def own_messages(self, since: int | None) -> list[discord.Message]:
        messages = await self._channel.own_messages(since)
        if not isinstance(messages, Failure):
            return messages
        if messages.passing:
            raise undeliverable(messages)
        return []

    def was_clicked(self, message_id: int) -> bool:
        return bool(self._caller and self._caller.clicked and self._caller.clicked.id == message_id)


def _fault(failure: Failure | None) -> Fault | None:
    return None if failure is None else Fault.UNCERTAIN if failure.passing else failure.fault


def localised(*names: str) -> Callable[[Any], Any]:
    def decorate(command: Any) -> Any:
        command = app_commands.rename(**{name: phrase(f"option-{name}") for name in names})(command)
        return app_commands.describe(**{name: phrase(f"option-{name}.about") for name in names})(command)

    return decorate


def ending_letter(
    game: Game, record: object = None, pictures: Pictures | None = None, attach: bool = True
) -> OutgoingMessage:
    """The record is behind a button, so `record` and `attach` are accepted and not needed."""
    return ending.message(game, pictures)
