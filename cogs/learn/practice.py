"""`/dni practice`, its buttons and its modal."""

import logging
from collections.abc import Iterator

import discord

from bot.courses import steps
from bot.courses.steps import StoredSession
from cogs.delivery.faults import REQUEST_ERRORS
from cogs.interactions.buttons import Button, ButtonAction
from cogs.interactions.caller import Caller
from cogs.learn import choosing
from cogs.messages.learn import practice, score
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from game.practice.questions import LONGEST_ANSWER, Question
from rendering.learning import draw_day

log = logging.getLogger(__name__)

SENT = "sent"  # in the modal's id
_MOST_TITLE, _MOST_DESCRIPTION = 45, 100


async def begin(
    caller: Caller, cards: Language | None = None, test: str | None = None, language: Language | None = None
) -> None:
    """Ten questions, or the test of the unit `test`."""
    if glossary := await choosing.glossary(caller, cards, language):
        course, chosen = glossary.course, glossary.language is not caller.language
        unit = course.unit(test or "")
        stored = await steps.begin(
            caller.database, caller.user, course, glossary.language, chosen, unit, caller.clock.now()
        )
        await _show(caller, stored)


async def take_step(caller: Caller, session_id: int, step: int, said: int | str | None = None) -> None:
    await _show(
        caller,
        await steps.take(caller.database, caller.user, session_id, step, said, caller.clock.now()),
    )


async def give_up(caller: Caller, session_id: int, step: int) -> None:
    await take_step(caller, session_id, step, "")


async def open_modal(caller: Caller, session_id: int, step: int) -> None:
    stored = await steps.find(caller.database, caller.user, session_id, caller.clock.now())
    question = stored.session.question if stored and stored.session.step == step else None
    if stored and question and not question.choices:
        try:
            await caller.interaction.response.send_modal(_modal(stored, question))
        except REQUEST_ERRORS as error:  # the button is still there to press again
            log.warning("%s: a modal could not be opened: %s", caller, error)
    elif await caller.acknowledge():
        await _show(caller, stored)


async def take_typed(caller: Caller, session_id: int, step: int) -> None:
    await take_step(caller, session_id, step, next(_values(caller.interaction.data), None))


def _values(data: object) -> Iterator[str]:
    """What was typed, however Discord nests the modal's components."""
    if isinstance(data, dict) and isinstance(data.get("value"), str):
        yield data["value"]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _values(part)


def _modal(stored: StoredSession, question: Question) -> discord.ui.Modal:
    glossary = Glossary(stored.course, stored.session.language)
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


async def _show(caller: Caller, stored: StoredSession | None) -> None:
    if stored is None:
        await caller.tell(score.gone(caller.language))
        return
    course, lesson = stored.course, stored.session.lesson
    glossary, picture = Glossary(course, stored.session.language), None
    if lesson and (day := course.items[lesson].phrases[0].meaning.day) is not None:
        picture = await caller.renderer.draw(draw_day, day, course.day_names[day])
    if not await caller.tell(practice.message(glossary, stored, picture)) and picture:
        await caller.tell(practice.message(glossary, stored))
