"""What a party's host sees: their lessons, how each pupil answered each subject, and the homework."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from pydantic import TypeAdapter

from game.board import Colour
from game.practice.memory import card_item
from game.tables.seat import Ballot
from game.turn import Question, phrase_in

_SELECT = "SELECT user_id, colour, card, answered, missed, mistakes FROM reports"


@dataclass(frozen=True, slots=True)
class WrongAnswer:
    round: int
    today: int
    question: Question
    said: int


@dataclass(frozen=True, slots=True)
class Tally:
    user_id: int
    colour: Colour
    subject: str
    answered: int
    missed: int
    mistakes: list[WrongAnswer]  # version 1.1 counted them without keeping them


_MISTAKE, _MISTAKES = TypeAdapter(WrongAnswer), TypeAdapter(list[WrongAnswer])


def add(
    connection: Connection,
    guild_id: int,
    game_id: int,
    ballot: Ballot,
    round_: int,
    today: int,
    asked: Question,
) -> None:
    key, wrong = (guild_id, ballot.user, game_id, asked.subject), ballot.answer != asked.right
    connection.execute(
        "INSERT INTO reports VALUES (?, ?, ?, ?, ?, 1, ?, '[]') ON CONFLICT DO UPDATE SET"
        " colour = excluded.colour, answered = answered + 1, missed = missed + excluded.missed",
        (*key, ballot.colour.value, wrong),
    )
    if wrong:
        mistake = WrongAnswer(round_, today, replace(asked, teaching=None), ballot.answer)
        connection.execute(
            "UPDATE reports SET mistakes = json_insert(mistakes, '$[#]', json(?))"
            " WHERE (guild_id, user_id, game_id, card) = (?, ?, ?, ?)",
            (_MISTAKE.dump_json(mistake).decode(), *key),
        )


def of_game(connection: Connection, game_id: int) -> list[Tally]:
    return _tallies(connection, "game_id = ?", game_id)


def of_person(connection: Connection, guild_id: int, user_id: int, game_id: int) -> list[Tally]:
    return _tallies(connection, "(guild_id, user_id, game_id) = (?, ?, ?)", guild_id, user_id, game_id)


def items_missed(connection: Connection, guild_id: int, user_id: int, game_id: int) -> dict[str, str]:
    """The items of practice that a person got wrong, each with its phrase unless it is a card."""
    missed: dict[str, str] = {}
    for tally in of_person(connection, guild_id, user_id, game_id):
        if phrase := phrase_in(tally.subject):
            missed |= {each.question.item: phrase[0] for each in tally.mistakes}
        elif tally.missed:
            missed[card_item(tally.subject)] = ""
    return missed


def add_lesson(connection: Connection, guild_id: int, host: int, game_id: int) -> None:
    connection.execute("INSERT INTO lessons VALUES (?, ?, ?)", (guild_id, host, game_id))


def lessons_of(connection: Connection, guild_id: int, host: int) -> list[int]:
    """Their games' ids, the latest first."""
    query = "SELECT game_id FROM lessons WHERE guild_id = ? AND user_id = ? ORDER BY game_id DESC"
    return [game_id for (game_id,) in connection.execute(query, (guild_id, host))]


def hand_in(connection: Connection, user_id: int, game_id: int, score: int) -> None:
    """Nothing is kept once the game or its host has been erased, since nobody could read it."""
    connection.execute(
        "INSERT INTO homework SELECT guild_id, ?, game_id, ? FROM lessons WHERE game_id = ?"
        " ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
        (user_id, score, game_id),
    )


def homework(connection: Connection, game_id: int) -> dict[int, int]:
    """The best score of each person who has done it."""
    return dict(connection.execute("SELECT user_id, score FROM homework WHERE game_id = ?", (game_id,)))


def _tallies(connection: Connection, condition: str, *values: int) -> list[Tally]:
    rows = connection.execute(f"{_SELECT} WHERE {condition}", values)
    return [
        Tally(user, Colour(colour), subject, answered, missed, _MISTAKES.validate_json(mistakes))
        for user, colour, subject, answered, missed, mistakes in rows
    ]
