"""A practice session's steps. Each is one transaction, so a doubled click answers once."""

import secrets
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from bot.courses import library, meanings
from data.queries import practice, practice_sessions
from game.language import Language
from game.practice import session as rules
from game.practice.course import Course, Unit, Worder
from game.practice.planning import Memories
from game.practice.session import Session

_SEED_BITS = 62


@dataclass(frozen=True, slots=True)
class Sitting:
    """A stored session, with what it takes to show it."""

    id: int
    session: Session
    course: Course
    now: float
    memories: Memories | None = None  # once it is over


def begin(
    connection: Connection,
    user_id: int,
    course: Course,
    language: Language,
    language_chosen: bool,
    test: Unit | None,
    now: float,
) -> Sitting:
    session = rules.begin(
        course,
        practice.memories(connection, user_id, course.language),
        _worder(language, course),
        language=language,
        language_chosen=language_chosen,
        seed=secrets.randbits(_SEED_BITS),
        now=now,
        test=test,
    )
    return Sitting(practice_sessions.add(connection, user_id, session, now), session, course, now)


def find(connection: Connection, user_id: int, session_id: int, now: float) -> Sitting | None:
    """None if it is gone, or its course has lost something that it needs."""
    session = practice_sessions.find(connection, user_id, session_id)
    course = library.course(session.cards) if session else None
    if not (session and course and session.fits(course)):
        return None
    return _sitting(connection, user_id, session_id, session, course, now)


def take(
    connection: Connection, user_id: int, session_id: int, step: int, said: int | str | None, now: float
) -> Sitting | None:
    """`said` is a choice's place, typed text, or None to go on. What doesn't fit the step changes nothing."""
    sitting = find(connection, user_id, session_id, now)
    if sitting is None or sitting.session.step != step or sitting.session.over:
        return sitting
    session, course = sitting.session, sitting.course
    word, question = _worder(session.language, course), session.question
    if question is None and said is None:
        session = rules.go_on(session, course, word)
    elif question and (text := question.said(said)) is not None:
        session, reviews = rules.answer(session, course, text, word)
        for item, grade in reviews:
            practice.review(connection, user_id, course.language, item, grade, now)
    else:
        return sitting
    practice_sessions.save(connection, user_id, session_id, session)
    return _sitting(connection, user_id, session_id, session, course, now)


def _sitting(
    connection: Connection, user_id: int, session_id: int, session: Session, course: Course, now: float
) -> Sitting:
    memories = practice.memories(connection, user_id, course.language) if session.over else None
    return Sitting(session_id, session, course, now, memories)


def _worder(language: Language, course: Course) -> Worder:
    return partial(meanings.word, meanings.reader_of(language, course.language))
