"""What `brief` tells of a seat's turn, where the question came from a topic and the card only moves."""

from cogs.messages.play import brief, decisions, gains, questions
from cogs.messages.play.corrections import missed
from cogs.messages.wording import Wording, small
from game.cards import Card
from game.match import Draw, Match, Mode, Turn


def tell_turn(wording: Wording, who: str, turn: Turn, match: Match) -> list[str]:
    rolled = f"{who} 🎲 **{turn.die}**"
    if missed(turn, match.mode):
        return [f"{rolled} ❌ {_not_right(wording, turn)}", *lesson(turn)]
    return [f"{rolled} ✅{brief.piece(wording, turn, match)}", *lesson(turn), *gains.swap(wording, turn)]


def tell_aside(wording: Wording, who: str, turn: Turn, card: Card, mode: Mode) -> str:
    assert turn.posed
    return small(f"{who} 🎲 {turn.die} {_marks(wording, turn, mode)} · {questions.solved(turn.posed)}")


def tell_draw(wording: Wording, who: str, draw: Draw, match: Match) -> list[str]:
    """It names no day, which could be taken for the question's own, or happen to answer it."""
    return decisions.form(wording, match, draw).lines()


def recall_turn(wording: Wording, who: str, turn: Turn, mode: Mode, corrected: bool) -> list[str]:
    line = f"{who} 🎲 {turn.die} {_marks(wording, turn, mode)}"
    if not (corrected and turn.posed):
        return [line]
    right = turn.posed.choices[turn.posed.right]  # the whole solution may take two lines
    return [f"{line} {_not_right(wording, turn)} **{right}**", *lesson(turn)[1:]]


def log_turn(wording: Wording, who: str, number: int, turn: Turn, mode: Mode) -> str:
    assert turn.posed
    verdict = f"❌ {brief.said(wording, turn)}" if missed(turn, mode) else _marks(wording, turn, mode)
    rolled = f"`{number}` {who} 🎲 {turn.die}"
    return " · ".join((rolled, _move(wording, turn), questions.solved(turn.posed), verdict))


def log_draw(wording: Wording, who: str, number: int, draw: Draw) -> str:
    return f"`{number}` {who} 🎲 {draw.die} · {draw.question.cue}"


def lesson(turn: Turn) -> list[str]:
    """The right phrase, its meaning, and why a wrong choice is wrong."""
    question, said = turn.posed, turn.answer
    assert question
    if said is None or said == question.right:
        return questions.solution(question)
    return [*questions.solution(question), small(questions.fault(question, said))]


def _move(wording: Wording, turn: Turn) -> str:
    assert turn.card
    return f"{wording.printed_card(turn.card.key)} → {wording.printed_day(turn.reached.weekday)}"


def _marks(wording: Wording, turn: Turn, mode: Mode) -> str:
    return "❌" if missed(turn, mode) else f"✅ {gains.marks(wording, turn)}".rstrip()


def _not_right(wording: Wording, turn: Turn) -> str:
    return wording.say("log-no-answer" if turn.answer is None else "brief-right-is")
