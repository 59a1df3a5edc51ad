"""How a message reaches its channel: by the next way, as text, without names, or else later."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from bot.client import DniBot
from bot.discord_api.requests import EDITING, POSTING, RequestError
from cogs.messages.finishing import Naming, finished
from cogs.messages.outgoing import OutgoingMessage
from data.stored import Obstacle

T = TypeVar("T")
Way = Callable[[OutgoingMessage], Awaitable[T]]  # a reply or the bot's own request, which posts or edits

NONCE_LENGTH = 25
# A request with no answer is in none of these: others have waited long enough for the channel.
_WORTH_REPEATING = {Obstacle.TRANSIENT, Obstacle.THREAD_LOCKED}  # a post reopens an archived thread
_OF_ONE_WAY = {*_WORTH_REPEATING, Obstacle.THROTTLED, Obstacle.GONE, Obstacle.FORBIDDEN}
_OF_PICTURES = {Obstacle.TRANSIENT, Obstacle.FORBIDDEN, Obstacle.OUR_FAULT}


async def send(
    bot: DniBot,
    guild_id: int,
    ways: Sequence[Way[T]],
    message: OutgoingMessage,
    find: Callable[[], Awaitable[T | None]] | None = None,
    redraw: Callable[[bool], Awaitable[OutgoingMessage]] | None = None,
) -> tuple[T, bool]:
    """Returns the way's answer, and whether the pictures went too. A `RequestError` means: try later.

    `find` looks for the message in the channel, since a request that failed may have posted it.
    `redraw` makes a message with pictures anew: with nameless ones if told `True`, or else as text.
    """
    way, *other_ways = ways
    naming, repeated = Naming.NAMES, False
    while True:
        try:
            return await way(await finished(bot, guild_id, message, naming)), redraw is not None
        except RequestError as error:
            obstacle = error.obstacle
            if obstacle is Obstacle.TRANSIENT and find and (found := await find()):
                return found, redraw is not None
            if obstacle in _OF_ONE_WAY and other_ways:
                way, *other_ways = other_ways
            elif obstacle in _WORTH_REPEATING and not repeated:
                repeated = True
            elif obstacle in _OF_PICTURES and redraw:
                message, redraw = await redraw(False), None
            elif obstacle is Obstacle.FILTERED and naming < Naming.NOBODY:
                message, naming = await redraw(True) if redraw else message, Naming(naming + 1)
            else:
                raise


async def post_in_channel(bot: DniBot, channel_id: int, key: str, message: OutgoingMessage) -> int:
    """For a few minutes, and across a crash, Discord drops a second post with the same `key`."""
    nonce = hashlib.sha256(key.encode()).hexdigest()[:NONCE_LENGTH]
    channel = bot.get_partial_messageable(channel_id)  # an archived thread is not in the cache
    posting = partial(channel.send, **message.to_send(), nonce=nonce)
    return (await bot.requests.own(channel_id, POSTING, posting)).id


async def edit_in_channel(bot: DniBot, channel_id: int, message_id: int, new: OutgoingMessage) -> None:
    old = bot.get_partial_messageable(channel_id).get_partial_message(message_id)
    if new.content:
        await bot.requests.own(channel_id, EDITING, partial(old.edit, **new.to_edit()))
    else:
        await bot.requests.own(channel_id, "deleting", old.delete)


async def edit_follow_up(bot: DniBot, channel_id: int, message_id: int, new: OutgoingMessage) -> None:
    """Through the interaction that sent it, which needs no permission but lasts only 15 minutes."""
    if not (webhook := bot.replied_with.get(message_id)):
        raise RequestError(Obstacle.GONE)
    if new.content:
        editing = partial(webhook.edit_message, message_id, **new.to_edit())
        await bot.requests.reply(channel_id, EDITING, editing)
    else:
        await bot.requests.reply(channel_id, "deleting", partial(webhook.delete_message, message_id))
