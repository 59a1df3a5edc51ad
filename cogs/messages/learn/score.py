"""The end of a practice session: the score, the mistakes, and what comes next."""

from discord import ButtonStyle

from bot.courses.steps import StoredSession
from bot.i18n.catalogue import say
from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from game.language import Language
from game.practice.course import Phrase, Task, Unit
from game.practice.memory import Grade
from game.practice.planning import QUESTIONS, Standing, current_unit
from game.practice.questions import Question
from game.practice.session import PASS_MARK, Answer, Session

AGAIN, TEST = "again", "test"  # in buttons' ids
_MARKS = {Grade.RIGHT: "✅", Grade.NEARLY: "🟨", Grade.WRONG: "❌"}


def message(glossary: Glossary, stored: StoredSession) -> OutgoingMessage:
    session, course, memories = stored.session, glossary.course, stored.memories or {}
    heading = glossary.say("practice-score", language=glossary.name, score=session.score, questions=QUESTIONS)
    lines = [heading, marks(session)]
    before, unit = course.unit(session.unit or ""), current_unit(course, memories)
    if session.testing and before:
        outcome = "practice-test-passed" if session.passed else "practice-test-failed"
        lines.append(glossary.say(outcome, unit=glossary.title(before), needed=PASS_MARK))
    if before and not unit:
        lines.append(glossary.say("practice-course-done"))
    elif before and unit and course.units.index(unit) > course.units.index(before):
        lines.append(glossary.say("practice-unit-opens", unit=glossary.title(unit)))

    slips = {
        recap(glossary, answer): _MARKS[answer.grade]
        for grade in (Grade.NEARLY, Grade.WRONG)
        for answer in session.answers
        if answer.grade is grade
    }
    lines.append(glossary.say("practice-mistakes" if slips else "practice-no-mistakes"))
    lines += [f"{mark} {words}" for words, mark in slips.items()]
    lines += ["", standing(glossary, Standing.of(tuple(course.items.values()), memories, stored.now))]

    buttons = [again_button(glossary.language, course.language, "button-again")]
    if unit and not (session.testing and unit is before):
        buttons.append(test_button(glossary, unit, glossary.say("button-test", unit=glossary.title(unit))))
    return OutgoingMessage("\n".join(lines)[:MAX_CONTENT], rows=tuple((button,) for button in buttons))


def gone(language: Language) -> OutgoingMessage:
    button = Button(ButtonAction.PRACTICE, (AGAIN,), say(language, "button-practise"), ButtonStyle.primary)
    return OutgoingMessage(say(language, "practice-gone"), rows=((button,),))


def standing(glossary: Glossary, standing: Standing) -> str:
    learning = standing.met - standing.known
    known = glossary.say("practice-known", known=standing.known, total=standing.total, learning=learning)
    if standing.due or standing.next_due_at is None:
        return f"{known}\n{glossary.say('practice-due', due=standing.due)}"
    return f"{known}\n{glossary.say('practice-next-due', when=f'<t:{standing.next_due_at:.0f}:R>')}"


def marks(session: Session) -> str:
    return "".join(_MARKS[answer.grade] for answer in session.answers).ljust(QUESTIONS, "⬜")


def recap(glossary: Glossary, answer: Answer) -> str:
    phrase = phrase_of(glossary, answer.question)
    if answer.question.task is Task.DAY and phrase.answer:
        return f"{glossary.given(phrase)} {phrase.text} → **{phrase.answer.text}**".strip()
    return f"**{phrase.text}** – {glossary.word(phrase.meaning)}"


def phrase_of(glossary: Glossary, question: Question) -> Phrase:
    phrase = question.phrase(glossary.course)
    assert phrase, "a session that doesn't fit its course is never shown"
    return phrase


def again_button(language: Language, cards: Language, label: str) -> Button:
    return Button(ButtonAction.PRACTICE, (AGAIN, cards), say(language, label), ButtonStyle.primary)


def test_button(glossary: Glossary, unit: Unit, label: str) -> Button:
    return Button(ButtonAction.PRACTICE, (TEST, glossary.course.language, unit.id), label[:80])
