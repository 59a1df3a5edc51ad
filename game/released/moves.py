"""Version 1.0's functions for deciding, replaying and seating."""

from random import Random

from game.match import Draw, Finish, Match, Mode, Pawn
from game.record import replay
from game.tables import sides
from game.tables.table import Seat, Table
from game.turn import Level

CARDS_OFFERED = Mode.TACTICS.rules.cards_drawn


def choose_answer(level: Level, mode: Mode, draw: Draw, whim: Random) -> int:
    return _alone(mode, level, Finish.REACH, Pawn(draw.player, draw.landed), draw, whim)


def choose_card(level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int:
    return _alone(Mode.TACTICS, level, finish, pawn, draw, whim)


def _alone(mode: Mode, level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int:
    return mode.rules.computer(Match(mode, finish, b"", (pawn,), (), pawn.colour), draw, level, whim) or 0


def replay_turn(match: Match, card: int | None, answer: int | None) -> Match:
    return replay(match, [{"card": card, "answer": answer}])


def without_seat(table: Table, seat: Seat) -> Table:
    return table.without_seat(seat)


def attend(table: Table, seat: Seat, now: float) -> Table:
    return sides.of(table).attend(table, seat, now)


def rearranged(before: Table, after: Table, now: float) -> Table:
    return sides.of(after).rearranged(before, after, now)
