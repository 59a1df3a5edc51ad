"""A practice session's steps, between the rules and the database.

A step is worked out before it is written, so that grading holds up no game. It is stored only if the session
is still at the step that was read, so a doubled click answers once.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from bot.courses import library, meanings
from data.database import Database
from data.queries import practice, practice_sessions
from game.language import Language
from game.practice import session as rules
from game.practice.course import Course, Unit, Worder
from game.practice.memory import Grade
from game.practice.planning import Memories
from game.practice.session import Session

_SEED_BITS = 62


@dataclass(frozen=True, slots=True)
class StoredSession:
    """A session, with what it takes to show it."""

    id: int
    session: Session
    course: Course
    now: float
    memories: Memories | None = None  # once it is over


async def begin(
    database: Database,
    user_id: int,
    course: Course,
    language: Language,
    language_chosen: bool,
    test: Unit | None,
    now: float,
) -> StoredSession:
    session = rules.begin(
        course,
        await database.read(practice.memories, user_id, course.language),
        worder(language, course),
        language=language,
        language_chosen=language_chosen,
        seed=secrets.randbits(_SEED_BITS),
        now=now,
        test=test,
    )
    return StoredSession(
        await database.commit(practice_sessions.add, user_id, session, now), session, course, now
    )


async def find(database: Database, user_id: int, session_id: int, now: float) -> StoredSession | None:
    """None if it is gone, or its course has lost something that it needs."""
    session = await database.read(practice_sessions.find, user_id, session_id)
    course = library.course(session.cards) if session else None
    if not (session and course and session.fits(course)):
        return None
    return await _with_memories(database, user_id, StoredSession(session_id, session, course, now))


async def take(
    database: Database, user_id: int, session_id: int, step: int, said: int | str | None, now: float
) -> StoredSession | None:
    """`said` is a choice's place, typed text, or None to go on. What doesn't fit the step changes nothing."""
    stored = await find(database, user_id, session_id, now)
    if stored is None or stored.session.step != step or stored.session.over:
        return stored
    session, course = stored.session, stored.course
    word, question = worder(session.language, course), session.question
    reviews: list[tuple[str, Grade]] = []
    if question is None and said is None:
        session = rules.go_on(session, course, word)
    elif question and (text := question.said(said)) is not None:
        session, reviews = rules.answer(session, course, text, word)
    else:
        return stored
    after = replace(stored, session=session)
    if await database.commit(store_step, user_id, step, after, reviews):
        return await _with_memories(database, user_id, after)
    return await find(database, user_id, session_id, now)


def store_step(
    connection: Connection,
    user_id: int,
    step: int,
    after: StoredSession,
    reviews: Sequence[tuple[str, Grade]],
) -> bool:
    """False if another click has taken this step meanwhile, or the session has been erased."""
    if not practice_sessions.advance(connection, user_id, after.id, step, after.session):
        return False
    for item, grade in reviews:
        practice.review(connection, user_id, after.course.language, item, grade, after.now)
    return True


async def _with_memories(database: Database, user_id: int, stored: StoredSession) -> StoredSession:
    if not stored.session.over:
        return stored
    return replace(stored, memories=await database.read(practice.memories, user_id, stored.course.language))


def worder(language: Language, course: Course) -> Worder:
    return partial(meanings.word, meanings.reader_of(language, course.language))
