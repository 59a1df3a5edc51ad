"""Each person's results in a server: games, wins, streaks, rating, and answers about the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from openskill.models import PlackettLuce

from game.match import Mode
from game.tables.options import Language, Options
from game.tables.ranking import rank
from game.tables.table import Table

_MODEL = PlackettLuce()
# openskill's cautious estimate starts at 0 and moves by about 3 a game; this is the scale people expect.
_RATING_START = 1000
_RATING_SCALE = 20
RECENT_ANSWERS = 20


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int
    games: int
    wins: int
    streak: int
    best_streak: int
    rated_games: int
    rated_wins: int
    rating: float | None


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


_SELECT = "SELECT user_id, games, wins, streak, best_streak, rated_games, rated_wins, rating FROM players"


def count_result(connection: Connection, guild_id: int, table: Table) -> None:
    """Add an ended game, for those whom it counts for. People are rated against each other only."""
    ranking = rank(table)
    connection.executemany(
        """
        INSERT INTO players (guild_id, user_id, games, wins, streak, best_streak)
        VALUES (:guild, :user, 1, :won, :won, :won)
        ON CONFLICT DO UPDATE SET
            games = games + 1, wins = wins + :won, streak = (streak + 1) * :won,
            best_streak = max(best_streak, (streak + 1) * :won)
        """,
        [{"guild": guild_id, "user": user, "won": place == 1} for user, place in ranking.results.items()],
    )
    if not ranking.unrated:
        _rate(connection, guild_id, ranking.places)


def find(connection: Connection, guild_id: int, user_id: int) -> Player | None:
    row = connection.execute(f"{_SELECT} WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)).fetchone()
    return row and Player(*row)


def leaders(connection: Connection, guild_id: int, limit: int) -> list[Player]:
    rows = connection.execute(
        f"{_SELECT} INDEXED BY players_ranked WHERE guild_id = ? AND rating IS NOT NULL"
        " ORDER BY rating DESC LIMIT ?",
        (guild_id, limit),
    )
    return [Player(*row) for row in rows]


def unrank(connection: Connection, guild_id: int, user_id: int | None) -> None:
    """Clear one person's rating, or everyone's. Their games and wins stay."""
    connection.execute(
        "UPDATE players SET rated_games = 0, rated_wins = 0, mu = NULL, sigma = NULL, rating = NULL"
        " WHERE guild_id = ? AND user_id = coalesce(?, user_id)",
        (guild_id, user_id),
    )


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


def _rate(connection: Connection, guild_id: int, places: Sequence[tuple[int | None, int]]) -> None:
    """An opponent who has erased their data has no row, and counts as a newcomer."""
    query = "SELECT mu, sigma FROM players WHERE guild_id = ? AND user_id = ?"
    before = [
        [_MODEL.rating(*connection.execute(query, (guild_id, user)).fetchone() or ())] for user, _ in places
    ]
    after = _MODEL.rate(before, ranks=[float(place) for _, place in places])
    for (user, place), [skill] in zip(places, after, strict=True):
        rating = _RATING_START + _RATING_SCALE * skill.ordinal()
        connection.execute(
            "UPDATE players SET rated_games = rated_games + 1, rated_wins = rated_wins + ?,"
            " mu = ?, sigma = ?, rating = ? WHERE guild_id = ? AND user_id = ?",
            (place == 1, skill.mu, skill.sigma, rating, guild_id, user),
        )
