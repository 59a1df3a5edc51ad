"""`/dni practice`, its buttons and its modal."""

import asyncio
from dataclasses import replace

from discord.ext import commands

from bot.courses import library, steps
from bot.courses.steps import StoredSession
from bot.i18n import languages
from bot.runtime.limits import Limit
from cogs.interactions import choosing
from cogs.interactions.acting import ended_game
from cogs.interactions.caller import Caller
from cogs.interactions.choosing import TopicOption, course_command
from cogs.interactions.guards import spend
from cogs.interactions.options import CardsOption, LanguageOption
from cogs.interactions.replies import publish
from cogs.interactions.routes import button
from cogs.messages.buttons import Button, ButtonAction, read_argument
from cogs.messages.learn import practice, practice_buttons, score
from cogs.messages.learn.glossary import Glossary
from cogs.messages.learn.practice_buttons import Verb
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage
from data.queries import names, practice_sessions, reports
from game.language import Language
from game.modes import rules_of
from game.practice.course import Course
from game.practice.session import Request, Session
from game.refusal import Reason, RefusedError
from rendering.learning import draw_day


class Practice(commands.Cog):
    async def cog_load(self) -> None:
        await asyncio.to_thread(library.build_all)

    @course_command
    async def practice(
        self,
        caller: Caller,
        cards: CardsOption | None = None,
        language: LanguageOption | None = None,
        topic: TopicOption | None = None,
    ) -> None:
        topics = [(await choosing.topic(caller, topic))[0]] if topic else []
        await _begin_practice(caller, cards, *topics, language=language)

    @button(ButtonAction.PRACTICE, Verb.AGAIN)
    @button(ButtonAction.PRACTICE, Verb.HOMEWORK)
    @button(ButtonAction.PRACTICE, Verb.REVIEW)
    async def again(self, caller: Caller, cards: Language | None = None, *topics: str) -> None:
        await _begin_practice(caller, cards, *topics)

    @button(ButtonAction.NEXT, Verb.HOMEWORK)
    @button(ButtonAction.PRACTICE, Verb.AGAIN, Verb.HOMEWORK)
    async def begin_homework(self, caller: Caller, game_id: int) -> None:
        await _begin_homework(caller, game_id)

    @button(ButtonAction.PRACTICE, Verb.TEST)
    async def begin_test(
        self, caller: Caller, cards: Language, unit: str, interrupts: int | None = None
    ) -> None:
        glossary = await choosing.glossary(caller, cards)
        request = Request(glossary.language, test=glossary.course.unit(unit), interrupts=interrupts)
        await _begin(caller, glossary.course, request)

    @button(ButtonAction.NEXT)
    @button(ButtonAction.CHOICE)
    async def take_step(self, caller: Caller, session_id: int, step: int, choice: int | None = None) -> None:
        await _answer(caller, session_id, step, choice)

    @button(ButtonAction.PRACTICE, Verb.PASS)
    async def give_up(self, caller: Caller, session_id: int, step: int) -> None:
        await _answer(caller, session_id, step, "")

    @button(ButtonAction.TYPE, at_once=True)
    async def open_modal(self, caller: Caller, session_id: int, step: int) -> None:
        if not (stored := await _session(caller, session_id, step)):
            return
        question = stored.session.question
        if question and not question.choices:
            await caller.open_modal(practice.answer_form(_glossary(stored), stored, question))
        else:
            await _show(caller, stored)

    @button(ButtonAction.TYPE, Verb.SENT)
    async def take_typed(self, caller: Caller, session_id: int, step: int) -> None:
        await _answer(caller, session_id, step, caller.typed)

    @button(ButtonAction.PRACTICE, Verb.ASIDE)
    async def put_aside(self, caller: Caller, session_id: int, step: int) -> None:
        if not (stored := await _session(caller, session_id, step)):
            return
        after, item = await steps.put_aside(caller.bot.database, stored), stored.session.item_explained
        if item and after and item in after.session.aside:  # unless another click came first
            await _show(caller, after, practice.put_aside(_glossary(stored), stored.session, item))
        else:
            await _show(caller, after)

    @button(ButtonAction.PRACTICE, Verb.BACK)
    async def bring_back(self, caller: Caller, session_id: int, item: str) -> None:
        if not (stored := await _session(caller, session_id)):
            return
        glossary, done = _glossary(stored), None
        if item in stored.course.items:
            await steps.bring_back(caller.bot.database, stored, item)
            done = glossary.say("practice-brought-back", phrase=glossary.covered(item))
        await _show(caller, stored, done)

    @button(ButtonAction.PRACTICE, Verb.LEAVE)
    async def leave_test(self, caller: Caller, session_id: int) -> None:
        """Someone who has answered nothing pressed the test by mistake, and goes back to where they were."""
        if not (stored := await _session(caller, session_id)):
            return
        left = await steps.leave(caller.bot.database, stored)
        if not left or left.session.answers or not left.session.over:
            await _show(caller, left)
        elif left.session.interrupts and (interrupted := await _find(caller, left.session.interrupts)):
            await _show(caller, interrupted)
        else:
            await _begin_practice(caller, left.session.cards)

    @button(ButtonAction.PRACTICE, Verb.SHARE)
    async def share(self, caller: Caller, session_id: int) -> None:
        if not (stored := await _find(caller, session_id)):
            caller.keep_clicked()  # the score is still worth a screenshot
            await _show(caller, None)
            return
        spend(caller, Limit.SHARE_SCORE)
        glossary = Glossary(stored.course, (await caller.settings()).language or caller.language)
        first = await steps.share(caller.bot.database, stored)
        await _show(caller, await _find(caller, stored.id))
        if first:
            await publish(caller, score.shared(glossary, stored.session, caller.user))

    @button(ButtonAction.PRACTICE, Verb.LANGUAGES)
    async def open_languages(self, caller: Caller, session_id: int) -> None:
        if stored := await _session(caller, session_id):
            await caller.tell(practice_buttons.choice_of_languages(stored, caller.language))

    @button(ButtonAction.PRACTICE, Verb.LEARN)
    async def learn(self, caller: Caller, session_id: int, cards: Language) -> None:
        """Whoever picks the language that they were reading had the two the wrong way round."""
        if not (stored := await _session(caller, session_id)):
            return
        session = stored.session
        topics = () if stored.course.only_lists else session.topics  # a list is the same in any course
        if session.homework and topics and cards is session.cards:
            await _show(caller, stored)
            return
        language = caller.language if cards is session.language else None
        await _begin_practice(caller, cards, *topics, language=language)

    @button(ButtonAction.PRACTICE, Verb.FROM)
    async def learn_from(self, caller: Caller, session_id: int, code: str) -> None:
        language = read_argument(languages.of_messages, code)
        if not (stored := await _session(caller, session_id)):
            return
        session = stored.session
        if session.homework:
            await _begin_homework(caller, session.homework, language)
        else:
            await _begin_practice(caller, session.cards, *session.topics, language=language)


async def _begin_practice(
    caller: Caller, cards: Language | None = None, *topics: str, language: Language | None = None
) -> None:
    """Ten questions from the whole course, or from `topics`."""
    lists = tuple(each for each in await choosing.lists_here(caller) if each.topic in topics)
    only_lists = 0 < len(lists) == len(topics)  # which leave the course that they are learning as it is
    glossary = await choosing.glossary(caller, None if only_lists else cards, language)
    known = (*(unit.id for unit in glossary.course.units), *(each.topic for each in lists))
    offered = tuple(each for each in known if each in topics)
    course = library.course_for(glossary.course.language, offered, lists) or glossary.course
    if topics and not offered:
        whole_course = practice_buttons.again(caller.language, "button-whole-course", course.language)
        await caller.tell(OutgoingMessage(caller.say("refused-no-such-topic"), rows=((whole_course,),)))
        return
    last = await caller.bot.database.read(practice_sessions.latest, caller.user) if not cards else None
    switched = last and last.cards is language and not only_lists
    note = glossary.say("practice-other-course", language=glossary.name) if switched else None
    request = Request(glossary.language, language is not None, offered, word_lists=lists)
    await _begin(caller, course, request, note)


async def _begin_homework(caller: Caller, game_id: int, language: Language | None = None) -> None:
    """On the words as the lesson had them, and with no topic on its cards."""
    game, database = await ended_game(caller, game_id), caller.bot.database
    options, host, cards = game.table.options, game.table.host, game.table.options.cards
    if 0 < len(options.word_lists) == len(options.topics):  # their own course stays, whatever the board was
        cards = (await choosing.glossary(caller, None, language)).course.language
    if not (course := library.course_for(cards, options.topics, options.word_lists)):
        raise RefusedError(Reason.NO_COURSE, language=languages.name(cards, caller.language))
    topics = tuple(unit.id for unit in course.units if unit.id in options.topics)
    request = Request(
        language or await choosing.chosen_language(caller) or languages.shown(options.language),
        language is not None,
        topics or course.units_with(rules_of(options.mode).deck),
        word_lists=options.word_lists,
        homework=game_id if host not in (None, caller.user) else None,
        missed_in_class=await database.read(reports.items_missed, caller.guild_id, caller.user, game_id),
    )
    await _begin(caller, course, request)


async def _begin(caller: Caller, course: Course, request: Request, note: str | None = None) -> None:
    if await choosing.chosen_language(caller) is request.language:
        request = replace(request, language_chosen=True)
    stored = await steps.begin(caller.bot.database, caller.user, course, request, caller.bot.clock.now())
    await _show(caller, stored, note)


async def _session(caller: Caller, session_id: int, step: int | None = None) -> StoredSession | None:
    """None if the session is gone or has moved on from `step`, in which case the caller is shown that."""
    stored = await _find(caller, session_id)
    if stored and step in (None, stored.session.step):
        return stored
    await _show(caller, stored)
    return None


async def _answer(caller: Caller, session_id: int, step: int, said: int | str | None) -> None:
    if stored := await _session(caller, session_id, step):
        await _show(caller, await steps.take(caller.bot.database, stored, said))


async def _find(caller: Caller, session_id: int) -> StoredSession | None:
    return await steps.find(caller.bot.database, caller.user, session_id, caller.bot.clock.now())


def _glossary(stored: StoredSession) -> Glossary:
    return Glossary(stored.course, stored.session.language)


async def _review_button(caller: Caller, session: Session) -> tuple[Button, ...]:
    """A word list's reviews are offered as ordinary practice begins, and under any score."""
    if not (session.over or (session.step == 1 and not (session.topics or session.testing))):
        return ()
    return practice_buttons.review(session.language, await choosing.lists_met(caller), session.topics)


async def _show(caller: Caller, stored: StoredSession | None, done: str | None = None) -> None:
    """`done` says what the click has just done."""
    if stored is None:
        await caller.tell(score.gone(caller.language))
        return
    if game_id := stored.session.handed_in_for:  # its report also names a pupil who missed the lesson
        name = caller.interaction.user.display_name
        await caller.bot.database.commit_unsynced(names.save, game_id, caller.user, name)
    course, lesson, glossary = stored.course, stored.session.lesson, _glossary(stored)
    picture = None
    if lesson and (day := course.items[lesson].phrases[0].meaning.day) is not None:
        picture = await caller.bot.renderer.draw(draw_day, day, course.day_names[day])
    review = await _review_button(caller, stored.session)
    if stored.session.over:
        memories = await steps.memories(caller.bot.database, stored)
        outgoing = score.message(glossary, stored, memories, caller.language, caller.in_dm, review)
    else:
        outgoing = practice.message(glossary, stored, caller.language, picture, review)
    if done:
        outgoing = replace(outgoing, content=f"{done}\n{outgoing.content}"[:MAX_CONTENT])
    if not await caller.tell(outgoing) and picture:
        await caller.tell(replace(outgoing, embeds=()))
