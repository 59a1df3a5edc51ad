"""The words for a question's subject and for its answers, whatever it asks about."""

from cogs.messages.wording import Wording
from game.turn import Question


def subject(wording: Wording, key: str) -> str:
    """With its translation, unless `wording` is wholly in the cards' language."""
    return wording.card(key)


def answer(wording: Wording, question: Question, number: int) -> str:
    """As its button has it."""
    return question.choices[number] if question.choices else wording.printed_day(number)


def today(wording: Wording, weekday: int) -> str:
    return wording.of_cards.say("round-today", today=wording.printed_day(weekday))


def correction(wording: Wording, question: Question, said: int) -> str:
    right = answer(wording, question, question.right)
    return wording.say("answer-corrected", right=right, said=answer(wording, question, said))
