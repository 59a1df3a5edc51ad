"""Gets one message into a channel, exactly once, by whichever route still works."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.client import DniBot
from bot.discord_api import permissions, retries
from bot.tables.presenter import Obstacle, UndeliverableError
from cogs.delivery.faults import REQUEST_ERRORS, Fault, classify
from cogs.interactions.caller import Caller
from cogs.messages.finishing import finished
from cogs.messages.outgoing import OutgoingMessage

log = logging.getLogger(__name__)

HISTORY_PAGE = 100
HISTORY_PAGES = 3
MAX_STUMBLES = 3

_OBSTACLES = {
    Fault.CHANNEL_GONE: Obstacle.CHANNEL_GONE,
    Fault.SERVER_GONE: Obstacle.SERVER_GONE,
    Fault.THREAD_LOCKED: Obstacle.THREAD_LOCKED,
    Fault.THREAD_ARCHIVED: Obstacle.THREAD_LOCKED,  # if a new message did not reopen it
    Fault.UNCERTAIN: Obstacle.TRANSIENT,
}


@dataclass(frozen=True, slots=True)
class Posting:
    outgoing: OutgoingMessage
    plain: Callable[[], OutgoingMessage] | None  # the same without uploads
    nonce: str
    look: Callable[[], Awaitable[int | None]]  # finds it in the channel and removes any second copy


class Sender:
    def __init__(self, bot: DniBot, caller: Caller | None, guild_id: int, channel_id: int) -> None:
        self._bot = bot
        self._caller = caller
        self._guild_id = guild_id
        self.uploads_refused = False
        # Partial, because an archived thread is not in the cache.
        self._channel = bot.get_partial_messageable(channel_id, guild_id=guild_id)

    async def post(self, posting: Posting) -> int:
        """Returns the message's id, or raises `UndeliverableError`. Each fault costs one fallback."""
        outgoing, plain, replying = posting.outgoing, posting.plain, self._caller
        named, reopening = True, False
        stumbles = 0
        while True:
            try:
                return await self._send(outgoing if named else outgoing.without_names(), posting, replying)
            except REQUEST_ERRORS as error:
                fault = classify(error)
                level = logging.ERROR if fault is Fault.BAD_BODY else logging.WARNING
                log.log(level, "channel %d: posting failed: %s", self._channel.id, error)
            if fault is Fault.UNCERTAIN:
                if found := await posting.look():
                    return found
                stumbles += 1
            if fault is Fault.AUTOMOD and named:
                named = False
            elif fault is Fault.THREAD_ARCHIVED and not reopening:
                replying, reopening = None, True
            elif replying and fault in (Fault.TOKEN_DEAD, Fault.MESSAGE_GONE):
                replying = None
            elif fault is Fault.UNCERTAIN and stumbles == 1:
                # The channel's route has a nonce, so a slow first copy is the only one that can double.
                if replying and not replying.bot_lacks(permissions.to_post_pictures(replying.in_thread)):
                    replying = None
            elif plain and fault in (Fault.UNCERTAIN, Fault.BAD_BODY, Fault.FORBIDDEN):
                outgoing, plain = plain(), None
                self.uploads_refused = fault is Fault.FORBIDDEN
            elif fault is not Fault.UNCERTAIN or stumbles >= MAX_STUMBLES:
                raise UndeliverableError(_OBSTACLES.get(fault, Obstacle.FORBIDDEN))

    async def edit(self, message_id: int, outgoing: OutgoingMessage) -> Fault | None:
        """Replace a message, through the interaction if it is the clicked one: that is not rate limited."""
        outgoing = await finished(self._bot, self._guild_id, outgoing)
        if self.was_clicked(message_id) and self._caller:
            fault = await _fault_of(self._caller.interaction.edit_original_response(**outgoing.to_edit()))
            if fault not in (Fault.TOKEN_DEAD, Fault.MESSAGE_GONE):
                return fault
        await self._bot.pacer.wait()
        return await _fault_of(self._channel.get_partial_message(message_id).edit(**outgoing.to_edit()))

    async def delete(self, message_id: int) -> Fault | None:
        await self._bot.pacer.wait()
        return await _fault_of(self._channel.get_partial_message(message_id).delete())

    async def own_messages(self, since: int | None) -> list[discord.Message]:
        """Ours from `since` on, oldest first. Empty if the history can't be read."""
        found: list[discord.Message] = []
        oldest: discord.Message | None = None
        for _ in range(HISTORY_PAGES if since else 1):
            await self._bot.pacer.wait()
            try:
                page = [message async for message in self._channel.history(limit=HISTORY_PAGE, before=oldest)]
            except REQUEST_ERRORS as error:
                log.warning("channel %d: can't read the history: %s", self._channel.id, error)
                if classify(error) is Fault.UNCERTAIN:
                    raise UndeliverableError(Obstacle.TRANSIENT) from error
                break
            found += [m for m in page if m.id >= (since or 0) and m.author == self._bot.user]
            if len(page) < HISTORY_PAGE or page[-1].id <= (since or 0):
                break
            oldest = page[-1]
        return found[::-1]

    def was_clicked(self, message_id: int) -> bool:
        return bool(self._caller and self._caller.clicked and self._caller.clicked.id == message_id)

    async def _send(self, outgoing: OutgoingMessage, posting: Posting, replying: Caller | None) -> int:
        if not replying:
            outgoing = await finished(self._bot, self._guild_id, outgoing)
            await self._bot.pacer.wait()
            message = await self._channel.send(**outgoing.to_send(), nonce=posting.nonce)
            return int(message.id)
        with retries.server_errors() as errors:
            message_id = await replying.publish(outgoing)
        return (await posting.look() or message_id) if errors else message_id


async def _fault_of(request: Awaitable[object]) -> Fault | None:
    try:
        await request
    except REQUEST_ERRORS as error:
        return classify(error)
    return None
