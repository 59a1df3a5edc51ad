"""The player works out the card's day, and only a right answer earns the piece."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from game.board import WEEK, WEEKDAYS
from game.cards import RIDDLE_DECK
from game.level import Level
from game.modes.classic import Classic, Decision, Verdict, follow
from game.turn import Draw, Finish, Pawn, Turn


class Quiz(Classic):
    decision = Decision.ANSWER
    wrong_answer_chance: ClassVar[Mapping[Level, float]] = {
        Level.EASY: 0.35,
        Level.NORMAL: 0.15,
        Level.EXPERT: 0.03,
    }

    def choices(self, draw: Draw) -> Sequence[int | None]:
        return (*WEEKDAYS, None)

    def turn(self, pawn: Pawn, draw: Draw, decision: int | None, finish: Finish) -> Turn:
        turn = follow(pawn, draw, draw.cards[0])
        return replace(turn, answer=decision, piece=turn.piece if decision == turn.at.weekday else None)

    def verdict(self, turn: Turn) -> Verdict | None:
        if turn.card is None:
            return None
        if turn.answer is None:
            return Verdict.UNANSWERED
        return Verdict.RIGHT if turn.answer == turn.day_of(turn.card) else Verdict.WRONG

    def computer(self, level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int:
        card = draw.cards[0]
        right = draw.day_of(card)
        if whim.random() >= self.wrong_answer_chance[level]:
            return right
        # Slips that people make: a day out, or counting the wrong way.
        slips = {(right + 1) % WEEK, (right - 1) % WEEK, (draw.today - card.offset) % WEEK}
        return whim.choice([day for day in WEEKDAYS if day in slips and day != right])

    def by_default(self, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> None:
        """Nobody answers for the player, or waiting would beat thinking."""

    def to_record(self, answer: int | None, offered: Sequence[int]) -> dict[str, Any]:
        return {"answer": answer}

    def from_record(self, draw: Draw, card: int | None, answer: int | None) -> int | None:
        return answer


class Riddles(Quiz):
    deck = RIDDLE_DECK
    wrong_answer_chance: ClassVar[Mapping[Level, float]] = {
        Level.EASY: 0.45,
        Level.NORMAL: 0.25,
        Level.EXPERT: 0.05,
    }
