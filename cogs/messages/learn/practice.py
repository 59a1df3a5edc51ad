"""A practice session's one message, at a lesson, a question or a correction."""

from dataclasses import replace

from discord import ButtonStyle

from bot.courses.steps import StoredSession
from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.finishing import plain_text
from cogs.messages.learn import score
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import Embed, OutgoingMessage, Upload
from cogs.messages.wording import NEUTRAL
from game.practice.course import Phrase, Task
from game.practice.grading import judge
from game.practice.memory import Grade, Mastery
from game.practice.planning import QUESTIONS
from game.practice.questions import Question
from game.practice.session import Answer

PASS = "pass"  # in the id of "I don't know"
LIKEWISE = 3
_SIDE_BY_SIDE = 14  # letters, of two buttons on a phone
_WHOLE_ON_A_PHONE = 34  # letters of a button
_NUMBERS = ("1️⃣", "2️⃣", "3️⃣", "4️⃣")


def message(glossary: Glossary, stored: StoredSession, picture: bytes | None = None) -> OutgoingMessage:
    session = stored.session
    if session.over:
        return score.message(glossary, stored)
    if session.lesson:
        body = _lesson(glossary, stored, session.lesson, picture)
    elif session.question:
        body = _question(glossary, stored, session.question)
    else:
        body = _correction(glossary, stored, session.answers[-1])
    number = len(session.answers) + (not session.correcting)
    key = "practice-place-test" if session.testing else "practice-place"
    place = glossary.say(key, language=glossary.name, number=number, questions=QUESTIONS)
    lines = [f"-# {place}", f"-# {score.marks(session)}"]
    asked_again = (
        session.question and session.answers and session.question.item == session.answers[-1].question.item
    )
    if session.just_right and not asked_again:
        lines.append(glossary.say("practice-right", recap=score.recap(glossary, session.answers[-1])))
    return replace(body, content="\n".join([*lines, "", body.content]))


def prompt(glossary: Glossary, question: Question) -> str:
    """The question in one line, for the modal, which hides the message on a phone."""
    phrase = score.phrase_of(glossary, question)
    if question.task is Task.DAY:
        return f"{glossary.given(phrase)} {phrase.text}{'' if _is_sentence(phrase) else ' → ?'}".strip()
    return glossary.word(phrase.meaning)


def _lesson(
    glossary: Glossary, stored: StoredSession, item_id: str, picture: bytes | None
) -> OutgoingMessage:
    item = glossary.course.items[item_id]
    phrase, unit = item.phrases[0], glossary.course.unit(item.unit)
    assert unit
    lines = [glossary.say("practice-new", unit=glossary.title(unit)), *_entry(glossary, phrase)]
    others = [each.text for each in item.phrases if each.text != phrase.text][:LIKEWISE]
    if others and not _is_sentence(phrase):
        lines.append(glossary.say("practice-likewise", phrases=" · ".join(others)))
    lines += _example(glossary, phrase)
    first_with_note = next(each for each in unit.items if each.phrases[0].note == phrase.note)
    if phrase.note and (phrase.mistakes or item is first_with_note):
        lines.append(f"-# 💡 {glossary.note(phrase.note)}")
    if item is glossary.course.units[0].items[0]:
        lines.append(f"-# 🗣️ {glossary.say('practice-stress')}")
    buttons = [_next(glossary, stored, "button-got-it")]
    if item.unit == stored.session.unit:
        buttons.append(score.test_button(glossary, unit, glossary.say("button-know-unit")))
    embeds: tuple[Embed, ...] = ()
    if picture and (day := phrase.meaning.day) is not None:
        alt_text = glossary.say(f"alt-emblem-{day}", day=glossary.course.day_names[day])
        name = f"day-{stored.id}-{stored.session.step}.png"
        embeds = (Embed(NEUTRAL, picture=Upload(name, picture, alt_text)),)
    return OutgoingMessage("\n".join(lines), embeds, (tuple(buttons),))


def _question(glossary: Glossary, stored: StoredSession, question: Question) -> OutgoingMessage:
    phrase, at = score.phrase_of(glossary, question), (stored.id, stored.session.step)
    how = "choose" if question.choices else "type"
    lines = [glossary.say(f"practice-{how}-{question.task}")]
    if question.task is Task.PHRASE:
        lines.append(f"## {glossary.word(phrase.meaning)}")
        if sense := glossary.sense(phrase):
            lines.append(f"-# {sense}")
    elif question.task is Task.DAY and _is_sentence(phrase):
        lines = [f"### {prompt(glossary, question)}"]
    else:
        lines += [f"### {glossary.given(phrase)}"] if question.task is Task.DAY and phrase.given else []
        lines.append(f"## {phrase.text}")
    if question.task is Task.DAY and question.level is Mastery.RECOGNISE:
        hint = " ".join(glossary.word(each) for each in (phrase.given, phrase.meaning) if each)
        lines.append(f"-# {glossary.say('practice-hint', hint=f'||{hint}||')}")

    if not question.choices:
        type_it = Button(ButtonAction.TYPE, at, glossary.say("button-type"), ButtonStyle.primary, "⌨️")
        give_up = Button(ButtonAction.PRACTICE, (PASS, *at), glossary.say("button-dont-know"))
        return OutgoingMessage("\n".join(lines), rows=((type_it, give_up),))
    longest = max(map(len, question.choices))
    cut_off = longest > _WHOLE_ON_A_PHONE
    if cut_off:
        lines += [f"{number} {choice}" for number, choice in zip(_NUMBERS, question.choices, strict=False)]
    buttons = tuple(
        Button(ButtonAction.CHOICE, (*at, place), choice, emoji=_NUMBERS[place] if cut_off else None)
        for place, choice in enumerate(question.choices)
    )
    across = 2 if longest <= _SIDE_BY_SIDE else 1
    rows = tuple(buttons[first : first + across] for first in range(0, len(buttons), across))
    return OutgoingMessage("\n".join(lines), rows=rows)


def _correction(glossary: Glossary, stored: StoredSession, answer: Answer) -> OutgoingMessage:
    question, said = answer.question, plain_text(answer.said).strip()
    phrase = score.phrase_of(glossary, question)
    verdict = judge(glossary.course, question, answer.said, glossary.word)
    wanted = phrase.answer if question.task is Task.DAY and phrase.answer else phrase
    if answer.grade is Grade.NEARLY:
        lines = [glossary.say("practice-nearly", said=said), *_entry(glossary, wanted, verdict.spelling)]
    else:
        opening = glossary.say("practice-wrong", said=said) if said else glossary.say("practice-passed-over")
        lines = [opening, *_entry(glossary, wanted, meaning_first=question.task is Task.MEANING)]
        lines += _example(glossary, phrase) if question.task is Task.DAY else []
        lines += glossary.reasons(verdict)
    return OutgoingMessage("\n".join(lines), rows=((_next(glossary, stored, "button-next"),),))


def _entry(
    glossary: Glossary, phrase: Phrase, spelling: str | None = None, meaning_first: bool = False
) -> list[str]:
    text = spelling or phrase.text
    sound = glossary.pronunciation(text)
    meaning = glossary.word(phrase.meaning)
    heading, below = (meaning, text) if meaning_first else (text, meaning)
    return [f"## {heading}", f"**{below}**", *([f"🗣️ {sound}"] if sound else [])]


def _example(glossary: Glossary, phrase: Phrase) -> list[str]:
    sentence, translation = glossary.example(phrase)
    step = glossary.working(phrase)
    return [f"> {sentence}", f"> *{translation}*", *([f"-# {step}"] if step else [])]


def _next(glossary: Glossary, stored: StoredSession, label: str) -> Button:
    at = (stored.id, stored.session.step)
    return Button(ButtonAction.NEXT, at, glossary.say(label), ButtonStyle.primary)


def _is_sentence(phrase: Phrase) -> bool:
    return phrase.text.endswith((".", "?"))
