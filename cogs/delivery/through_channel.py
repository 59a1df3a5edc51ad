"""The bot's own requests in a channel. They need permissions, and count towards Discord's global limit."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.discord_api.link import Link
from cogs.delivery.faults import Failure, Fault, attempt
from cogs.delivery.route import failure_in
from cogs.delivery.wordings import Wordings, wordings
from cogs.messages.outgoing import OutgoingMessage

T = TypeVar("T")

LONGEST_PACING_SECONDS = 6
HISTORY_SECONDS = 8
HISTORY_PAGE = 100
HISTORY_PAGES = 3


async def paced(
    link: Link, request: Callable[[], Awaitable[T]], what: str, seconds: float | None = None
) -> T | Failure:
    if (backlog := link.pacer.wait_seconds) > LONGEST_PACING_SECONDS:
        return Failure(Fault.THROTTLED, backlog)
    await link.pacer.wait()
    answer = await attempt(request(), min(seconds or link.request_seconds, link.request_seconds), what)
    if isinstance(answer, Failure) and answer.everywhere:
        link.pacer.hold(answer.pause)
    return answer


class ChannelRoute:
    has_nonce = True

    def __init__(self, link: Link, guild_id: int, channel_id: int) -> None:
        self._link = link
        self._guild_id = guild_id
        # Partial, because an archived thread is not in the cache.
        self._channel = link.client.get_partial_messageable(channel_id, guild_id=guild_id)

    async def word(self, outgoing: OutgoingMessage) -> Wordings:
        return await wordings(self._link, self._guild_id, outgoing)

    async def send(self, outgoing: OutgoingMessage, nonce: str) -> int | Failure:
        answer = await self._request(lambda: self._channel.send(**outgoing.to_send(), nonce=nonce), "posting")
        return answer if isinstance(answer, Failure) else answer.id

    async def edit(self, message_id: int, changes: dict[str, Any]) -> Failure | None:
        message = self._channel.get_partial_message(message_id)
        return failure_in(await self._request(lambda: message.edit(**changes), "editing"))

    async def delete(self, message_id: int) -> Failure | None:
        return failure_in(
            await self._request(self._channel.get_partial_message(message_id).delete, "deleting")
        )

    async def own_messages(self, since: int | None) -> list[discord.Message] | Failure:
        """Ours from `since` on, oldest first."""
        seen: list[discord.Message] = []

        async def older() -> list[discord.Message]:
            history = self._channel.history(limit=HISTORY_PAGE, before=seen[-1] if seen else None)
            return [message async for message in history]

        for _ in range(HISTORY_PAGES if since else 1):
            page = await self._request(older, "reading the history", HISTORY_SECONDS)
            if isinstance(page, Failure):
                return page
            seen += page
            if len(page) < HISTORY_PAGE or page[-1].id <= (since or 0):
                break
        return [m for m in reversed(seen) if m.id >= (since or 0) and m.author == self._link.client.user]

    async def _request(
        self, request: Callable[[], Awaitable[T]], what: str, seconds: float | None = None
    ) -> T | Failure:
        return await paced(self._link, request, f"channel {self._channel.id}: {what}", seconds)
