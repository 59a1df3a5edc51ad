"""What each person remembers, in each language and across servers. FSRS says when an item is due again."""

from datetime import UTC, datetime, timedelta
from sqlite3 import Connection

import fsrs

from game.language import Language
from game.practice.memory import Grade, Mastery, Memory, card_item

# One step of no length: a missed item is due at once, and a right answer sends it off for days.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=[timedelta()], relearning_steps=[timedelta()], maximum_interval=365, enable_fuzzing=False
)
_RATINGS = {
    Grade.WRONG: fsrs.Rating.Again,
    Grade.NEARLY: fsrs.Rating.Hard,
    Grade.RIGHT: fsrs.Rating.Good,
    Grade.KNOWN: fsrs.Rating.Easy,
}
# FSRS counts whole spans of 24 hours. Someone who practised last night and returns at noon means a day.
_SLACK_SECONDS = 10 * 3600
_MEMORY = "level, taught, shaky, answered_at, due_at"


def memories(connection: Connection, user_id: int, language: Language) -> dict[str, Memory]:
    query = f"SELECT item, {_MEMORY} FROM memories WHERE user_id = ? AND language = ?"
    return {item: _memory(*rest) for item, *rest in connection.execute(query, (user_id, str(language)))}


def languages(connection: Connection, user_id: int) -> list[Language]:
    """The languages that a person has answered in, the latest first."""
    query = "SELECT language FROM memories WHERE user_id = ? GROUP BY language ORDER BY max(answered_at) DESC"
    return [Language(code) for (code,) in connection.execute(query, (user_id,))]


def review(
    connection: Connection,
    user_id: int,
    language: Language,
    item: str,
    grade: Grade,
    now: float,
    taught: bool = True,
) -> None:
    key = (user_id, str(language), item)
    row = connection.execute(
        f"SELECT state, step, stability, difficulty, {_MEMORY} FROM memories"
        " WHERE user_id = ? AND language = ? AND item = ?",
        key,
    ).fetchone()
    before, card = Memory(), fsrs.Card(card_id=0)  # without an id, fsrs sleeps to make one
    if row:
        before = _memory(*row[4:])
        last_review = _moment(min(before.answered_at, now) - _SLACK_SECONDS)
        card = fsrs.Card(0, fsrs.State(row[0]), row[1], row[2], row[3], last_review=last_review)
    card, _ = _SCHEDULER.review_card(card, _RATINGS[grade], _moment(now))
    after = before.after(grade, now, max(now, card.due.timestamp() - _SLACK_SECONDS), taught)
    ours = (int(after.level), after.taught, after.shaky, after.answered_at, after.due_at)
    connection.execute(
        "INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*key, *ours, card.state.value, card.step, card.stability, card.difficulty),
    )


def note_answer(
    connection: Connection, user_id: int, language: Language, card_key: str, right: bool, now: float
) -> None:
    """A person's own answer to a card in a game."""
    grade = Grade.RIGHT if right else Grade.WRONG
    review(connection, user_id, language, card_item(card_key), grade, now, taught=False)


def erase(connection: Connection, user_id: int) -> None:
    for table in ("memories", "practice_sessions"):
        connection.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))


def _memory(level: int, taught: int, shaky: int, answered_at: float, due_at: float) -> Memory:
    return Memory(Mastery(level), bool(taught), bool(shaky), answered_at, due_at)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
