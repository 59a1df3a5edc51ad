"""What each person remembers, in each language and across servers. FSRS says when an item is due again."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from sqlite3 import Connection
from typing import Any, get_type_hints

import fsrs

from game.language import Language
from game.practice.memory import Grade, Memory, Occasion, Review
from game.word_list import LIST_PREFIX, list_of

# One step of no length: a missed item is due at once, and a right answer sends it off for days.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=[timedelta()], relearning_steps=[timedelta()], maximum_interval=365, enable_fuzzing=False
)
_RATINGS = {Grade.WRONG: fsrs.Rating.Again, Grade.NEARLY: fsrs.Rating.Hard, Grade.RIGHT: fsrs.Rating.Good}
# FSRS counts whole spans of 24 hours. Someone who practised last night and returns at noon means a day.
_SLACK_SECONDS = 10 * 3600
_FIELDS = get_type_hints(Memory)  # each is a column
_MEMORY = ", ".join(_FIELDS)
_SCHEDULE = "state, step, stability, difficulty"
_NEVER_ANSWERED = (fsrs.State.Learning.value, 0, 0.0, 0.0)

_Key = tuple[int, str, str]  # user, language, item
_Schedule = tuple[int, int | None, float | None, float | None]


def memories(connection: Connection, user_id: int, *keys: str) -> dict[str, Memory]:
    """Each key is a language, or a word list's topic."""
    query = f"SELECT item, {_MEMORY} FROM memories WHERE user_id = ? AND language = ?"
    rows = (row for key in keys for row in connection.execute(query, (user_id, str(key))))
    return {item: _memory(*rest) for item, *rest in rows}


def languages(connection: Connection, user_id: int) -> list[Language]:
    """The languages that a person has answered in, the latest first."""
    query = "SELECT language FROM memories WHERE user_id = ? GROUP BY language ORDER BY max(answered_at) DESC"
    return [Language(code) for (code,) in connection.execute(query, (user_id,)) if LIST_PREFIX not in code]


def add_review(connection: Connection, user_id: int, language: Language, review: Review, now: float) -> None:
    key = _key(user_id, language, review.item)
    before, (state, step, stability, difficulty) = _load(connection, key)
    if review.occasion is Occasion.GAME and before.sent_to_rest:
        return  # a rest runs from the last answer, so each game would begin it anew
    card = fsrs.Card(card_id=0)  # without an id, fsrs sleeps to make one
    if stability and not before.misdated(now):
        last_review = _moment(min(before.answered_at, now) - _SLACK_SECONDS)
        card = fsrs.Card(0, fsrs.State(state), step, stability, difficulty, last_review=last_review)
    proved = review.occasion is Occasion.TEST and review.grade is Grade.RIGHT
    rating = fsrs.Rating.Easy if proved else _RATINGS[review.grade]
    card, _ = _SCHEDULER.review_card(card, rating, _moment(now))
    after = before.after(review.grade, review.occasion, now, max(now, card.due.timestamp() - _SLACK_SECONDS))
    _save(connection, key, after, (card.state.value, card.step, card.stability, card.difficulty))


def add_game_answer(
    connection: Connection, user_id: int, language: Language, item: str, right: bool, now: float
) -> None:
    """A person's own answer in a game. `game.practice.memory.card_item` names a card's item."""
    review = Review(item, Grade.RIGHT if right else Grade.WRONG, Occasion.GAME)
    add_review(connection, user_id, language, review, now)


def mark_tested_out(connection: Connection, user_id: int, language: Language, items: Iterable[str]) -> None:
    connection.executemany(
        "UPDATE memories SET tested_out = 1 WHERE user_id = ? AND language = ? AND item = ?",
        [_key(user_id, language, item) for item in items],
    )


def put_aside(connection: Connection, user_id: int, language: Language, item: str, now: float) -> None:
    key = _key(user_id, language, item)
    memory, schedule = _load(connection, key)
    _save(connection, key, replace(memory, aside=True, answered_at=memory.answered_at or now), schedule)


def bring_back(connection: Connection, user_id: int, language: Language, item: str, now: float) -> None:
    key = _key(user_id, language, item)
    memory, schedule = _load(connection, key)
    if memory.paused(now):
        _save(connection, key, memory.brought_back(now), schedule)


def erase_game_answers(connection: Connection, guild_id: int) -> None:
    """What a server's players have met in games alone. It must run while `learners` still names them."""
    connection.execute(
        "DELETE FROM memories WHERE NOT (taught OR misses OR aside)"
        " AND user_id IN (SELECT user_id FROM learners WHERE guild_id = ?)",
        (guild_id,),
    )


def _key(user_id: int, language: Language, item: str) -> _Key:
    return user_id, list_of(item) or str(language), item


def _load(connection: Connection, key: _Key) -> tuple[Memory, _Schedule]:
    query = f"SELECT {_SCHEDULE}, {_MEMORY} FROM memories WHERE user_id = ? AND language = ? AND item = ?"
    row = connection.execute(query, key).fetchone()
    return (_memory(*row[4:]), row[:4]) if row else (Memory(), _NEVER_ANSWERED)


def _save(connection: Connection, key: _Key, memory: Memory, schedule: _Schedule) -> None:
    values = (*key, *schedule, *(getattr(memory, name) for name in _FIELDS))
    connection.execute(
        f"INSERT OR REPLACE INTO memories (user_id, language, item, {_SCHEDULE}, {_MEMORY})"
        f" VALUES ({', '.join('?' * len(values))})",
        values,
    )


def _memory(*row: Any) -> Memory:
    """SQLite gives whole numbers for the level and the flags."""
    return Memory(*(kind(value) for kind, value in zip(_FIELDS.values(), row, strict=True)))


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
