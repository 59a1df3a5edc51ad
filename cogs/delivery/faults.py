"""What a failed request to Discord means."""

import logging
from collections.abc import Awaitable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

import aiohttp
import discord

from bot.discord_api import retries
from bot.discord_api.pacing import Allowance
from bot.runtime import metrics

log = logging.getLogger(__name__)

T = TypeVar("T")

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
    UNANSWERED = auto()  # it may even take effect later
    THROTTLED = auto()
    TOO_MANY_THREADS = auto()


@dataclass(frozen=True, slots=True)
class Failure:
    fault: Fault
    pause: float = 0  # that Discord asked for
    everywhere: bool = False  # the pause is for the whole bot

    @property
    def passing(self) -> bool:
        """Whether the same request may work later."""
        return self.fault in (Fault.UNCERTAIN, Fault.UNANSWERED, Fault.THROTTLED)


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
    50007: Fault.FORBIDDEN,  # the person has blocked the bot, or takes no DMs
    50013: Fault.FORBIDDEN,
    50027: Fault.TOKEN_DEAD,
    50035: Fault.BAD_BODY,
    50083: Fault.THREAD_ARCHIVED,
    160005: Fault.THREAD_LOCKED,
    160006: Fault.TOO_MANY_THREADS,
    200000: Fault.AUTOMOD,
    200001: Fault.AUTOMOD,
}


async def attempt(
    request: Awaitable[T], seconds: float, what: str, allowance: Allowance | None = None
) -> T | Failure:
    """Make a request to Discord, wait for it no longer than `seconds`, and log what goes wrong."""
    try:
        return await retries.bounded(seconds, request, allowance)
    except retries.ThrottledError as error:
        log.warning("%s: %s", what, error)
        return Failure(Fault.THROTTLED, error.seconds, error.everywhere)
    except TimeoutError:
        metrics.ERRORS.labels("timeout").inc()
        log.warning("%s: no answer in %g s", what, seconds)
        return Failure(Fault.UNANSWERED)
    except REQUEST_ERRORS as error:
        fault = classify(error)
        log.log(logging.ERROR if fault is Fault.BAD_BODY else logging.WARNING, "%s: %s", what, error)
        return Failure(fault)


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
