"""What a failed request to Discord means."""

from enum import Enum, auto

import aiohttp
import discord

from bot.runtime import metrics

# A reset connection is an OSError, as is a timeout; neither is an HTTPException.
REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Fault(Enum):
    UNCERTAIN = auto()  # the request may or may not have taken effect
    ALREADY_ACKNOWLEDGED = auto()
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    SERVER_GONE = auto()
    FORBIDDEN = auto()
    THREAD_ARCHIVED = auto()
    THREAD_LOCKED = auto()
    BAD_BODY = auto()
    AUTOMOD = auto()


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.SERVER_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    30046: Fault.MESSAGE_GONE,  # too many edits: as good as gone
    40005: Fault.BAD_BODY,
    40060: Fault.ALREADY_ACKNOWLEDGED,
    50001: Fault.FORBIDDEN,
    50013: Fault.FORBIDDEN,
    50027: Fault.TOKEN_DEAD,
    50035: Fault.BAD_BODY,
    50083: Fault.THREAD_ARCHIVED,
    160005: Fault.THREAD_LOCKED,
    200000: Fault.AUTOMOD,
}


def classify(error: Exception) -> Fault:
    """Name the fault, and count it."""
    if not isinstance(error, discord.HTTPException):
        metrics.ERRORS.labels("connection").inc()
        return Fault.UNCERTAIN
    if error.code not in _BY_CODE and (error.status == 429 or error.status >= 500):
        return Fault.UNCERTAIN  # `bot.discord_api.retries` has counted each attempt
    metrics.ERRORS.labels(str(error.code or f"http-{error.status}")).inc()
    # An unknown refusal must not be retried: too many of them ban the address.
    return _BY_CODE.get(error.code, Fault.BAD_BODY if error.status in (400, 413) else Fault.FORBIDDEN)
