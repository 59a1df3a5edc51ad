"""The one way in for every command and button: acknowledge, run the handler, explain what went wrong."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.runtime import metrics
from cogs.interactions.caller import Caller, Interaction
from cogs.messages.wording import colour_name
from data.errors import StorageError, UnreadableGameError
from game.board import Colour
from game.refusal import Reason, RefusedError

log = logging.getLogger(__name__)

Handler = Callable[[Caller], Awaitable[object]]

MAX_WAITING = 25  # one person's interactions in one channel; more than that are repeats
_waiting: Counter[tuple[int, int]] = Counter()


async def serve(
    interaction: Interaction, handler: Handler, *, anywhere: bool = False, at_once: bool = False
) -> None:
    """`anywhere`: in a DM too. `at_once`: the handler gives the first response itself, as a modal needs."""
    caller = Caller(interaction)
    admission = caller.bot.admission
    closing = admission.closing
    with admission.working():
        if at_once:
            if apology := await _attempt(caller, handler, closing, anywhere):
                caller.keep_clicked()
                if await caller.acknowledge():
                    await caller.tell(apology)
            return
        if not await caller.acknowledge():
            log.warning("%s: an interaction could not be acknowledged, so nothing was played", caller)
            return
        async with admission.place():
            if apology := await _attempt(caller, handler, closing, anywhere):
                await caller.tell(apology)
            await caller.finish()


async def _attempt(caller: Caller, handler: Handler, closing: bool, anywhere: bool) -> str | None:
    try:
        if closing:
            raise RefusedError(Reason.RESTARTING)
        if not (caller.guild_id or anywhere):
            raise RefusedError(Reason.SERVERS_ONLY)
        with _queued(caller):
            await caller.bot.names.seen(caller.guild_id, caller.user, caller.name)
            await handler(caller)
    except RefusedError as refusal:
        details = dict(refusal.details)
        if "colour" in details:
            details["colour"] = colour_name(caller.language, Colour(str(details["colour"])))
        return caller.say(f"refused-{refusal.reason}", **details)
    except UnreadableGameError as error:
        metrics.ERRORS.labels("unreadable").inc()
        log.error("%s: %s", caller, error)
        return caller.say("sorry-unreadable")
    except StorageError as error:
        metrics.ERRORS.labels("storage").inc()
        log.error("%s: the database refused: %s", _where(caller, error), error)
        return caller.say("sorry-storage")
    except Exception as error:
        metrics.ERRORS.labels("bug").inc()
        log.exception("%s: a handler failed", _where(caller, error))
        return caller.say("sorry-bug")
    return None


def _where(caller: Caller, error: Exception) -> str:
    """The game and channel, which the service notes on an error once it has loaded a game."""
    return ", ".join(getattr(error, "__notes__", [str(caller)]))


@contextmanager
def _queued(caller: Caller) -> Iterator[None]:
    key = (caller.user, caller.channel_id)
    if _waiting[key] >= MAX_WAITING:
        raise RefusedError(Reason.BUSY)
    _waiting[key] += 1
    try:
        yield
    finally:
        _waiting[key] -= 1
        if not _waiting[key]:
            del _waiting[key]
