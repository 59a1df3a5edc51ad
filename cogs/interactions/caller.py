"""The person behind an interaction, and the ways to answer them."""

import logging
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any, TypeVar

import discord

from bot.discord_api import permissions
from bot.i18n import languages, locales
from bot.i18n.catalogue import say
from bot.runtime import metrics
from bot.services import Services
from cogs.delivery.faults import Failure, Fault, attempt
from cogs.messages import finishing
from cogs.messages.outgoing import OutgoingMessage
from data.queries import guilds
from data.queries.guilds import GuildSettings

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Any]

T = TypeVar("T")

ATTEMPTS = 3
ACKNOWLEDGE_SECONDS = 5
RIVAL = (
    "another process acknowledged this interaction first (error 40060), so nothing was played here. "
    "Is the bot running twice with one token?"
)


class Caller:
    """A command is acknowledged in private, because a refusal is; a public result is then a new message."""

    def __init__(self, interaction: Interaction, own_reply: bool = False) -> None:
        """`own_reply`: a click is answered as a command is, and the clicked message is left alone."""
        self.interaction = interaction
        self.bot = interaction.client  # for programs written against a release; handlers use what follows
        services: Services = interaction.client.services
        self.admission = services.admission
        self.clock = services.clock
        self.database = services.database
        self.limits = services.limits
        self.link = services.link
        self.names = services.names
        self.renderer = services.renderer
        self.tables = services.tables
        self.user = interaction.user.id
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.language = locales.of_client(interaction.locale)
        self.clicked = None if own_reply else interaction.message
        # A private message that is ours to fill: a command's "thinking", or the prompt that was clicked.
        self._blank = self.clicked is None or self.clicked.flags.ephemeral
        self._thinking = self.clicked is None

    def __str__(self) -> str:
        return f"channel {self.channel_id}"

    def say(self, key: str, /, **arguments: str | int) -> str:
        return say(self.language, key, **arguments)

    async def settings(self) -> GuildSettings:
        """The server's. A language whose folder has been removed gives way to the default."""
        stored = await self.database.read(guilds.settings, self.guild_id)
        return replace(
            stored,
            language=stored.language if stored.language in languages.for_messages() else None,
            cards=stored.cards if stored.cards in languages.for_cards() else GuildSettings().cards,
        )

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def in_private_thread(self) -> bool:
        channel = self.interaction.channel
        return isinstance(channel, discord.Thread) and channel.is_private()

    def bot_lacks(self, needed: discord.Permissions) -> discord.Permissions:
        return permissions.lacking(needed, self.interaction.app_permissions)

    def keep_clicked(self) -> None:
        """Answer beside the private message that was clicked, instead of replacing or removing it."""
        self._blank = self._blank and self.clicked is None

    async def acknowledge(self) -> bool:
        """False if Discord did not take the acknowledgement, in which case nothing may be played."""
        response, seconds = self.interaction.response, min(ACKNOWLEDGE_SECONDS, self.link.request_seconds)
        with self.admission.acknowledging(), metrics.ACKNOWLEDGE_SECONDS.time():
            for tries in range(ATTEMPTS):
                deferring = response.defer(ephemeral=self._thinking, thinking=self._thinking)
                answer = await attempt(deferring, seconds, f"{self}: acknowledging")
                if not isinstance(answer, Failure):
                    return True
                if answer.fault is Fault.ALREADY_ACKNOWLEDGED:
                    if not tries:
                        log.error("%s: %s", self, RIVAL)
                    return tries > 0
                if answer.fault not in (Fault.UNCERTAIN, Fault.UNANSWERED):
                    break
        return False

    async def tell(self, message: OutgoingMessage | str) -> bool:
        """Answer in private. False if the answer could not be delivered."""
        outgoing = OutgoingMessage(message) if isinstance(message, str) else message
        drafts = iter(await finishing.drafts(self.link, self.guild_id, outgoing))
        draft = next(drafts)
        for _ in range(ATTEMPTS):
            answer = await self.request(self._say_privately(draft), "a private reply")
            if not isinstance(answer, Failure):
                self._blank = self._thinking = False
                return True
            if answer.fault is Fault.AUTOMOD:
                draft = next(drafts, draft)
            elif answer.fault is Fault.MESSAGE_GONE and self._blank:
                self._blank = False
            elif answer.fault is not Fault.UNCERTAIN:
                break
        return False

    async def publish(self, outgoing: OutgoingMessage) -> int:
        """Post a new public message as a follow-up, which needs no permission. Returns its id."""
        if self._thinking:
            # Otherwise the follow-up would fill the private "thinking" and be private itself.
            await self.interaction.edit_original_response(content="🎲")
            self._thinking = False
        message: discord.WebhookMessage = await self.interaction.followup.send(
            **outgoing.to_send(), wait=True
        )
        return message.id

    async def finish(self) -> None:
        """Remove the private message if there was nothing private to say."""
        if self._blank:
            await self.request(self.interaction.delete_original_response(), "removing a private message")

    async def request(self, request: Awaitable[T], what: str) -> T | Failure:
        return await attempt(request, self.link.request_seconds, f"{self}: {what}")

    def _say_privately(self, outgoing: OutgoingMessage) -> Awaitable[object]:
        if self._blank:
            return self.interaction.edit_original_response(**outgoing.to_edit())
        return self.interaction.followup.send(**outgoing.to_send(), ephemeral=True, wait=False)
