"""When to try again after a post has failed, and when to look again after one went unanswered."""

from dataclasses import replace

from bot.tables.presenter import UndeliverableError
from data.stored import Display, Doubt, Obstacle

FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 300
FIRST_LOOK_SECONDS = 4
DOUBT_SECONDS = 120

# Refusals count towards a ban, so these wait for an interaction or a change of permissions.
_BLOCKS = (Obstacle.FORBIDDEN, Obstacle.THREAD_LOCKED)


def after_failure(display: Display, error: UndeliverableError, moment: float) -> Display:
    wait = min(FIRST_RETRY_SECONDS * 2 ** min(display.failures, 10), LAST_RETRY_SECONDS)
    blocked = error.obstacle in _BLOCKS
    return replace(
        display,
        failures=display.failures + 1,
        unanswered=display.unanswered + (error.obstacle is Obstacle.UNANSWERED),
        obstacle=error.obstacle,
        retry_at=max(moment + wait, error.until or 0),
        blocked=blocked,
        blocked_until=error.until if blocked else None,
        refused_at=moment if error.obstacle is Obstacle.FORBIDDEN else display.refused_at,
    )


def doubt_after_reposting(before: Display, moment: float) -> Doubt | None:
    """An earlier try, this process's or a killed one's, may still be on its way unless it was refused."""
    if before.blocked and not before.unanswered:
        return before.doubt
    since = before.doubt.since if before.doubt else before.message_id
    return Doubt(since, moment, moment + FIRST_LOOK_SECONDS)


def doubt_after_looking(doubt: Doubt, moment: float) -> Doubt | None:
    age = moment - doubt.began_at
    return replace(doubt, look_at=moment + age) if 0 < age < DOUBT_SECONDS else None
