"""Gets one message into a channel, once, by whichever way and in whichever form still works."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.discord_api.link import Link
from bot.tables.presenter import Obstacle, UndeliverableError
from cogs.delivery.faults import Failure, Fault
from cogs.delivery.ways import Sender, ThroughChannel
from cogs.messages import finishing
from cogs.messages.outgoing import OutgoingMessage


@dataclass(frozen=True, slots=True)
class Posting:
    outgoing: OutgoingMessage
    plain: Callable[[], OutgoingMessage] | None  # the same without uploads
    nonce: str
    look: Callable[[], Awaitable[int | None]]  # finds it in the channel


@dataclass(frozen=True, slots=True)
class Plan:
    """How the next try goes."""

    ways: tuple[Sender, ...]  # the first is used
    uploads: bool  # of the kind that the message can do without
    draft: int = 0
    repeated: bool = False


@dataclass(frozen=True, slots=True)
class Posted:
    message_id: int
    way: Sender
    pictured: bool
    forbidden: tuple[Sender, ...]  # the ways that refused an earlier try


def _same_again(plan: Plan) -> Plan | None:
    has_nonce = isinstance(plan.ways[0], ThroughChannel)  # so Discord drops a second copy
    return replace(plan, repeated=True) if has_nonce and not plan.repeated else None


def _next_way(plan: Plan) -> Plan | None:
    return replace(plan, ways=plan.ways[1:]) if plan.ways[1:] else None


def _without_uploads(plan: Plan) -> Plan | None:
    return replace(plan, uploads=False) if plan.uploads else None


def _without_names(plan: Plan) -> Plan | None:
    return replace(plan, draft=plan.draft + 1) if plan.draft + 1 < finishing.DRAFTS else None


# For each fault: the remedies in order, and the obstacle once they are used up. Each remedy runs out.
_CURES: dict[Fault, tuple[tuple[Callable[[Plan], Plan | None], ...], Obstacle]] = {
    Fault.UNCERTAIN: ((_same_again, _next_way, _without_uploads), Obstacle.TRANSIENT),
    Fault.UNANSWERED: ((), Obstacle.UNANSWERED),  # others have waited long enough for the channel
    Fault.THROTTLED: ((_next_way,), Obstacle.TRANSIENT),
    Fault.TOKEN_DEAD: ((_next_way,), Obstacle.TRANSIENT),
    Fault.MESSAGE_GONE: ((_next_way,), Obstacle.TRANSIENT),
    Fault.FORBIDDEN: ((_next_way, _without_uploads), Obstacle.FORBIDDEN),
    Fault.THREAD_ARCHIVED: ((_same_again, _next_way), Obstacle.THREAD_LOCKED),  # a post reopens it
    Fault.THREAD_LOCKED: ((_next_way,), Obstacle.THREAD_LOCKED),
    Fault.BAD_BODY: ((_without_uploads,), Obstacle.OUR_FAULT),
    Fault.AUTOMOD: ((_without_names,), Obstacle.FILTERED),
    Fault.CHANNEL_GONE: ((), Obstacle.CHANNEL_GONE),
    Fault.SERVER_GONE: ((), Obstacle.SERVER_GONE),
}
_NO_CURE = ((), Obstacle.TRANSIENT)


async def post(link: Link, guild_id: int, posting: Posting, ways: tuple[Sender, ...]) -> Posted:
    """Raises `UndeliverableError` when nothing is left to try."""
    plan = Plan(ways, uploads=posting.plain is not None)
    forbidden: tuple[Sender, ...] = ()
    while True:
        way = plan.ways[0]
        drafts = await finishing.drafts(
            link, guild_id, posting.plain() if posting.plain and not plan.uploads else posting.outgoing
        )
        await asyncio.sleep(0)  # a burst is composed and then sent, which is quicker than doing both by turns
        answer = await way.send(drafts[plan.draft], posting.nonce)
        if isinstance(answer, Failure) and answer.fault is Fault.UNCERTAIN:
            answer = await posting.look() or answer
        if not isinstance(answer, Failure):
            return Posted(answer, way, plan.uploads, forbidden)
        if answer.fault is Fault.FORBIDDEN:
            forbidden += (way,)
        plan = _remedied(plan, answer)


def undeliverable(failure: Failure) -> UndeliverableError:
    _, obstacle = _CURES.get(failure.fault, _NO_CURE)
    return UndeliverableError(obstacle, failure.pause)


def _remedied(plan: Plan, failure: Failure) -> Plan:
    remedies, _ = _CURES.get(failure.fault, _NO_CURE)
    for remedy in remedies:
        if remedied := remedy(plan):
            return remedied
    raise undeliverable(failure)
