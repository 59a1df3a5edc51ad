"""The person behind an interaction, and the ways to answer them."""

import logging
from contextlib import suppress

import discord

from bot.client import DniBot
from bot.discord_api import permissions
from bot.i18n import locales
from bot.i18n.catalogue import say
from bot.runtime import metrics
from cogs.delivery.faults import REQUEST_ERRORS, Fault, classify
from cogs.messages.finishing import finished
from cogs.messages.outgoing import OutgoingMessage

log = logging.getLogger(__name__)

Interaction = discord.Interaction[DniBot]

ATTEMPTS = 2


class Caller:
    """A command is acknowledged in private, because a refusal is; a public result is then a new message."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.user = interaction.user.id
        self.name = interaction.user.display_name
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.language = locales.of_client(interaction.locale)
        self.clicked = interaction.message
        # A private message that is ours to fill: a command's "thinking", or the prompt that was clicked.
        self._blank = self.clicked is None or self.clicked.flags.ephemeral
        self._thinking = self.clicked is None

    def __str__(self) -> str:
        return f"channel {self.channel_id}"

    def say(self, key: str, /, **arguments: str | int) -> str:
        return say(self.language, key, **arguments)

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    def bot_lacks(self, needed: discord.Permissions) -> discord.Permissions:
        return permissions.lacking(needed, self.interaction.app_permissions)

    def keep_clicked(self) -> None:
        """Answer beside the private message that was clicked, instead of replacing or removing it."""
        self._blank = self.clicked is None

    async def acknowledge(self) -> bool:
        """False if Discord did not take the acknowledgement, in which case nothing may be played."""
        with self.bot.admission.acknowledging(), metrics.ACKNOWLEDGE_SECONDS.time():
            for _ in range(ATTEMPTS):
                try:
                    await self.interaction.response.defer(ephemeral=self._thinking, thinking=self._thinking)
                except REQUEST_ERRORS as error:
                    fault = classify(error)
                    if fault is Fault.UNCERTAIN:
                        continue
                    return fault is Fault.ALREADY_ACKNOWLEDGED
                return True
        return False

    async def tell(self, message: OutgoingMessage | str) -> bool:
        """Answer in private. False if the answer could not be delivered."""
        outgoing = OutgoingMessage(message) if isinstance(message, str) else message
        for _ in range(ATTEMPTS):
            ready = await finished(self.bot, self.guild_id, outgoing)
            try:
                if self._blank:
                    await self.interaction.edit_original_response(**ready.to_edit())
                else:
                    await self.interaction.followup.send(**ready.to_send(), ephemeral=True)
            except REQUEST_ERRORS as error:
                log.warning("%s: a private reply failed: %s", self, error)
                fault = classify(error)
                if fault is Fault.AUTOMOD:
                    outgoing = outgoing.without_names()
                elif fault is Fault.MESSAGE_GONE:
                    self._blank = False
                elif fault is not Fault.UNCERTAIN:
                    break
            else:
                self._blank = self._thinking = False
                return True
        return False

    async def publish(self, outgoing: OutgoingMessage) -> int:
        """Post a new public message as a follow-up, which needs no permission. Returns its id."""
        outgoing = await finished(self.bot, self.guild_id, outgoing)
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
            with suppress(*REQUEST_ERRORS):
                await self.interaction.delete_original_response()
