"""The two ways into a channel: the bot's own requests, and replies to an interaction."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, TypeVar

import discord

from bot.discord_api import permissions
from bot.discord_api.link import Link
from cogs.delivery.faults import Failure, Fault, attempt
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage

T = TypeVar("T")

LONGEST_PACING_SECONDS = 6
LONGEST_BACKLOG_SECONDS = 2  # of the bot's own requests; beyond it a person is not kept waiting for one
HISTORY_SECONDS = 8
HISTORY_PAGE = 100
HISTORY_PAGES = 3
_TRY_ANOTHER_WAY = (Fault.TOKEN_DEAD, Fault.FORBIDDEN, Fault.MESSAGE_GONE)


class ThroughChannel:
    """The bot's own requests. They need permissions, and count towards Discord's global limit."""

    def __init__(self, link: Link, channel_id: int) -> None:
        self._link = link
        # Partial, because an archived thread is not in the cache.
        self._channel = link.client.get_partial_messageable(channel_id)

    async def send(self, outgoing: OutgoingMessage, nonce: str) -> int | Failure:
        answer = await self.request(lambda: self._channel.send(**outgoing.to_send(), nonce=nonce), "posting")
        return answer if isinstance(answer, Failure) else answer.id

    async def edit(self, message_id: int, changes: dict[str, Any]) -> object:
        message = self._channel.get_partial_message(message_id)
        return await self.request(lambda: message.edit(**changes), "editing")

    async def delete(self, message_id: int) -> object:
        return await self.request(self._channel.get_partial_message(message_id).delete, "deleting")

    async def own_messages(self, since: int | None) -> list[discord.Message] | Failure:
        """Ours from `since` on, oldest first."""
        seen: list[discord.Message] = []

        async def older() -> list[discord.Message]:
            history = self._channel.history(limit=HISTORY_PAGE, before=seen[-1] if seen else None)
            return [message async for message in history]

        for _ in range(HISTORY_PAGES if since else 1):
            page = await self.request(older, "reading the history", HISTORY_SECONDS)
            if isinstance(page, Failure):
                return page
            seen += page
            if len(page) < HISTORY_PAGE or page[-1].id <= (since or 0):
                break
        return [m for m in reversed(seen) if m.id >= (since or 0) and m.author == self._link.client.user]

    async def request(
        self, request: Callable[[], Awaitable[T]], what: str, seconds: float | None = None
    ) -> T | Failure:
        pacer, longest = self._link.pacer, self._link.request_seconds
        if (backlog := pacer.wait_seconds) > LONGEST_PACING_SECONDS:
            return Failure(Fault.THROTTLED, backlog)
        await pacer.wait()
        answer = await attempt(
            request(), min(seconds or longest, longest), f"channel {self._channel.id}: {what}"
        )
        if isinstance(answer, Failure) and answer.everywhere:
            pacer.hold(answer.pause)
        return answer


class ThroughReply:
    """Posts follow-ups and edits the clicked message. It needs no permission, but lasts 15 minutes."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller

    async def send(self, outgoing: OutgoingMessage, nonce: str) -> int | Failure:
        answer = await self._caller.request(self._caller.publish(outgoing), "replying")
        if not isinstance(answer, Failure):
            self._caller.link.sent_by[answer] = self._caller.interaction.followup
        return answer

    async def edit(self, message_id: int, changes: dict[str, Any]) -> object:
        editing = self._caller.interaction.edit_original_response(**changes)
        return await self._caller.request(editing, "editing the clicked message")

    async def delete(self, message_id: int) -> object:
        deleting = self._caller.interaction.delete_original_response()
        return await self._caller.request(deleting, "deleting the clicked message")


class ThroughEarlierReply:
    """Edits a follow-up through the interaction that sent it."""

    def __init__(self, link: Link, webhook: discord.Webhook) -> None:
        self._seconds = link.request_seconds
        self._webhook = webhook

    async def edit(self, message_id: int, changes: dict[str, Any]) -> object:
        editing = self._webhook.edit_message(message_id, **changes)
        return await attempt(editing, self._seconds, f"editing reply {message_id}")

    async def delete(self, message_id: int) -> object:
        deleting = self._webhook.delete_message(message_id)
        return await attempt(deleting, self._seconds, f"deleting reply {message_id}")


Sender = ThroughChannel | ThroughReply
Editor = Sender | ThroughEarlierReply  # its methods return a `Failure` if they fail


def senders(caller: Caller, channel_first: bool) -> tuple[Sender, ...]:
    """Best first. The channel comes first only where it would take the whole message at once."""
    channel, reply = ThroughChannel(caller.link, caller.channel_id), ThroughReply(caller)
    if lacks_to_post(caller):
        return (reply,)
    if channel_first and not (caller.bot_lacks(permissions.TO_UPLOAD) or is_backlogged(caller.link)):
        return channel, reply
    return reply, channel


def lacks_to_post(caller: Caller) -> discord.Permissions:
    return caller.bot_lacks(permissions.to_post_in(caller.interaction.channel))


def is_backlogged(link: Link) -> bool:
    return link.pacer.wait_seconds > LONGEST_BACKLOG_SECONDS


async def rewrite(
    editors: Iterable[Editor], message_id: int, drafts: Sequence[OutgoingMessage]
) -> Failure | None:
    """Replace a message by the first way that works. With no drafts, delete it."""
    answer: object = Failure(Fault.FORBIDDEN)
    for editor in editors:
        if not drafts:
            answer = await editor.delete(message_id)
        for draft in drafts:
            answer = await editor.edit(message_id, draft.to_edit())
            if answer != Failure(Fault.AUTOMOD):
                break
        if not isinstance(answer, Failure) or answer.fault not in _TRY_ANOTHER_WAY:
            break
    return answer if isinstance(answer, Failure) else None
