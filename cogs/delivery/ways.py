"""The two ways into a channel: the bot's own requests, and replies to an interaction."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, TypeVar

import discord

from bot.discord_api import permissions
from bot.discord_api.link import Link
from bot.discord_api.pacing import EDITING, FOLLOWING_UP, POSTING, Allowance
from cogs.delivery.faults import Failure, Fault, attempt
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage

T = TypeVar("T")

LONGEST_WAIT_SECONDS = 6  # for the pacer, and for an allowance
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
        answer = await self.request(lambda: self._channel.send(**outgoing.to_send(), nonce=nonce), POSTING)
        return answer if isinstance(answer, Failure) else answer.id

    async def edit(self, message_id: int, changes: dict[str, Any]) -> object:
        message = self._channel.get_partial_message(message_id)
        return await self.request(lambda: message.edit(**changes), EDITING)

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
        """Each kind of request, named by `what`, waits for its own allowance."""
        pacer, longest = self._link.pacer, self._link.request_seconds
        allowance = self._link.allowance(self._channel.id, what)
        if (backlog := pacer.wait_seconds) > LONGEST_WAIT_SECONDS:
            return Failure(Fault.THROTTLED, backlog)
        await pacer.wait()
        if used_up := await _wait_for(allowance):
            return used_up
        where = f"channel {self._channel.id}: {what}"
        answer = await attempt(request(), min(seconds or longest, longest), where, allowance)
        if isinstance(answer, Failure) and answer.everywhere:
            pacer.hold(answer.pause)
        return answer


class ThroughReply:
    """Posts follow-ups and edits the clicked message. It needs no permission, but lasts 15 minutes."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller

    async def send(self, outgoing: OutgoingMessage, nonce: str) -> int | Failure:
        caller = self._caller
        allowance = caller.bot.link.allowance(caller.channel_id, FOLLOWING_UP)
        if seconds := allowance.wait_seconds():
            return Failure(Fault.THROTTLED, seconds)
        answer = await caller.request(caller.publish(outgoing), FOLLOWING_UP, allowance)
        if not isinstance(answer, Failure):
            caller.bot.link.sent_by[answer] = caller.follow_ups
        return answer

    async def edit(self, message_id: int, changes: dict[str, Any]) -> object:
        await self._caller.acknowledge(thinking=False)
        if not self._caller.holds_clicked:
            return Failure(Fault.TOKEN_DEAD)
        editing = self._caller.interaction.edit_original_response(**changes)
        return await self._caller.request(editing, "editing the clicked message")

    async def delete(self, message_id: int) -> object:
        await self._caller.acknowledge(thinking=False)
        if not self._caller.holds_clicked:
            return Failure(Fault.TOKEN_DEAD)
        deleting = self._caller.interaction.delete_original_response()
        return await self._caller.request(deleting, "deleting the clicked message")


class ThroughEarlierReply:
    """Edits a follow-up through the interaction that sent it."""

    def __init__(self, link: Link, channel_id: int, webhook: discord.Webhook) -> None:
        self._seconds = link.request_seconds
        self._edits = link.allowance(channel_id, EDITING)
        self._webhook = webhook

    async def edit(self, message_id: int, changes: dict[str, Any]) -> object:
        if used_up := await _wait_for(self._edits):
            return used_up
        editing = self._webhook.edit_message(message_id, **changes)
        return await attempt(editing, self._seconds, f"editing reply {message_id}", self._edits)

    async def delete(self, message_id: int) -> object:
        deleting = self._webhook.delete_message(message_id)
        return await attempt(deleting, self._seconds, f"deleting reply {message_id}")


Sender = ThroughChannel | ThroughReply
Editor = Sender | ThroughEarlierReply  # its methods return a `Failure` if they fail


def senders(caller: Caller, channel_first: bool) -> tuple[Sender, ...]:
    """Best first. The channel comes first only where it would take the whole message at once."""
    channel, reply = ThroughChannel(caller.bot.link, caller.channel_id), ThroughReply(caller)
    if lacks_to_post(caller):
        return (reply,)
    must_wait = (
        is_backlogged(caller.bot.link) or caller.bot.link.allowance(caller.channel_id, POSTING).wait_seconds()
    )
    if channel_first and not (must_wait or caller.bot_lacks(permissions.TO_UPLOAD)):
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


async def _wait_for(allowance: Allowance) -> Failure | None:
    """A failure if the wait would be too long."""
    give_up_at = time.monotonic() + LONGEST_WAIT_SECONDS
    while seconds := allowance.wait_seconds():
        if time.monotonic() + seconds > give_up_at:
            return Failure(Fault.THROTTLED, seconds)
        await asyncio.sleep(seconds)
    return None
