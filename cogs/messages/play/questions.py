"""The words for a question's subject and for its answers, whatever it asks about."""

from cogs.messages import choices
from cogs.messages.wording import Wording, small
from game.turn import Question, phrase_in


def subject(wording: Wording, key: str) -> str:
    """With its translation, unless `wording` is wholly in the cards' language."""
    if not (found := phrase_in(key)):
        return wording.card(key)
    phrase, meaning = found
    return phrase if wording.language is wording.cards else f"{phrase} ({meaning})"


def answer(wording: Wording, question: Question, number: int) -> str:
    """As its button has it."""
    return question.choices[number] if question.choices else wording.printed_day(number)


def today(wording: Wording, weekday: int) -> str:
    return wording.of_cards.say("round-today", today=wording.printed_day(weekday))


def correction(wording: Wording, question: Question, said: int) -> str:
    right = answer(wording, question, question.right)
    if question.choices:  # they may be sentences themselves
        return f"~~{question.choices[said]}~~ → **{right}**"
    return wording.say("answer-corrected", right=right, said=answer(wording, question, said))


# A question from a topic brings its own words.


def asking(question: Question, die: str = "") -> list[str]:
    """Under the board and above four buttons, only the cue has room for full-sized letters."""
    teaching = question.teaching
    assert teaching
    opening = " · ".join(filter(None, (die, teaching.task)))
    below = filter(None, (teaching.sense, *choices.listed(question.choices)))
    return [*([small(opening)] if opening else []), question.cue, *map(small, below)]


def solved(question: Question) -> str:
    """In one line, whose cue is no longer the thing to look at."""
    return f"{question.cue.replace('**', '')} → **{question.choices[question.right]}**"


def solution(question: Question) -> list[str]:
    """The right phrase, and its meaning."""
    assert question.teaching
    return [f"**{question.teaching.solution}**", small(question.teaching.meaning)]


def fault(question: Question, said: int) -> str:
    """A wrong choice, and why it is wrong."""
    assert question.teaching
    choice, reason = question.choices[said], question.teaching.faults[said].removeprefix("↔️ ")
    named = f"**{choice}**"
    return reason.replace(named, f"~~{choice}~~", 1) if named in reason else f"~~{choice}~~ {reason}".rstrip()
