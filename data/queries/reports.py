"""How each member of a team answered each phrase in one game, for its host's report."""

from dataclasses import dataclass
from sqlite3 import Connection

from game.board import Colour
from game.tables.seat import Ballot


@dataclass(frozen=True, slots=True)
class Tally:
    user_id: int
    colour: Colour
    card: str
    answered: int
    missed: int


def add(connection: Connection, guild_id: int, game_id: int, ballot: Ballot, card: str, right: bool) -> None:
    connection.execute(
        "INSERT INTO reports VALUES (?, ?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET"
        " colour = excluded.colour, answered = answered + 1, missed = missed + excluded.missed",
        (guild_id, ballot.user, game_id, card, ballot.colour.value, not right),
    )


def of_game(connection: Connection, game_id: int) -> list[Tally]:
    query = "SELECT user_id, colour, card, answered, missed FROM reports WHERE game_id = ?"
    return [
        Tally(user, Colour(colour), *rest) for user, colour, *rest in connection.execute(query, (game_id,))
    ]
