"""`/dni practice`, its buttons and its modal."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import Any

import discord

from bot.courses import steps
from bot.courses.steps import StoredSession
from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import publish
from cogs.learn import choosing
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.learn import practice, practice_buttons, score
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from data.queries.practice import bring_back as store_brought_back
from game.language import Language
from game.practice.questions import LONGEST_ANSWER, Exercise
from game.practice.session import Request
from rendering.learning import draw_day

SENT = "sent"  # in the modal's id
_MOST_TITLE, _MOST_DESCRIPTION = 45, 100

_Handler = Callable[..., Awaitable[None]]


async def begin(
    caller: Caller, cards: Language | None = None, *topics: str, language: Language | None = None
) -> None:
    """Ten questions from the whole course, or from the units `topics`."""
    if not (glossary := await choosing.glossary(caller, cards, language)):
        return
    offered = tuple(unit.id for unit in glossary.course.units if unit.id in topics)
    if topics and not offered:
        button = practice_buttons.again(caller.language, "button-whole-course", glossary.course.language)
        await caller.tell(OutgoingMessage(caller.say("practice-no-topic"), rows=((button,),)))
        return
    await _begin(caller, glossary, Request(glossary.language, topics=offered))


async def begin_test(caller: Caller, cards: Language, unit: str, interrupts: int | None = None) -> None:
    if glossary := await choosing.glossary(caller, cards, None):
        request = Request(glossary.language, test=glossary.course.unit(unit), interrupts=interrupts)
        await _begin(caller, glossary, request)


async def _begin(caller: Caller, glossary: Glossary, request: Request) -> None:
    request = replace(request, language_chosen=glossary.language is not caller.language)
    now = caller.bot.clock.now()
    await _show(caller, await steps.begin(caller.bot.database, caller.user, glossary.course, request, now))


def _of_session(handler: _Handler) -> _Handler:
    """The button gives a session's id, and the handler gets the session."""

    async def handle(caller: Caller, session_id: int, *arguments: Any) -> None:
        stored = await _find(caller, session_id)
        await (handler(caller, stored, *arguments) if stored else _show(caller, None))

    return handle


def _of_step(handler: _Handler) -> _Handler:
    """The button gives a session's id and step. One from an earlier step only shows the session as it is."""

    async def handle(caller: Caller, stored: StoredSession, step: int, *arguments: Any) -> None:
        await (handler(caller, stored, *arguments) if stored.session.step == step else _show(caller, stored))

    return _of_session(handle)


@_of_step
async def take_step(caller: Caller, stored: StoredSession, said: int | str | None = None) -> None:
    await _show(caller, await steps.take(caller.bot.database, stored, said))


async def give_up(caller: Caller, session_id: int, step: int) -> None:
    await take_step(caller, session_id, step, "")


async def take_typed(caller: Caller, session_id: int, step: int) -> None:
    await take_step(caller, session_id, step, next(_values(caller.interaction.data), None))


@_of_step
async def put_aside(caller: Caller, stored: StoredSession) -> None:
    after, item = await steps.put_aside(caller.bot.database, stored), stored.session.item_explained
    memory = (await steps.memories(caller.bot.database, stored)).get(item or "")  # another click may have won
    done = _line_about(stored, "practice-put-aside", item) if item and memory and memory.aside else None
    await _show(caller, after, done)


@_of_session
async def bring_back(caller: Caller, stored: StoredSession, item: str) -> None:
    if item not in stored.course.items:
        await _show(caller, stored)
        return
    await caller.bot.database.commit(store_brought_back, caller.user, stored.session.cards, item, stored.now)
    await _show(caller, stored, _line_about(stored, "practice-brought-back", item))


@_of_session
async def leave_test(caller: Caller, stored: StoredSession) -> None:
    """Someone who has answered nothing pressed the test by mistake, and is taken back to where they were."""
    left = await steps.leave(caller.bot.database, stored)
    if not left or left.session.answers or not left.session.over:
        await _show(caller, left)
    elif left.session.interrupts and (interrupted := await _find(caller, left.session.interrupts)):
        await _show(caller, interrupted)
    else:
        await begin(caller, left.session.cards)


@_of_session
async def share(caller: Caller, stored: StoredSession) -> None:
    spend(caller, Limit.SHARE_SCORE)
    language = (await caller.settings()).language or caller.language
    first = await steps.share(caller.bot.database, stored)
    await _show(caller, await _find(caller, stored.id))
    if first:
        await publish(caller, score.shared(Glossary(stored.course, language), stored.session, caller.user))


@_of_session
async def open_languages(caller: Caller, stored: StoredSession) -> None:
    await caller.tell(practice_buttons.choice_of_languages(_glossary(stored), stored, caller.language))


@_of_session
async def learn(caller: Caller, stored: StoredSession, cards: Language) -> None:
    """Whoever picks the language that they were reading had the two the wrong way round."""
    session = stored.session
    language = caller.language if cards is session.language else session.language
    await begin(caller, cards, *session.topics, language=language)


@_of_session
async def learn_from(caller: Caller, stored: StoredSession, language: Language) -> None:
    session = stored.session
    cards = session.language if language is session.cards else session.cards
    await begin(caller, cards, *session.topics, language=language)


@_of_step
async def open_modal(caller: Caller, stored: StoredSession) -> None:
    question = stored.session.question
    if question and not question.choices:
        await caller.open_modal(_modal(stored, question))
    else:
        await _show(caller, stored)


def _values(data: object) -> Iterator[str]:
    """What was typed, however Discord nests the modal's components."""
    if isinstance(data, dict) and isinstance(data.get("value"), str):
        yield data["value"]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _values(part)


def _modal(stored: StoredSession, question: Exercise) -> discord.ui.Modal:
    glossary = _glossary(stored)
    sent = Button(ButtonAction.TYPE, (SENT, stored.id, stored.session.step), "")
    modal = discord.ui.Modal(title=glossary.name[:_MOST_TITLE], custom_id=sent.custom_id)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="answer", placeholder=glossary.say("modal-answer.placeholder"), max_length=LONGEST_ANSWER
    )
    label, small_print = practice.prompt(glossary, question), None
    if len(label) > _MOST_TITLE:
        label, small_print = glossary.say("modal-answer"), label[:_MOST_DESCRIPTION]
    modal.add_item(discord.ui.Label(text=label, description=small_print, component=field))
    modal.stop()  # so that discord.py never stores it: `cogs.clicks` answers it by its id
    return modal


async def _find(caller: Caller, session_id: int) -> StoredSession | None:
    return await steps.find(caller.bot.database, caller.user, session_id, caller.bot.clock.now())


def _glossary(stored: StoredSession) -> Glossary:
    return Glossary(stored.course, stored.session.language)


def _line_about(stored: StoredSession, key: str, item: str) -> str:
    return _glossary(stored).say(key, phrase=stored.course.items[item].phrases[0].text)


async def _show(caller: Caller, stored: StoredSession | None, done: str | None = None) -> None:
    """`done` says what the click has just done."""
    if stored is None:
        await caller.tell(score.gone(caller.language))
        return
    course, lesson, glossary = stored.course, stored.session.lesson, _glossary(stored)
    picture = None
    if lesson and (day := course.items[lesson].phrases[0].meaning.day) is not None:
        picture = await caller.bot.renderer.draw(draw_day, day, course.day_names[day])
    if stored.session.over:
        outgoing = score.message(
            glossary, stored, await steps.memories(caller.bot.database, stored), caller.language
        )
    else:
        outgoing = practice.message(glossary, stored, caller.language, picture)
    if done:
        outgoing = replace(outgoing, content=f"{done}\n{outgoing.content}"[:MAX_CONTENT])
    if not await caller.tell(outgoing) and picture:
        await caller.tell(replace(outgoing, embeds=()))
