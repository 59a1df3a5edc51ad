"""Replies to an interaction. They need no permission and have no global limit, but last 15 minutes."""

from typing import Any

import discord

from bot.discord_api import permissions
from bot.discord_api.link import Link
from cogs.delivery.faults import Failure, attempt
from cogs.delivery.route import Route, failure_in
from cogs.delivery.wordings import Wordings, wordings
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage

LONGEST_BACKLOG_SECONDS = 2  # of the bot's own requests; beyond it a person is not kept waiting for one


class ReplyRoute:
    """Posts follow-ups, and edits the message that was clicked."""

    has_nonce = False

    def __init__(self, caller: Caller) -> None:
        self._caller = caller

    async def word(self, outgoing: OutgoingMessage) -> Wordings:
        return await wordings(self._caller.link, self._caller.guild_id, outgoing)

    async def send(self, outgoing: OutgoingMessage, nonce: str) -> int | Failure:
        answer = await self._caller.request(self._caller.publish(outgoing), "replying")
        if not isinstance(answer, Failure):
            self._caller.link.sent_by[answer] = self._caller.interaction.followup
        return answer

    async def edit(self, message_id: int, changes: dict[str, Any]) -> Failure | None:
        editing = self._caller.interaction.edit_original_response(**changes)
        return failure_in(await self._caller.request(editing, "editing the clicked message"))

    async def delete(self, message_id: int) -> Failure | None:
        deleting = self._caller.interaction.delete_original_response()
        return failure_in(await self._caller.request(deleting, "deleting the clicked message"))


class EarlierReply:
    """Edits a follow-up through the interaction that sent it."""

    def __init__(self, link: Link, webhook: discord.Webhook) -> None:
        self._seconds = link.request_seconds
        self._webhook = webhook

    async def edit(self, message_id: int, changes: dict[str, Any]) -> Failure | None:
        editing = self._webhook.edit_message(message_id, **changes)
        return failure_in(await attempt(editing, self._seconds, f"editing reply {message_id}"))

    async def delete(self, message_id: int) -> Failure | None:
        deleting = self._webhook.delete_message(message_id)
        return failure_in(await attempt(deleting, self._seconds, f"deleting reply {message_id}"))


def lacks_to_post(caller: Caller) -> discord.Permissions:
    return caller.bot_lacks(permissions.to_post_in(caller.interaction.channel))


def backlogged(link: Link) -> bool:
    return link.pacer.wait_seconds > LONGEST_BACKLOG_SECONDS


def routes_for(caller: Caller, channel: Route, channel_first: bool) -> tuple[Route, ...]:
    """The channel comes first only where it would take the whole message at once."""
    reply = ReplyRoute(caller)
    if lacks_to_post(caller):
        return (reply,)
    if channel_first and not (caller.bot_lacks(permissions.TO_UPLOAD) or backlogged(caller.link)):
        return channel, reply
    return reply, channel
