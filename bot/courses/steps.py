"""A practice session's steps, between the rules and the database.

A step is worked out before it is written, so that grading holds up no game. It is stored only if the session
is still at the step that was read, so a doubled click answers once.
"""

import secrets
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from bot.courses import library, meanings
from data.database import Database
from data.queries import practice, practice_sessions, reports
from game.language import Language
from game.practice import session as rules
from game.practice.course import Course, Worder
from game.practice.memory import Review
from game.practice.planning import Memories
from game.practice.session import Request, Session

_SEED_BITS = 62


@dataclass(frozen=True, slots=True)
class StoredSession:
    """A session, with what it takes to show it."""

    id: int
    user_id: int
    session: Session
    course: Course
    now: float

    @property
    def word(self) -> Worder:
        return worder(self.session.language, self.course)


async def begin(
    database: Database, user_id: int, course: Course, request: Request, now: float
) -> StoredSession:
    held = await database.read(practice.memories, user_id, *course.memory_keys)
    word = worder(request.language, course)
    session = rules.begin(course, held, word, request, secrets.randbits(_SEED_BITS), now)
    session_id = await database.commit(practice_sessions.add, user_id, session, now)
    return StoredSession(session_id, user_id, session, course, now)


async def find(database: Database, user_id: int, session_id: int, now: float) -> StoredSession | None:
    session = await database.read(practice_sessions.find, user_id, session_id)
    course = _course_of(session) if session else None
    return StoredSession(session_id, user_id, session, course, now) if session and course else None


def _course_of(session: Session) -> Course | None:
    """None if the course has lost something that the session needs."""
    course = library.course_for(session.cards, session.topics, session.word_lists)
    return course if course and session.fits(course) else None


async def memories(database: Database, stored: StoredSession) -> Memories:
    return await database.read(practice.memories, stored.user_id, *stored.course.memory_keys)


async def take(database: Database, stored: StoredSession, said: int | str | None) -> StoredSession | None:
    """`said` is a choice's place, typed text, or None to go on. What doesn't fit the step changes nothing."""
    session, question = stored.session, stored.session.question
    if session.item_explained and said is None:
        return await _advance(database, stored, rules.go_on(session, stored.course, stored.word))
    if question and (text := question.said(said)) is not None:
        after, review = rules.answer(session, stored.course, text, stored.word)
        return await _advance(database, stored, after, review)
    return stored


async def put_aside(database: Database, stored: StoredSession) -> StoredSession | None:
    if not stored.session.testing and stored.session.item_explained:
        await database.commit(_store_aside, stored, stored.session.item_explained)
    return await find(database, stored.user_id, stored.id, stored.now)


def _store_aside(connection: Connection, stored: StoredSession, item: str) -> None:
    """It goes from all the learner's open sessions, unless another click has taken this step meanwhile."""
    user_id, now = stored.user_id, stored.now
    sessions = practice_sessions.unfinished(connection, user_id)
    if sessions.get(stored.id) != stored.session:
        return
    for each in stored.course.namesakes(item):
        practice.put_aside(connection, user_id, stored.session.cards, each, now)
    for session_id, session in sessions.items():
        if course := _course_of(session):
            held = practice.memories(connection, user_id, *course.memory_keys)
            after = rules.without_aside(session, course, held, worder(session.language, course), now)
            store_step(connection, StoredSession(session_id, user_id, session, course, now), after)


async def bring_back(database: Database, stored: StoredSession, item: str) -> None:
    await database.commit(practice.bring_back, stored.user_id, stored.session.cards, item, stored.now)


async def leave(database: Database, stored: StoredSession) -> StoredSession | None:
    if stored.session.over:
        return stored
    return await _advance(database, stored, rules.leave(stored.session))


async def share(database: Database, stored: StoredSession) -> bool:
    """True only for the first click, which posts the score."""
    session = stored.session
    unshared = session.over and not session.shared
    return unshared and await database.commit(store_step, stored, rules.share(session))


def store_step(
    connection: Connection, stored: StoredSession, after: Session, review: Review | None = None
) -> bool:
    """False if another click has taken this step meanwhile, or the session has been erased."""
    if not practice_sessions.advance(connection, stored.user_id, stored.id, stored.session.step, after):
        return False
    if review:
        practice.add_review(connection, stored.user_id, after.cards, review, stored.now)
    if after.passed:
        asked = (answer.question.item for answer in after.answers)
        practice.mark_tested_out(connection, stored.user_id, after.cards, asked)
    if after.handed_in_for:
        reports.hand_in(connection, stored.user_id, after.handed_in_for, after.score)
    return True


async def _advance(
    database: Database, stored: StoredSession, after: Session, review: Review | None = None
) -> StoredSession | None:
    if await database.commit(store_step, stored, after, review):
        return replace(stored, session=after)
    return await find(database, stored.user_id, stored.id, stored.now)


def worder(language: Language, course: Course) -> Worder:
    return partial(meanings.word, meanings.reader_of(language, course.language))
