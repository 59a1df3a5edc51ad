"""The words for a question's subject and for its answers, whatever it asks about."""

from cogs.messages import choices
from cogs.messages.finishing import plain_text
from cogs.messages.wording import Wording, small
from game.turn import Question, phrase_in

_OTHER_PHRASE = "↔️ "  # begins a reason that says what some phrase means


def subject(wording: Wording, key: str) -> str:
    """With its translation. A word list may be in any language, so a phrase always has it."""
    return "{} ({})".format(*found) if (found := phrase_in(key)) else wording.card(key)


def bare_subject(wording: Wording, key: str) -> str:
    return found[0] if (found := phrase_in(key)) else wording.printed_card(key)


def answer(wording: Wording, question: Question, number: int) -> str:
    """As its button has it."""
    return plain_text(question.choices[number]) if question.choices else wording.printed_day(number)


def today(wording: Wording, weekday: int) -> str:
    return wording.of_cards.say("round-today", today=wording.printed_day(weekday))


def correction(wording: Wording, question: Question, said: int) -> str:
    right = answer(wording, question, question.right)
    if question.choices:  # they may be sentences themselves
        wrong = answer(wording, question, said)
        return wording.say("answer-instead", right=right.removesuffix("."), said=wrong.removesuffix("."))
    return wording.say("answer-corrected", right=right, said=answer(wording, question, said))


# A question from a topic brings its own words.


def asking(question: Question, roll: str = "") -> list[str]:
    """Under the board and above four buttons, only the cue has room for full-sized letters."""
    teaching = question.teaching
    assert teaching
    opening = " ".join(filter(None, (roll, teaching.task)))
    below = filter(None, (teaching.sense, *choices.listed(question.choices)))
    return [*([small(opening)] if opening else []), question.cue, *map(small, below)]


def lesson(wording: Wording, question: Question, said: int | None) -> list[str]:
    """The solution. After a miss it is called the right answer, so that nothing else is taken for it."""
    assert question.teaching
    if said == question.right:
        return [f"**{question.teaching.solution}**", small(question.teaching.meaning)]
    right = wording.say("answer-solution", right=question.teaching.solution)
    why = [] if said is None else [small(fault(wording, question, said))]
    return [right, small(question.teaching.meaning), *why]


def fault(wording: Wording, question: Question, said: int) -> str:
    """A wrong choice, and why it is wrong."""
    assert question.teaching
    choice, reason = answer(wording, question, said), question.teaching.faults[said]
    if f"**{choice}**" in reason:
        return reason.removeprefix(_OTHER_PHRASE).replace(f"**{choice}**", f"~~{choice}~~", 1)
    wrong = wording.say("answer-fault", said=choice.removesuffix("."))
    # A reason that explains the phrase which the choice was near would read as the answer.
    return wrong if reason.startswith(_OTHER_PHRASE) else f"{wrong} {reason}".rstrip()
