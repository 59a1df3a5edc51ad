"""Gets one message into a channel, once, by whichever route and in whichever form still works."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from itertools import islice

from bot.runtime.now import now
from bot.tables.presenter import Obstacle, UndeliverableError
from cogs.delivery.faults import Failure, Fault
from cogs.delivery.route import Route
from cogs.delivery.wordings import WORDINGS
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

    routes: tuple[Route, ...]  # the first is used
    may_drop_uploads: bool
    uploads: bool = True
    wording: int = 0  # which of `cogs.delivery.wordings`
    repeated: bool = False


@dataclass(frozen=True, slots=True)
class Posted:
    message_id: int
    route: Route
    uploads: bool
    forbidden: tuple[Route, ...]  # the routes that refused an earlier try


def _same_again(plan: Plan) -> Plan | None:
    return replace(plan, repeated=True) if plan.routes[0].has_nonce and not plan.repeated else None


def _next_route(plan: Plan) -> Plan | None:
    return replace(plan, routes=plan.routes[1:]) if plan.routes[1:] else None


def _without_uploads(plan: Plan) -> Plan | None:
    return replace(plan, uploads=False) if plan.uploads and plan.may_drop_uploads else None


def _without_names(plan: Plan) -> Plan | None:
    return replace(plan, wording=plan.wording + 1) if plan.wording + 1 < WORDINGS else None


# For each fault: the remedies in order, and the obstacle once they are used up. Each remedy runs out.
_CURES: dict[Fault, tuple[tuple[Callable[[Plan], Plan | None], ...], Obstacle]] = {
    Fault.UNCERTAIN: ((_same_again, _next_route, _without_uploads), Obstacle.TRANSIENT),
    Fault.UNANSWERED: ((), Obstacle.UNANSWERED),  # others have waited long enough for the channel
    Fault.THROTTLED: ((_next_route,), Obstacle.TRANSIENT),
    Fault.TOKEN_DEAD: ((_next_route,), Obstacle.TRANSIENT),
    Fault.MESSAGE_GONE: ((_next_route,), Obstacle.TRANSIENT),
    Fault.FORBIDDEN: ((_next_route, _without_uploads), Obstacle.FORBIDDEN),
    Fault.THREAD_ARCHIVED: ((_same_again, _next_route), Obstacle.THREAD_LOCKED),  # a post reopens it
    Fault.THREAD_LOCKED: ((_next_route,), Obstacle.THREAD_LOCKED),
    Fault.BAD_BODY: ((_without_uploads,), Obstacle.OUR_FAULT),
    Fault.AUTOMOD: ((_without_names,), Obstacle.FILTERED),
    Fault.CHANNEL_GONE: ((), Obstacle.CHANNEL_GONE),
    Fault.SERVER_GONE: ((), Obstacle.SERVER_GONE),
}
_NO_CURE = ((), Obstacle.TRANSIENT)


async def post(posting: Posting, routes: tuple[Route, ...]) -> Posted:
    """Raises `UndeliverableError` when nothing is left to try."""
    plan = Plan(routes, may_drop_uploads=posting.plain is not None)
    forbidden: tuple[Route, ...] = ()
    while True:
        route = plan.routes[0]
        drafts = await route.word(posting.plain() if posting.plain and not plan.uploads else posting.outgoing)
        answer = await route.send(next(islice(drafts, plan.wording, None)), posting.nonce)
        if isinstance(answer, Failure) and answer.fault is Fault.UNCERTAIN:
            answer = await posting.look() or answer
        if not isinstance(answer, Failure):
            return Posted(answer, route, plan.uploads, forbidden)
        if answer.fault is Fault.FORBIDDEN:
            forbidden += (route,)
        plan = _remedied(plan, answer)


def undeliverable(failure: Failure) -> UndeliverableError:
    _, obstacle = _CURES.get(failure.fault, _NO_CURE)
    return UndeliverableError(obstacle, now() + failure.pause if failure.pause else None)


def _remedied(plan: Plan, failure: Failure) -> Plan:
    remedies, _ = _CURES.get(failure.fault, _NO_CURE)
    for remedy in remedies:
        if remedied := remedy(plan):
            return remedied
    raise undeliverable(failure)
