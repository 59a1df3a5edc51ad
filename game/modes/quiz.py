"""The modes that ask a question, where only a right answer earns the piece."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from game.board import WEEK
from game.cards import RIDDLE_DECK, Card
from game.match import Match
from game.modes.classic import Decision, ModeRules, collect, follow
from game.turn import Draw, Level, Pawn, Turn, Verdict


class Quiz(ModeRules):
    decision = Decision.ANSWER
    ignores_server_pace = False
    takes_topics = True
    wrong_answer_chance: ClassVar[Mapping[Level, float]] = {
        Level.EASY: 0.35,
        Level.NORMAL: 0.15,
        Level.EXPERT: 0.03,
    }

    def choices(self, draw: Draw) -> Sequence[int | None]:
        return (*draw.question.answers, None)

    def computer(self, match: Match, draw: Draw, level: Level, rng: Random) -> int:
        question = draw.question
        if rng.random() >= self.wrong_answer_chance[level]:
            return question.right
        slips = question.answers if draw.posed else _slips(draw)
        return rng.choice([each for each in slips if each != question.right])

    def by_default(self, match: Match, draw: Draw, rng: Random) -> None:
        """No answer. If a computer gave one, a player could gain by letting the time run out."""

    def turn(self, match: Match, draw: Draw, decision: int | None) -> Turn:
        turn = replace(follow(draw, draw.cards[0]), answer=decision, posed=draw.posed)
        return collect(match.pawn(draw.player), turn, match.pace) if decision == draw.question.right else turn

    def verdict(self, turn: Turn) -> Verdict | None:
        return question.verdict(turn.answer) if (question := turn.question) else None

    def to_record(self, turn: Turn) -> dict[str, Any]:
        if turn.posed:
            return {"right": None if turn.answer is None else turn.answer == turn.posed.right}
        return {"answer": turn.answer}

    def from_record(self, draw: Draw, recorded: Mapping[str, Any]) -> int | None:
        if posed := draw.posed:
            right = recorded.get("right")
            return next((each for each in posed.answers if (each == posed.right) is right), None)
        answer = recorded.get("answer")
        return answer if type(answer) is int and answer in draw.question.answers else None


class Riddles(Quiz):
    deck = RIDDLE_DECK
    takes_topics = False
    wrong_answer_chance: ClassVar[Mapping[Level, float]] = {
        Level.EASY: 0.45,
        Level.NORMAL: 0.25,
        Level.EXPERT: 0.05,
    }


class Party(Quiz):
    """The quiz for a crowd: every team answers at once, about one card and its own die."""

    all_at_once = True
    rated = False

    def draw(self, match: Match, pawn: Pawn, die: int, cards: tuple[Card, ...]) -> Draw:
        """A team on the way home is asked too, about the field that it stands on."""
        return super().draw(match, pawn, die, cards) or Draw(pawn.colour, die, pawn.at, pawn.at, cards)

    def turn(self, match: Match, draw: Draw, decision: int | None) -> Turn:
        pawn = match.pawn(draw.player)
        if not pawn.homeward:
            return super().turn(match, draw, decision)
        at = pawn.towards_centre(draw.die, match.finish) if decision == draw.question.right else pawn.at
        return Turn(
            draw.player,
            draw.die,
            draw.start,
            draw.landed,
            draw.cards[0],
            at,
            None,
            decision,
            posed=draw.posed,
        )

    def after(self, match: Match, turns: Sequence[Turn]) -> Match:
        right = Counter(match.right_answers)
        right.update(turn.player for turn in turns if self.verdict(turn) is Verdict.RIGHT)
        return super().after(replace(match, right_answers=dict(right)), turns)


def _slips(draw: Draw) -> list[int]:
    """The days that people say by mistake: one out, or counted the wrong way."""
    right, backwards = draw.question.right, draw.today - draw.cards[0].offset
    return sorted({(right + 1) % WEEK, (right - 1) % WEEK, backwards % WEEK})
