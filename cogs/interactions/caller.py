"""The person behind an interaction, and the ways to answer them."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord

from bot.client import DniBot
from bot.discord_api import permissions
from bot.discord_api.requests import FOLLOWING_UP, RequestError
from bot.i18n import languages
from bot.i18n.catalogue import has, say
from bot.runtime import metrics
from cogs.delivery.sending import send
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from data import places
from data.places import GuildSettings
from data.queries import guilds
from data.stored import Obstacle

log = logging.getLogger(__name__)

Interaction = discord.Interaction[DniBot]

T = TypeVar("T")

ATTEMPTS = 3
ACKNOWLEDGE_SECONDS = 5
DOUBLE_TAP_SECONDS = 0.5
ALREADY_ACKNOWLEDGED = 40060
BELOW = "\n\n\u200b"  # between two answers in one message; the invisible space lets it be found again
RIVAL = (
    "another process acknowledged this interaction first (error 40060), so nothing was played here. "
    "Is the bot running twice with one token?"
)


class UnacknowledgedError(Exception):
    """Discord did not take the acknowledgement, so nothing may be played."""


class Caller:
    """An interaction has one response, which costs the channel nothing however often it is edited.

    That is either a private "thinking" to fill with the answer, or a hold on the message that was clicked.
    """

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.user = interaction.user.id
        self.guild_id = interaction.guild_id or places.dm_of(self.user)
        self.in_dm = places.is_dm(self.guild_id)
        self.channel_id = interaction.channel_id or 0
        self.language = languages.of_client(interaction.locale)
        self.clicked = interaction.message
        self.clicked_in_private = self.clicked is not None and self.clicked.flags.ephemeral
        self.responded = False
        self.holds_clicked = False
        self._response: asyncio.Future[bool] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._thinking = False  # and not yet filled
        self._blank = self.clicked_in_private  # the response is a private message that an answer replaces
        self._said: str | None = None  # the response's text, if a further answer goes below it

    def __str__(self) -> str:
        return f"channel {self.channel_id}"

    def say(self, key: str, /, **arguments: str | int) -> str:
        """In a DM, a message gives way to its `dm-` form if it has one."""
        return say(self.language, f"dm-{key}" if self.in_dm and has(f"dm-{key}") else key, **arguments)

    async def settings(self) -> GuildSettings:
        """The server's. A language whose folder has been removed gives way to the default."""
        stored = await self.bot.database.read(guilds.settings, self.guild_id)
        return replace(
            stored,
            language=stored.language if stored.language in languages.for_messages() else None,
            cards=stored.cards if stored.cards in languages.for_cards() else GuildSettings().cards,
        )

    @property
    def custom_id(self) -> str:
        return str(dict(self.interaction.data or {}).get("custom_id", ""))

    @property
    def typed(self) -> str | None:
        """What they have sent in a modal's one field."""
        return next(_values(self.interaction.data), None)

    @property
    def tapped_twice(self) -> bool:
        """Whether, by Discord's clock, their last press has only just put this message under their finger."""
        if not (self.clicked and (earlier := self.clicked.interaction_metadata)):
            return False
        gap = (self.interaction.created_at - self.clicked.created_at).total_seconds()
        by_own_press = earlier.type is discord.InteractionType.component and earlier.user.id == self.user
        return by_own_press and gap < DOUBLE_TAP_SECONDS

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def in_private_thread(self) -> bool:
        channel = self.interaction.channel
        return isinstance(channel, discord.Thread) and channel.is_private()

    @property
    def bot_is_absent(self) -> bool:
        """Discord's own Add App button can install the commands in a server without the bot."""
        return not self.in_dm and self.bot.get_guild(self.guild_id) is None

    def bot_lacks(self, needed: discord.Permissions) -> discord.Permissions:
        """Nothing in a DM, which has no permissions to grant, whatever Discord lists for it."""
        held = needed if self.in_dm else self.interaction.app_permissions
        return needed if self.bot_is_absent else permissions.lacking(needed, held)

    def keep_clicked(self) -> None:
        """Leave the clicked private message and its buttons, instead of replacing or removing it."""
        if self.clicked and self._blank and (self.holds_clicked or not self.responded):
            self._blank = False
            if self.holds_clicked:
                self._said = self.clicked.content.partition(BELOW)[0]

    def acknowledge(self, thinking: bool | None = None) -> asyncio.Future[bool]:
        """Whether Discord took it. Only the first call counts, and it need not be awaited."""
        if self._response is None:
            self._respond()
            thinking = self.clicked is None or (not self._blank if thinking is None else thinking)
            self.holds_clicked = not thinking
            self._thinking = thinking
            self._blank |= thinking
            self._response = asyncio.create_task(self._defer(thinking))
        return self._response if self._response.done() else asyncio.shield(self._response)

    def acknowledge_within(self, seconds: float) -> None:
        """Leave the kind of response to the handler, unless it takes longer than this to choose."""
        self.bot.admission.unacknowledged += 1
        self._timer = asyncio.get_running_loop().call_later(seconds, self.acknowledge)

    async def require_acknowledged(self, thinking: bool | None = None) -> None:
        if not await self.acknowledge(thinking):
            raise UnacknowledgedError

    async def open_modal(self, modal: discord.ui.Modal) -> None:
        """It must be the first response. If it fails, the button is still there to press again."""
        if self.responded:
            self.keep_clicked()
        else:
            self._respond()
            self._blank = False
            self._response = asyncio.get_running_loop().create_future()
            self._response.set_result(True)
            with suppress(RequestError):
                await self._request("opening a modal", partial(self.interaction.response.send_modal, modal))

    async def tell(self, message: OutgoingMessage | str) -> bool:
        """Answer in private. False if the answer could not be delivered."""
        if not await self.acknowledge():
            return False
        outgoing = OutgoingMessage(message) if isinstance(message, str) else message
        try:
            await send(self.bot, self.guild_id, [self._say_privately], outgoing)
        except RequestError:
            return False
        return True

    async def post_follow_up(self, outgoing: OutgoingMessage) -> int:
        """A new public message, which needs no permission. Returns its id."""
        await self.acknowledge()
        if self._thinking:
            # Otherwise the follow-up would fill the private "thinking" and be private itself.
            await self._edit_response(content="🎲")
            self._thinking = False
        webhook = self.interaction.followup
        message = await self._request(FOLLOWING_UP, lambda: webhook.send(**outgoing.to_send(), wait=True))
        self.bot.replied_with[message.id] = webhook
        return message.id

    async def edit_clicked(self, new: OutgoingMessage) -> None:
        """A message with no text deletes it."""
        await self.acknowledge(thinking=False)
        if not self.holds_clicked:
            raise RequestError(Obstacle.GONE)
        edit, delete = self.interaction.edit_original_response, self.interaction.delete_original_response
        changing = partial(edit, **new.to_edit()) if new.content else delete
        await self._request("changing the clicked message", changing)

    async def finish(self) -> None:
        """Remove the private message if there was nothing private to say."""
        if await self.acknowledge(thinking=False) and self._blank:
            with suppress(RequestError):
                await self._request("removing a private message", self.interaction.delete_original_response)

    async def _request(self, kind: str, request: Callable[[], Awaitable[T]], seconds: float = math.inf) -> T:
        return await self.bot.requests.reply(self.channel_id, kind, request, seconds)

    async def _edit_response(self, **changes: Any) -> None:
        await self._request("a private reply", partial(self.interaction.edit_original_response, **changes))

    def _respond(self) -> None:
        self.responded = True
        if self._timer:
            self._timer.cancel()
            self.bot.admission.unacknowledged -= 1

    async def _defer(self, thinking: bool) -> bool:
        defer = partial(self.interaction.response.defer, ephemeral=thinking, thinking=thinking)
        with metrics.ACKNOWLEDGE_SECONDS.time():
            for tries in range(ATTEMPTS):
                try:
                    await self._request("acknowledging", defer, ACKNOWLEDGE_SECONDS)
                except RequestError as error:
                    if error.obstacle in (Obstacle.TRANSIENT, Obstacle.UNANSWERED):
                        continue
                    if error.code == ALREADY_ACKNOWLEDGED and not tries:
                        log.error("%s: %s", self, RIVAL)
                    return error.code == ALREADY_ACKNOWLEDGED and tries > 0  # by our own earlier try
                return True
        return False

    async def _say_privately(self, outgoing: OutgoingMessage) -> None:
        """In the response, or below what that says already. A follow-up is the last resort."""
        said = outgoing.content if self._blank else f"{self._said}{BELOW}{outgoing.content}"
        text_alone = outgoing == OutgoingMessage(outgoing.content)
        if self._blank or (self._said is not None and text_alone and len(said) <= MAX_CONTENT):
            changes = (outgoing if self._blank else OutgoingMessage(said, text_only=True)).to_edit()
            try:
                await self._edit_response(**changes)
            except RequestError as error:
                if error.obstacle is not Obstacle.GONE:
                    raise
                self._blank, self._said = False, None
            else:
                self._blank, self._thinking, self._said = False, False, said
                return
        await self._request(
            FOLLOWING_UP, lambda: self.interaction.followup.send(**outgoing.to_send(), ephemeral=True)
        )


def _values(data: object) -> Iterator[str]:
    """However Discord nests a modal's components."""
    if isinstance(data, dict) and isinstance(data.get("value"), str):
        yield data["value"]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _values(part)
