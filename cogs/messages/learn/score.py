"""The end of a practice session: the score, the mistakes, and what comes next."""

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle

from bot.courses.steps import StoredSession
from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.finishing import plain_text
from cogs.messages.learn import practice_buttons
from cogs.messages.learn.glossary import Glossary, joined
from cogs.messages.learn.practice_buttons import Verb
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from cogs.messages.wording import mention
from game.language import Language
from game.practice.course import Task, Unit
from game.practice.memory import Grade, Memory
from game.practice.planning import QUESTIONS, Memories, Standing, counted_units, current_unit, paused_items
from game.practice.session import PASS_MARK, Answer, Session

_MARKS = {Grade.RIGHT: "✅", Grade.NEARLY: "🟨", Grade.WRONG: "❌"}
_LONGEST_MENU_LABEL = 100


def message(
    glossary: Glossary,
    stored: StoredSession,
    memories: Memories,
    client: Language,
    in_dm: bool = False,
    review: tuple[Button, ...] = (),
) -> OutgoingMessage:
    session = stored.session
    lines = [
        glossary.say("practice-score", language=glossary.name, score=session.score, questions=QUESTIONS),
        f"-# {learnt_from(glossary)}",
        marks(session),
        *([glossary.say("homework-handed-in")] if session.handed_in_for else []),
        *_news(glossary, session, memories),
        *_mistakes(glossary, stored, memories),
        "",
        standing(glossary, memories, stored.now),
    ]
    if 0 < len(session.topics) < len(glossary.course.units):
        title, has = subject(glossary, session), Standing.of(_topics(glossary, session), memories, stored.now)
        lines.append(glossary.say("practice-topic-known", unit=title, known=has.known, total=has.total))
    rows: tuple[tuple[Button | Menu, ...], ...] = (
        *_ways_on(glossary, stored, memories),
        (*_share(glossary, stored, in_dm), practice_buttons.open_languages(stored, client), *review),
        *_bring_back(glossary, stored, memories),
    )
    return OutgoingMessage("\n".join(lines)[:MAX_CONTENT], rows=rows)


def _news(glossary: Glossary, session: Session, memories: Memories) -> Iterator[str]:
    course = glossary.course
    before, unit = course.unit(session.unit or ""), current_unit(course, memories)
    asked = _topics(glossary, session) or course.units
    if all(memories.get(item.id, Memory()).aside for each in asked for item in each.items):
        yield glossary.say("practice-all-aside")
        return
    if session.testing:
        outcome = "passed" if session.passed else "failed" if session.failed else "left"
        yield glossary.say(
            f"practice-test-{outcome}", unit=subject(glossary, session), needed=PASS_MARK, questions=QUESTIONS
        )
    if not before or session.failed or (unit and course.units.index(unit) <= course.units.index(before)):
        return
    if not unit or (unit.optional and not before.optional):
        yield glossary.say("practice-course-done")
    if unit:
        opens = "practice-extra-opens" if unit.optional else "practice-unit-opens"
        yield glossary.say(opens, unit=glossary.title(unit))


def _mistakes(glossary: Glossary, stored: StoredSession, memories: Memories) -> Iterator[str]:
    """What the next session will ask, and apart from it what is to rest."""
    answers = stored.session.answers
    # A "nearly" is a miss only in a test.
    misses = (Grade.WRONG, Grade.NEARLY) if stored.session.testing else (Grade.WRONG,)
    missed = {each.question.item: each for each in answers if each.grade in misses}
    nearly = {each.question.item: each for each in answers if each.grade is Grade.NEARLY}
    paused = paused_items(glossary.course, memories, stored.now)
    if not (missed or nearly) and len(answers) == QUESTIONS:
        yield glossary.say("practice-no-mistakes")
    for heading, listed in (
        ("practice-mistakes", [each for item, each in missed.items() if item not in paused]),
        ("practice-spelling", [each for item, each in nearly.items() if item not in (*missed, *paused)]),
    ):
        if listed:
            yield glossary.say(heading)
            yield from (f"{_MARKS[answer.grade]} {recap(glossary, answer)}" for answer in listed)
    for item, answer in missed.items():
        if item in paused and not memories[item].aside:
            when = _relative_time(memories[item].rests_until(stored.now) or stored.now)
            yield glossary.say("practice-rests", recap=recap(glossary, answer), when=when)


def _ways_on(glossary: Glossary, stored: StoredSession, memories: Memories) -> Iterator[tuple[Button, ...]]:
    session, unit = stored.session, current_unit(glossary.course, memories)
    same = (Verb.HOMEWORK, session.homework) if session.homework else (session.cards, *session.topics)
    another = practice_buttons.again(glossary.language, "button-again", *same)
    if session.topics:
        whole = practice_buttons.again(glossary.language, "button-whole-course", session.cards)
        yield another, replace(whole, style=ButtonStyle.secondary)
        return
    yield (another,)
    if unit and not (session.testing and unit.id == session.unit):
        label = glossary.say("button-test", unit=glossary.title(unit))
        yield (practice_buttons.test(session.cards, unit, label),)


def _share(glossary: Glossary, stored: StoredSession, in_dm: bool) -> Iterator[Button]:
    if stored.session.answers and not (stored.session.shared or in_dm):
        yield Button(ButtonAction.PRACTICE, (Verb.SHARE, stored.id), glossary.say("button-share"), emoji="📣")


def _bring_back(glossary: Glossary, stored: StoredSession, memories: Memories) -> Iterator[tuple[Menu]]:
    paused = paused_items(glossary.course, memories, stored.now)
    items = []
    for item in paused[: languages.MOST_CHOICES]:
        phrase, texts = glossary.course.items[item].phrases[0], glossary.course.items[item].texts
        label = glossary.in_full(phrase) if phrase.is_sentence else ", ".join(texts)
        about = glossary.word(phrase.meaning)
        items.append(MenuItem(item, label[:_LONGEST_MENU_LABEL], about[:_LONGEST_MENU_LABEL]))
    if items:
        placeholder = glossary.say("menu-bring-back", count=len(paused))
        yield (Menu(ButtonAction.PRACTICE, (Verb.BACK, stored.id), placeholder, tuple(items)),)


def shared(glossary: Glossary, session: Session, user: int) -> OutgoingMessage:
    """The one line that the channel sees."""
    what = " · ".join(filter(None, (glossary.name, subject(glossary, session))))
    key = "practice-shared"
    if session.testing:
        key += "-test" if session.passed or session.failed else "-left"
    figures = {"score": session.score, "questions": QUESTIONS}
    return OutgoingMessage(glossary.say(key, who=mention(user), what=what, **figures))


def gone(language: Language) -> OutgoingMessage:
    button = practice_buttons.again(language, "button-practise")
    return OutgoingMessage(say(language, "practice-gone"), rows=((button,),))


def standing(glossary: Glossary, memories: Memories, now: float) -> str:
    counts = Standing.of(counted_units(glossary.course, memories), memories, now)
    lines = [glossary.say("practice-known", known=counts.known, total=counts.total, learning=counts.learning)]
    if counts.learning > counts.known:
        lines.append(f"-# {glossary.say('practice-known-means')}")
    if counts.due or counts.next_due_at is None:
        lines.append(glossary.say("practice-due", due=counts.due))
    else:
        lines.append(glossary.say("practice-next-due", when=_relative_time(counts.next_due_at)))
    return "\n".join(lines)


def learnt_from(glossary: Glossary) -> str:
    if glossary.course.only_lists:
        return plain_text(joined(map(glossary.title, glossary.course.units)))
    source = languages.name(glossary.reader, glossary.language)
    return glossary.say("practice-learnt-from", language=glossary.name, source=source)


def subject(glossary: Glossary, session: Session) -> str:
    """The title of a test's unit, or of a homework's units. Empty for the whole course."""
    return plain_text(joined(map(glossary.title, _topics(glossary, session))))


def _topics(glossary: Glossary, session: Session) -> list[Unit]:
    ids = (session.unit,) if session.testing else session.topics
    return [unit for unit in glossary.course.units if unit.id in ids]


def marks(session: Session) -> str:
    return "".join(_MARKS[answer.grade] for answer in session.answers).ljust(QUESTIONS, "⬜")


def recap(glossary: Glossary, answer: Answer) -> str:
    phrase = answer.question.phrase(glossary.course)
    if answer.question.task is Task.DAY and phrase.answer:
        return f"{glossary.in_full(phrase)} → **{phrase.answer.text}**"
    return "**{}** – {}".format(*glossary.shown(phrase))


def _relative_time(moment: float) -> str:
    return f"<t:{moment:.0f}:R>"
