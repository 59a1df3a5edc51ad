"""How a message reaches its channel: by the next way, as text, without names, or else later."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from bot.client import DniBot
from bot.discord_api.requests import RequestError
from cogs.messages.finishing import Naming, finished
from cogs.messages.outgoing import OutgoingMessage
from data.stored import Obstacle

T = TypeVar("T")
Way = Callable[[OutgoingMessage], Awaitable[T]]  # a reply or the bot's own request, which posts or edits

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
