"""How well each person works out the cards in games."""

from dataclasses import dataclass
from sqlite3 import Connection

from game.match import Mode
from game.tables.options import Language, Options

RECENT_ANSWERS = 20


@dataclass(frozen=True, slots=True)
class Progress:
    mode: Mode
    answered: int
    correct: int
    recent: str  # the latest answers, oldest first: 1 right, 0 wrong

    @property
    def trend(self) -> tuple[int, float, float] | None:
        """(n, the share right before the last n answers, the share in them), given enough answers."""
        latest = min(len(self.recent), self.answered // 2)
        if latest < 3:
            return None
        right_lately = self.recent[-latest:].count("1")
        return latest, (self.correct - right_lately) / (self.answered - latest), right_lately / latest


@dataclass(frozen=True, slots=True)
class Miss:
    language: Language
    card: str
    answered: int
    missed: int


def add_answer(
    connection: Connection, guild_id: int, user_id: int, options: Options, card: str, right: bool
) -> None:
    connection.execute(
        "INSERT INTO learners VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET answered = answered + 1,"
        " correct = correct + excluded.correct, recent = substr(recent || excluded.recent, ?)",
        (guild_id, user_id, options.mode.value, right, str(int(right)), -RECENT_ANSWERS),
    )
    connection.execute(
        "INSERT INTO expressions VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET"
        " answered = answered + 1, missed = missed + excluded.missed",
        (guild_id, user_id, options.cards.value, card, not right),
    )


def progress(connection: Connection, guild_id: int, user_id: int) -> list[Progress]:
    rows = connection.execute(
        "SELECT mode, answered, correct, recent FROM learners"
        " WHERE guild_id = ? AND user_id = ? ORDER BY mode",
        (guild_id, user_id),
    )
    return [Progress(Mode(mode), *counts) for mode, *counts in rows]


def most_missed(connection: Connection, guild_id: int, user_id: int, limit: int) -> list[Miss]:
    rows = connection.execute(
        "SELECT language, card, answered, missed FROM expressions"
        " WHERE guild_id = ? AND user_id = ? AND missed > 0 ORDER BY missed DESC, answered, card LIMIT ?",
        (guild_id, user_id, limit),
    )
    return [Miss(Language(language), *rest) for language, *rest in rows]
