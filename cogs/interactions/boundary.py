"""The one way in for every command and button: run the handler, and explain what went wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile

import discord

from bot.runtime import metrics
from bot.runtime.admission import CROWD
from bot.tables.service import ChannelBusyError
from cogs.interactions import threads
from cogs.interactions.caller import Caller, Interaction, UnacknowledgedError
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import colour_name
from data.errors import StorageError, UnreadableGameError
from game.board import Colour
from game.refusal import Reason, RefusedError

log = logging.getLogger(__name__)

Handler = Callable[[Caller], Awaitable[object]]
Apologiser = Callable[[Caller, str], OutgoingMessage]

CHOOSING_SECONDS = 1  # of the 3 that Discord allows
MAX_WAITING = 25  # one person's interactions in one channel; more than that are repeats
# After these a private prompt keeps its buttons, so that it can be tried again.
_PASSING = (Reason.RESTARTING, Reason.BUSY, Reason.TOO_OFTEN)
_waiting: dict[int, dict[Caller, asyncio.Task[object] | None]] = {}  # by person, oldest first


async def serve(
    interaction: Interaction,
    handler: Handler,
    *,
    at_once: bool = False,
    public: bool = False,
    apologise: Apologiser | None = None,
) -> None:
    """`at_once`: the handler chooses the first response, as a modal needs.

    So does the handler of any click on a public message, since its answer may be public or private.
    In a burst there is no time for that, and the answer is taken to be private unless `public`.
    """
    caller = Caller(interaction)
    admission = caller.bot.admission
    turned_away = Reason.RESTARTING if admission.closing else Reason.BUSY if admission.full else None
    with admission.working():
        try:
            in_public = caller.clicked is not None and not caller.clicked_in_private
            if at_once or (in_public and admission.unacknowledged < CROWD):
                caller.acknowledge_within(CHOOSING_SECONDS)
            else:
                await caller.require_acknowledged(thinking=in_public and not public)
            if apology := await _attempt(caller, handler, turned_away):
                await caller.tell(apologise(caller, apology) if apologise else apology)
            await caller.finish()
        except UnacknowledgedError:
            log.warning("%s: an interaction could not be acknowledged, so nothing was played", caller)


async def after_their_others(caller: Caller, seconds: float) -> None:
    """Wait for what the same person asked for before this, in any channel."""
    theirs = filter(None, _waiting[caller.user].values())
    if earlier := list(takewhile(lambda task: task is not asyncio.current_task(), theirs)):
        await asyncio.wait(earlier, timeout=seconds)


async def _attempt(caller: Caller, handler: Handler, turned_away: Reason | None) -> str | None:
    """The words for whatever stopped the handler."""
    try:
        if turned_away:
            raise RefusedError(turned_away)
        caller.bot.clock.notice_jumps()
        with _queued(caller):
            await _learn_names(caller)
            await handler(caller)
    except UnacknowledgedError:
        raise
    except RefusedError as refusal:
        if refusal.reason is Reason.NO_GAME and (pointer := await threads.point_to_games(caller)):
            return pointer
        if refusal.reason in _PASSING:
            caller.keep_clicked()
        details = dict(refusal.details)
        if "colour" in details:
            details["colour"] = colour_name(caller.language, Colour(str(details["colour"])))
        return caller.say(f"refused-{refusal.reason}", **details)
    except ChannelBusyError:
        log.warning("%s: turned away, because an earlier change is still waiting", caller)
        caller.keep_clicked()
        return caller.say("sorry-waiting")
    except UnreadableGameError as error:
        metrics.ERRORS.labels("unreadable").inc()
        log.error("%s: %s", caller, error)
        return caller.say("sorry-unreadable")
    except StorageError as error:
        metrics.ERRORS.labels("storage").inc()
        log.error("%s: the database refused: %s", _where(caller, error), error)
        caller.keep_clicked()
        return caller.say("sorry-storage")
    except Exception as error:
        metrics.ERRORS.labels("bug").inc()
        log.exception("%s: a handler failed", _where(caller, error))
        return caller.say("sorry-bug")
    return None


async def _learn_names(caller: Caller) -> None:
    """The caller's, and that of anyone whom a command's options name."""
    options = () if caller.clicked else (value for _, value in caller.interaction.namespace)
    for person in (caller.interaction.user, *options):
        if isinstance(person, discord.User | discord.Member):
            await caller.bot.names.seen(caller.guild_id, person.id, person.display_name)


def _where(caller: Caller, error: Exception) -> str:
    """The game and channel, which the service notes on an error once it has loaded a game."""
    return ", ".join(getattr(error, "__notes__", [str(caller)]))


@contextmanager
def _queued(caller: Caller) -> Iterator[None]:
    theirs = _waiting.setdefault(caller.user, {})
    if sum(each.channel_id == caller.channel_id for each in theirs) >= MAX_WAITING:
        raise RefusedError(Reason.BUSY)
    theirs[caller] = asyncio.current_task()
    try:
        yield
    finally:
        del theirs[caller]
        if not theirs:
            del _waiting[caller.user]
